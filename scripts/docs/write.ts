// Writes the pages of the manual that are made from the product. test/docs.test.ts fails when they are out of date.
import { writeFileSync } from 'node:fs';
import { commandsPage } from './commands.ts';
import { suitesPage } from './suites.ts';

writeFileSync('docs/commands.md', await commandsPage());
writeFileSync('docs/suites.md', suitesPage());
