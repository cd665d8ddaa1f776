import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { root } from '../packages/testing/src/index.ts';
import { commandsPage } from '../scripts/docs/commands.ts';
import { suitesPage } from '../scripts/docs/suites.ts';
import { read } from './helpers.ts';

t.test('the generated pages have not drifted; `npm run docs` writes them again', async (t) => {
  const commands = await commandsPage();
  t.equal(read(root, 'docs/commands.md'), commands);
  t.match(commands, /^### bench-board check\n[^#]*--plan/m, 'subcommands are there');
  t.equal(read(root, 'docs/suites.md'), suitesPage());
});

t.test('the page on the record names every field', async (t) => {
  const page = read(root, 'docs/record.md');
  const fields = Object.keys(JSON.parse(read(root, 'schemas/record.schema.json')).properties);
  const missing = fields.filter((field) => !page.includes(`\`${field}\``));
  t.strictSame(missing, []);
});

t.test('every link to a file leads to one', async (t) => {
  for (const page of ['README.md', ...readdirSync(join(root, 'docs')).map((name) => `docs/${name}`)]) {
    if (!page.endsWith('.md')) continue;
    const targets = [...read(root, page).matchAll(/\]\(([\w./-]+)(?:#[\w-]+)?\)/g)].map(([, target]) => target);
    const broken = targets.filter((target) => !existsSync(join(root, page, '..', target)));
    t.strictSame(broken, [], page);
  }
});
