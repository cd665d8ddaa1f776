import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { needs } from '@benchpipe/testing';
import t from 'tap';
import { chooseEngine, ENGINE_NAMES, folderSite, visit } from '../src/index.ts';

const folder = join(import.meta.dirname, 'probes');
const site = folderSite(folder, 'index.html', readFileSync(join(folder, 'index.html'), 'utf8'));

for (const name of ENGINE_NAMES) {
  t.test(`${name} does what ordinary games expect of a browser`, name === 'chromium' ? needs(name) : {}, async (t) => {
    const engine = (await chooseEngine(name))();
    t.teardown(() => engine.close());
    // The second time shows that the first left nothing behind.
    for (const time of ['first', 'second']) {
      const options = { seed: 1, realTime: false, timeoutMs: 300_000, spentMs: 0 };
      const {
        seen: { errors, blind, requests },
      } = await visit(engine, site, options, async (page) => {
        for (let round = 0; round < 10; round++) await page.run('wait', 1500);
      });
      t.same(
        { errors: errors.map(({ message }) => message), blind, requests },
        { errors: ['done'], blind: [], requests: [] },
        time,
      );
    }
  });
}
