import { HANDED_ON } from '../messages.ts';
import { keepDatabases } from './databases.ts';

Reflect.set(window, HANDED_ON.databases, keepDatabases);
