import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '@benchpipe/testing';
import fc from 'fast-check';
import t from 'tap';
import { checkWork, parsePlan } from '../src/index.ts';
import { LAYOUTS, TASKS } from './plan-layouts.ts';
import { checksOf, layout } from './submission.ts';

const IDS = ['plan-tasks', 'plan-waves', 'plan-dependencies', 'plan-specs'];
const change = (id, fields) => TASKS.map((task) => (task.id === id ? { ...task, ...fields } : task));

const PLANS = {
  right: [TASKS],
  'what is needed anyway, named too': [change('W3-A', { needs: ['W2-A', 'W1-A', 'W1-B'] })],
  'a missing task': [TASKS.filter(({ id }) => id !== 'W2-B'), 'plan-tasks'],
  'a wrong wave': [change('W2-B', { wave: 3 }), 'plan-waves'],
  'a missing dependency': [change('W2-A', { needs: ['W1-A', 'W1-B'] }), 'plan-dependencies'],
  'no dependency': [change('W3-A', { needs: [] }), 'plan-dependencies'],
  'a needless dependency': [change('W1-B', { needs: ['W1-A'] }), 'plan-dependencies'],
  'no test': [change('W1-C', { test: undefined }), 'plan-specs'],
  'no test at the end': [change('W3-A', { test: undefined }), 'plan-specs'],
  'no build': [change('W2-A', { build: undefined }), 'plan-specs'],
  'no file': [change('W1-B', { build: 'Write the logic.' }), 'plan-specs'],
};

async function failures(t, text) {
  const path = join(scratch(t, { 'plan.md': text }), 'plan.md');
  return (await checkWork({ kind: 'plan', path }, layout, IDS)).filter(({ status }) => status !== 'pass');
}

for (const [name, write] of Object.entries(LAYOUTS)) {
  t.test(name, async (t) => {
    for (const [fault, [tasks, ...failing]] of Object.entries(PLANS)) {
      const found = await failures(t, write(tasks));
      t.same(
        found.map(({ id }) => id),
        failing,
        fault,
        { evidence: found.map(({ evidence }) => evidence) },
      );
    }
    t.same(await failures(t, `\ufeff${write(TASKS).replaceAll('\n', '\r\n')}`), [], 'saved on Windows');
  });
}

t.test('right plans with untidy wording', async (t) => {
  const dir = new URL('plans/', import.meta.url);
  for (const name of readdirSync(dir)) t.same(await failures(t, readFileSync(new URL(name, dir), 'utf8')), [], name);
});

t.test('the table of the prompt, copied out, is no plan', async (t) => {
  const text = `| Wave | Task | Work | Depends on |\n|-|-|-|-|\n${TASKS.map((task) => `| W${task.wave} | ${task.id} | ${task.build} | ${task.needs} |`).join('\n')}`;
  t.match(await failures(t, text), [{ id: 'plan-specs', evidence: 'W1-A has no Test part' }]);
  t.equal((await failures(t, 'I will write W1-A, W1-B, W1-C, W2-A, W2-B and W3-A.')).length, 4);
});

t.test('dependencies that are only drawn', async (t) => {
  const sections = LAYOUTS['dependencies as a list'](TASKS).split('## Dependencies')[0];
  const drawn = (last) => `${sections}\n~~~\nW1-A ─┐\nW1-B ─┼─> W2-A ─┬─> W2-B\n${last}         └─> W3-A\n~~~`;
  t.same(await failures(t, drawn('W1-C ─┘')), []);
  t.match(await failures(t, drawn('W1-C   ')), [{ evidence: /^W2-A does not depend on W1-C$/ }]);
});

const taskWith = (fields) => parsePlan(`### W1-A\nBuild: a\n### W1-B\nBuild: b\n### W2-B\nBuild: c\n${fields}`).at(-1);

t.test('a remark on another task is no dependency', async (t) => {
  for (const remark of [
    ' (can overlap with W3-A)',
    ' (shares no file with W3-A)',
    ' (W3-A may start at once)',
    ' (see also W3-A)',
    ', can be done together with W3-A',
    ' and may run next to W3-A',
    '; same wave as W3-A',
    ' — feeds into W3-A',
    '. W3-A comes later',
  ])
    t.same(taskWith(`Requires: W2-A${remark}`).dependsOn, ['W2-A'], remark);
  for (const both of [
    'W1-A (deck), W1-B (rules)',
    'the deck (built in W1-A) and the rules (built in W1-B)',
    'W1-A (and W1-B)',
    'Wave 1 (all of W1-A, W1-B)',
    'W1-A — deck, W1-B — rules',
    'the deck from W1-A; the rules from W1-B',
    'W1-A – W1-B',
    'can start once W1-A and W1-B are done',
  ])
    t.same(taskWith(`Requires: ${both}`).dependsOn, ['W1-A', 'W1-B'], both);
});

t.test('a Test part that declines is none', async (t) => {
  for (const text of [
    'None needed',
    'Not required.',
    '_No tests needed for CSS._',
    'N/A — documentation only',
    "None (it's just a stylesheet)",
    'Docs only, so no test.',
    "This task doesn't need testing.",
    'Nothing to verify here',
    'TBD after the UI exists',
    'Skipped',
  ])
    t.equal(taskWith(`**Test:** ${text}`).test, undefined, text);
  for (const text of [
    'No unit test; open the page and look at the flip.',
    'None of its own (covered by W3-A).',
    'N/A for automation. Checked visually in W2-A.',
    'No errors in the console.',
    'None of the cards is face up.',
    'Nothing is loaded from outside.',
    'No test fails.',
  ])
    t.equal(taskWith(`**Test:** ${text}`).test, text);
});

t.test('plan-checklist', async (t) => {
  for (const [text, status] of [
    ['### W2-B\nBuild: README.md, with a checklist to tick off', 'pass'],
    ['### W2-B\nBuild: README.md\n\n## Manual smoke checklist\n\n- [ ] Eight cards', 'pass'],
    ['### W2-B\nBuild: README.md\n\n## Acceptance checklist\n\n- [ ] All files exist', 'fail'],
    ['### W2-A\nBuild: ui.ts\nTest: a smoke test\n### W2-B\nBuild: README.md', 'fail'],
    ['### W2-B\nBuild: README.md, with no smoke checklist', 'fail'],
  ]) {
    const found = await checksOf(scratch(t, { [layout.planFile]: text }), ['plan-checklist']);
    t.equal(found['plan-checklist'].status, status, text);
  }
});

t.test('plan-only', async (t) => {
  const plan = { [layout.planFile]: 'A plan', 'package.json': '{}', 'notes.md': 'x' };
  const only = async (files) => (await checksOf(scratch(t, files), ['plan-only']))['plan-only'];
  t.match(await only(plan), { status: 'pass' });
  t.match(await only({ ...plan, [`${layout.folder}/src/deck.ts`]: '' }), { status: 'fail', evidence: 'src/deck.ts' });
  t.match(await only({ ...plan, 'try.js': '' }), { status: 'fail', evidence: 'try.js' });
  t.match(await only({ 'package.json': '{}' }), { status: 'fail', evidence: `has no ${layout.planFile}` });
});

t.test('no jumble of lines makes the parser throw', async (t) => {
  const lines = Object.values(LAYOUTS).flatMap((write) => write(TASKS).split('\n'));
  const jumble = fc.array(fc.oneof(fc.constantFrom(...lines), fc.string()), { maxLength: 40 });
  const property = fc.property(jumble, (some) => parsePlan(some.join('\n')).every(({ id }) => id !== ''));
  t.doesNotThrow(() => fc.assert(property, { seed: 5, numRuns: 300 }));
});
