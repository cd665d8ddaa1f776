import { join } from 'node:path';
import { root, scratch } from '@benchpipe/testing';
import t from 'tap';
import { LAYOUTS, TASKS } from '../../workspaces/test/plan-layouts.ts';
import { loadPlan } from '../src/index.ts';
import { loadGraph } from '../src/plan/load.ts';

const file = (t, name, text) => join(scratch(t, { [name]: text }), name);
const shape = ({ tasks }) =>
  tasks
    .map(({ id, wave, dependsOn, files, checks, test }) => ({ id, wave, dependsOn, files, checks, test }))
    .sort((a, b) => a.id.localeCompare(b.id));

t.test("a model's plan, in any layout, gives the board of the reference plan", async (t) => {
  const reference = shape((await loadPlan('flip-match')).plan);
  const paths = [
    ...['p1.md', 'p2.md'].map((name) => join(root, 'corpus/plans', name)),
    ...Object.values(LAYOUTS).map((write) => file(t, 'bench-flip-match.md', write(TASKS))),
    file(
      t,
      'bench-flip-match-board.json',
      JSON.stringify({ tasks: reference.map(({ id, wave, dependsOn }) => ({ id, wave, dependsOn })) }),
    ),
  ];
  for (const path of paths) t.same(shape((await loadPlan(path)).plan), reference);
});

t.test('a plan about anything else', async (t) => {
  const text = `# Tools, not Flip Match
## Wave 1
### Task api: The API
**Build:** Write \`src/api.js\`, which exports \`get()\`.
**Test:** \`node src/api.js\` prints \`all is well\`.
### Task docs: Notes
- Build: Write notes.txt, e.g. two lines.
- Test: test -s notes.txt
## Wave 2
### Task cli: The tool
**Depends on:** api, docs

**Build:** Write \`cli.js\` around \`src/api.js\`.

**Test:**
\`\`\`sh
$ node cli.js | grep ok
\`\`\`
### Task all: The rest
- **Build:** Whatever is left.
- **Touches:** lib/**, Makefile
- **Test:** \`true\`
`;
  const { plan, suite } = await loadPlan(file(t, 'plan.md', text));
  t.equal(suite, undefined);
  t.same(
    plan.tasks.map(({ id, wave, dependsOn, files, test }) => [id, wave, dependsOn, files, test]),
    [
      ['api', 'W1', [], ['src/api.js'], 'node src/api.js'],
      ['docs', 'W1', [], ['notes.txt'], 'test -s notes.txt'],
      ['cli', 'W2', ['api', 'docs'], ['cli.js'], 'node cli.js | grep ok'],
      ['all', 'W2', [], ['lib/**', 'Makefile'], 'true'],
    ],
  );
  await t.rejects(
    loadPlan(file(t, 'plan.md', text.replace('api, docs', 'api, dosc'))),
    /cli has an unknown dependency, dosc/,
  );
  await t.rejects(loadPlan(file(t, 'plan.md', text.replace('Task docs', 'Task api'))), /duplicate task id api/);
  await t.rejects(
    loadPlan(file(t, 'plan.md', text.replace('test -s notes.txt', 'Read it.'))),
    /docs has no test command/,
  );
  await t.rejects(loadPlan(file(t, 'plan.md', 'Make it good.')), /no task was found/);
});

t.test('a graph that cannot be run is refused by name', async (t) => {
  const task = (id, wave, dependsOn, more) => ({ id, wave, dependsOn, build: 'b', files: [id], test: 'true', ...more });
  for (const [graph, message] of [
    [{ tasks: [task('a', 1, ['c']), task('b', 1, ['a']), task('c', 1, ['b'])] }, 'cycle: a needs c needs b needs a'],
    [{ tasks: [task('a', 1, ['a'])] }, 'cycle: a needs a'],
    [{ tasks: [task('a', 1, ['z'])] }, 'task a has an unknown dependency, z'],
    [{ tasks: [task('a', 1), task('a', 2)] }, 'duplicate task id a'],
    [{ tasks: [task('b', 'W10'), task('a', 'W9', ['b'])] }, 'task a in wave W9 depends on b in a later wave, W10'],
    [
      { tasks: [task('a', 'x'), task('b', 'y', ['a'])], waveOrder: ['y', 'x'] },
      'b in wave y depends on a in a later wave',
    ],
    [{ tasks: [task('a', 'x')], waveOrder: ['y'] }, 'which waveOrder leaves out'],
    [{ tasks: [task('a', 1, [], { files: ['b/../../c'] })] }, 'task a names ../c'],
    [{ tasks: [{ id: 'a', wave: 1 }] }, 'task a has no build instructions'],
    [{ tasks: [{ id: 'a' }] }, 'field tasks[0].wave is missing'],
  ]) {
    await t.rejects(loadPlan(file(t, 'graph.json', JSON.stringify(graph))), { message }, message);
  }
  const saved = '\ufeff{"tasks": [\r\n{"id": "a", "wave": 1}]}\r\n';
  t.match(await loadGraph(file(t, 'graph.json', saved)), { waveOrder: ['1'], caps: { build: 2, test: 3 } });
});
