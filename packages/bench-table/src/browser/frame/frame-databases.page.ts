import { keepDatabases } from './databases.ts';
import { prepareFrame } from './prepare.ts';

keepDatabases(prepareFrame());
