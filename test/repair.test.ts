import t from 'tap';
import { chatServer, fenced } from '../packages/testing/src/chat-server.ts';
import { fromJsonLines, record, scratch, toJsonLines, tool } from '../packages/testing/src/index.ts';

const IDS = ['earns-coins', 'sells-upgrade', 'still-moving', 'keeps-coins', 'no-errors'];
const page = (text) => `<!doctype html><html><p>${text}</p></html>`;

/** `verdicts` has what differs from a pass, by check. */
const judged = (asked, verdicts = {}, fields = {}) => ({
  attempt: { status: 'ok', reply: fenced(page(asked.id)), html: page(asked.id), costUsd: asked.round ? 0.25 : 0.1 },
  ...asked,
  checks: [...new Set([...IDS, ...Object.keys(verdicts)])].map((id) => ({
    id,
    status: 'pass',
    evidence: 'fine',
    ...verdicts[id],
  })),
  ...fields,
});
const first = (model, fields) => record({ id: model, model, prompt: { text: 'Make a game.' }, ...fields });
const BROKEN = { 'no-errors': { status: 'fail', evidence: 'it threw <b>' } };

const pipe = (name, records, args = [], options = {}) => tool(name, args, { input: toJsonLines(records), ...options });
const repairs = async (records, options) =>
  fromJsonLines((await pipe('bench-prompt', records, ['--repair'], options)).stdout);

t.test('only a scored failure is a fault', async (t) => {
  const overruled = (check, status, was) => ({
    score: { points: 4, max: 5, overruled: [{ check, status, was, reason: 'I played it' }] },
  });
  const unknown = { 'keeps-coins': { status: 'unknown', evidence: 'on a canvas' } };
  const advisory = { 'looks-right': { status: 'fail', advisory: true, evidence: 'NaN on show' } };
  const { stdout, stderr, exitCode } = await pipe(
    'bench-prompt',
    [
      judged(first('passes'), { ...unknown, ...advisory }),
      judged(first('cleared'), BROKEN, overruled('no-errors', 'pass', 'fail')),
      judged(first('fails', { mine: 1, batch: { id: 'b', number: 1, size: 1 } }), {
        ...BROKEN,
        ...unknown,
        ...advisory,
      }),
      judged(first('blamed'), {}, overruled('still-moving', 'fail', 'pass')),
      judged(first('file', { source: 'file.html' }), BROKEN),
      first('cut', { attempt: { status: 'truncated' } }),
      first('down', { attempt: { status: 'error' } }),
    ],
    ['--repair'],
  );
  const [fails, blamed, ...rest] = fromJsonLines(stdout);
  t.same([rest, exitCode], [[], 0]);
  t.match(fails, {
    round: 2,
    parent: 'fails',
    trial: 1,
    mine: 1,
    batch: undefined,
    attempt: undefined,
    checks: undefined,
  });
  t.match(fails.prompt.text, /a fault.*no-errors.*it threw <b>/s);
  t.notMatch(fails.prompt.text, /canvas|NaN|keeps-coins/);
  t.match(blamed.prompt.text, /still-moving.*What happened: I played it/s);
  t.match(stderr, /1 run: a file that was named.*1 run: truncated/s);
  t.match(await tool('bench-prompt', ['--repair', '--trials', '2']), {
    exitCode: 2,
    stderr: '--trials cannot go with --repair',
  });
});

t.test('the report has the few steps before a fault, and no key or folder', async (t) => {
  const press = (at) => ({ ms: at * 1000, action: 'press', target: `Plot ${at}`, changed: { Coins: at } });
  const workspace = '/home/someone/runs/x/try-1/workspace';
  const evidence = `${workspace}/src/game.ts threw sk-secret-12345 in /home/someone/lib/run.js\u001b[2J`;
  const verdicts = { 'no-errors': { status: 'fail', evidence, at: { play: 0, step: 20 } } };
  const plays = [{ steps: Array.from({ length: 40 }, (_, at) => press(at)) }];
  const built = judged(first('a/x', { mode: 'build', attempt: { status: 'ok', workspace } }), verdicts, { plays });
  const [{ prompt }] = await repairs([built], { env: { ACME_API_KEY: 'sk-secret-12345' } });
  t.match(prompt.text, 'What happened: src/game.ts threw [key removed] in …/run.js\\u001b[2J');
  t.same(
    prompt.text.match(/Plot \d+/g),
    [15, 16, 17, 18, 19, 20].map((at) => `Plot ${at}`),
  );
  t.match(prompt.text, '20.0 s: press "Plot 20"; result: Coins 19 → 20');
});

t.test('the model gets its conversation back, and no repair is paid for twice', async (t) => {
  const server = await chatServer(t, ({ number }) => fenced(page(`answer ${number}`)));
  const cwd = scratch(t);
  const collect = async (records) =>
    fromJsonLines((await pipe('bench-collect', records, ['--base-url', server.url], { cwd })).stdout);
  const [one] = await collect([
    first('a/x', { prompt: { text: 'Make a game.', system: 'Be brief.' }, temperature: 0 }),
  ]);
  const [two] = await collect(await repairs([judged(one, BROKEN)]));
  const reworded = judged(one, { 'earns-coins': { status: 'fail', evidence: 'another engine saw this' } });
  t.same(await collect(await repairs([reworded])), [two], 'the stored repair, with the report that was sent');
  t.equal(server.requests.length, 2);

  const [three, ...others] = await repairs([judged(two, BROKEN), judged(one, BROKEN)]);
  t.match([three, others.length], [{ round: 3, parent: two.id }, 0], 'only the latest round goes on');
  await collect([three]);
  t.match(server.requests[2].body, { temperature: 0 });
  t.same(
    server.requests[2].body.messages.map(({ role, content }) => [role, content]),
    [
      ['system', 'Be brief.'],
      ['user', 'Make a game.'],
      ['assistant', one.attempt.reply],
      ['user', two.prompt.text],
      ['assistant', two.attempt.reply],
      ['user', three.prompt.text],
    ],
  );
  const outage = { ...two, attempt: { status: 'error' } };
  t.match(await repairs([judged(one, BROKEN), outage]), [{ id: two.id }], 'an error is asked again');
  t.same(await repairs([judged(one), judged(two, BROKEN)]), [], 'a first try that was cleared since needs no more');
});

t.test("--from takes a repair from its own file, not from the first round's", async (t) => {
  const cwd = scratch(t, {
    'saved/a__x.html': page('old'),
    'saved/a__x.round-2.html': page('new'),
    'saved/b__y.html': page('old'),
  });
  const asked = await repairs(['a/x', 'b/y'].map((model) => judged(first(model), BROKEN)));
  const got = fromJsonLines((await pipe('bench-collect', asked, ['--from', 'saved', '--jobs', '1'], { cwd })).stdout);
  t.match(got, [{ attempt: { html: page('new') } }, { attempt: { status: 'error', error: 'b__y.round-2.md' } }]);
});

t.test('tables, gates and overrides go by the first try', async (t) => {
  const batch = (number) => ({ batch: { id: 'b', number, size: 2 } });
  const firsts = [judged(first('good', batch(1))), judged(first('mends', batch(2)), BROKEN)];
  const two = judged((await repairs(firsts))[0], BROKEN);
  const three = judged((await repairs([two]))[0]);
  const all = [three, ...firsts, two];
  const cwd = scratch(t, {
    'first.jsonl': toJsonLines(firsts),
    'overrides.yaml': '- { model: mends, check: no-errors, status: unknown, reason: Not sure. }',
  });
  const table = (records, ...args) => pipe('bench-table', records, args, { cwd });

  const { stdout, stderr, exitCode } = await table(all, '--baseline', 'first.jsonl');
  t.match(
    stdout,
    /Checks +After repair .* Cost +Repair cost\n1 += +good +5 of 5 +5 of 5 .*\n2 += +mends +4 of 5 +5 of 5 .*\$0.100 +\$0.500\n/,
  );
  t.match(stdout, 'Nothing changed.');
  t.notMatch(stdout, /Pass rate|Setup|another setup|missing/);
  t.same([stderr, exitCode], ['', 0]);
  const [, row] = JSON.parse((await table(all, '--format', 'json')).stdout);
  t.match(row, { runs: 1, points: 4, afterRepair: { points: 5, repairs: 2, costUsd: 0.5 } });
  t.match((await table(all, '--format', 'csv')).stdout, /repairs,repairCostUsd\n.*\n.*,5,0,2,0.5$/);
  t.equal((await table(all, '--format', 'junit')).stdout, (await table(firsts, '--format', 'junit')).stdout);
  t.match(
    (await table(all, '--format', 'markdown')).stdout,
    /4 of 5, and 5 of 5 after repair.*round 2: 4 of 5.*round 3: 5 of 5/s,
  );
  const html = (await table(all, '--format', 'html')).stdout;
  t.match(html, /href="#(model-2-run-1-round-3)">5 of 5 after repair.*id="\1"/s);
  t.match(html, /What it was told.*it threw &lt;b&gt;/s);
  t.match((await table([two])).stdout, /^Tea Garden, round 2\n/);
  t.match(await table([two], '--baseline', 'first.jsonl'), { exitCode: 3 });

  const gate = async (threshold) =>
    (await pipe('bench-score', [...firsts, three], ['--fail-under', threshold])).exitCode;
  t.same([await gate('0.9'), await gate('0.91')], [0, 1]);
  const scored = await pipe('bench-score', all, ['--overrides', 'overrides.yaml'], { cwd });
  t.same(
    fromJsonLines(scored.stdout)
      .filter(({ score }) => score.overruled)
      .map(({ id }) => id),
    ['mends'],
  );
});

t.test('a repair stays with the attempt that it mends, where one id has several', async (t) => {
  const at = (endpoint) => judged(first('a/x', { attempt: { status: 'ok', html: page('same'), endpoint } }), BROKEN);
  const firsts = [at('http://localhost:1/v1'), at('http://localhost:2/v1')];
  const [mended, open] = await repairs(firsts);
  t.not(mended.id, open.id);
  const all = [...firsts, judged(mended, {}, { verifiers: {} })];
  t.match(await repairs(all), [{ id: open.id }]);
  const rows = JSON.parse((await pipe('bench-table', all, ['--format', 'json'])).stdout);
  t.same(
    rows.map(({ afterRepair }) => afterRepair.points),
    [5, 4],
  );
});
