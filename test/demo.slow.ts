import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { fromJsonLines, needs, root, scratch, shell } from '../packages/testing/src/index.ts';

t.test('the demo needs no key or browser', (t) => judgesEachExample(t, 'jsdom'));
t.test('the demo in Chromium', needs('chromium'), (t) => judgesEachExample(t, 'chromium'));

async function judgesEachExample(t, engine) {
  const cwd = scratch(t);
  const { stdout, stderr, exitCode } = await shell(`tsx "$DEMO" --engine ${engine}`, {
    cwd,
    env: { DEMO: join(root, 'scripts/demo.ts') },
  });
  t.equal(exitCode, 0, stderr);
  const records = fromJsonLines(readFileSync(join(cwd, 'demo/results.jsonl'), 'utf8'));
  const missed = ({ checks }) =>
    checks.filter(({ status, advisory }) => !advisory && status !== 'pass').map(({ id }) => id);
  t.strictSame(Object.fromEntries(records.map((record) => [record.model, missed(record)])), {
    'example/steady': [],
    'example/tabbed': [],
    'example/toolbelt': [],
    'example/goes-broke': ['sells-upgrade', 'still-moving'],
    'example/cannot-sell': ['earns-coins', 'sells-upgrade', 'still-moving'],
    'example/crashes': ['earns-coins', 'sells-upgrade', 'still-moving', 'no-errors'],
  });
  t.match(stdout, /(5 of 5.*){3}goes-broke +3 of 5 .*cannot-sell +2 of 5 .*crashes +1 of 5 /s);
  const report = readFileSync(join(cwd, 'demo/report.html'), 'utf8');
  t.equal(report.match(/>Play it</g).length, 6);
  t.match(report, 'They are examples made for');
}
