import { join } from 'node:path';
import t from 'tap';
import { root, scratch, shell } from '../packages/testing/src/index.ts';
import { read, recipesUnder } from './helpers.ts';

t.test("the manual's weekly post plays only the new model, and shows who moved", async (t) => {
  const cwd = scratch(t);
  const { exitCode, stderr } = await shell(
    `set -e
    bench-collect() { command bench-collect --from "$REPLIES"; }
    bench-prompt tea-garden --model example/crashes | bench-collect | bench-verify-html | bench-score > last-week.jsonl
    ${recipesUnder('A weekly post')[0]}`,
    { cwd, env: { REPLIES: join(root, 'examples/replies') } },
  );
  t.equal(exitCode, 0);
  t.match(stderr, 'kept the checks of 1 record');
  const report = read(cwd, 'report.html');
  t.match(report, />new<.*example\/goes-broke.*>▼1<.*example\/crashes/s);
  t.match(report, '<small>nothing to keep</small>', "the card knows the player's words for it");
});
