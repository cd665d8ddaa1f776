import { mkdirSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathWithout, until } from '@benchpipe/testing/machine';
import fc from 'fast-check';
import t from 'tap';
import { seatFor } from '../src/setup/names.ts';
import { agents, COMMON, outline, SOLVE, setUp, UNATTENDED } from './helpers.ts';

const ONE = agents({ a: SOLVE });

/** A live run without windows, and a function that types `text` once `prompt` has been said. */
function converse(start, args, env) {
  const running = start([...COMMON, '--days', '1', ...args], { stdin: 'pipe', env });
  let said = '';
  running.stderr.on('data', (chunk) => {
    said += chunk;
  });
  const reply = async (prompt, text) => {
    await until(
      () => said.includes(prompt),
      () => said,
    );
    said = said.slice(said.indexOf(prompt) + prompt.length);
    running.stdin.write(text);
  };
  return { running, reply };
}

t.test('what is missing or wrong gets a message that says what to do', async (t) => {
  const { start } = setUp(t, { 'puzzles/Day02/PART_1.answer': '\n' });
  const cases = [
    [['2025', 'Go', 'hihg'], /THINKING must be one of off, minimal, low, medium, high, xhigh, max, got "hihg"/],
    [['Go', '2025', 'low'], /YEAR must be four digits/],
    [['2025'], /LANGUAGE is missing/],
    [[...COMMON, '--days', '10-13', ...ONE], /within 1-12 for 2025/],
    [[...COMMON, '--eject', 'maybe'], /--eject must be one of ask, auto, never/],
    [COMMON, /pi\/settings\.json: no such file.*--model/],
    [[...UNATTENDED, '--days', '3', ...ONE], /Day03: no such folder/],
    [[...UNATTENDED, '--days', '2', ...ONE], /PART_1\.answer: the file is empty/],
    [
      ['2025', 'Haskell', '--puzzles', '../puzzles', ...ONE],
      /benchmark\/aoc-inputs\/2025\/inputs\/Day01\/input\.example.*--inputs/,
    ],
    [[...COMMON, '--headless', ...ONE], /input ended before the description of D1P1/],
    [[...COMMON, '--headless', '--correct', 'D1P1=4', ...ONE], /D1P1 has not been judged/],
  ];
  for (const [args, stderr] of cases) t.match(await start(args), { exitCode: 2, stdout: '', stderr }, args.join(' '));
  t.match(await start(COMMON, { env: { PATH: pathWithout(t) } }), {
    exitCode: 2,
    stderr: /pi is not on PATH: install/,
  });
});

t.test('a folder holds one tournament', async (t) => {
  const { start, work } = setUp(t);
  const args = (language) => [...UNATTENDED.with(1, language), '--days', '1', ...ONE];
  const env = { PATH: pathWithout(t, 'zig') };
  t.match(await start(args('Zig'), { env }), {
    exitCode: 0,
    stderr: /toolchain for Zig is not on PATH.*no source file/s,
  });
  t.match(await start(args('Go')), { exitCode: 2, stderr: /holds the tournament "2025 Zig low"/ });
  writeFileSync(join(work, '.bench-aoc/tournament.json'), '{"version":2}');
  t.match(await start(args('Zig')), { exitCode: 2, stderr: /newer benchpipe/ });
});

t.test('without tmux it waits for inputs, and a mistyped answer is corrected afterwards', async (t) => {
  const { start, dir, ledger } = setUp(t);
  const env = { PATH: pathWithout(t, 'tmux') };
  const args = ['--eject', 'auto', ...ONE];
  renameSync(join(dir, 'inputs'), join(dir, 'later'));
  const first = converse(start, args, env);
  await first.reply('Waiting', '');
  renameSync(join(dir, 'later'), join(dir, 'inputs'));
  await first.reply('description of D1P1', './typo\n');
  await first.reply('typo: no such file', '../puzzles/Day01/PART_1.description\n');
  await first.reply('All have finished', 'done\ndone\n17\n');
  t.match(await first.running, { exitCode: 0, stderr: /without windows.*nobody is left.*--correct/s });
  t.same(outline(ledger()), ['D1P1 a ok fail ejected']);

  const second = converse(start, [...args, '--correct', 'd1p1=11'], env);
  await second.reply('description of D1P2', 'fix\n18\n');
  t.same(outline((await second.running).stdout), ['D1P1 a ok fail ejected', 'D1P1 a ok pass']);

  const third = converse(start, [...args, '--correct', 'D1P1=11'], env);
  await third.reply('description of D1P2', 'Write 12\x04\n');
  await third.reply('All have finished', 'done\n12\n');
  t.same(outline((await third.running).stdout), ['D1P1 a ok pass', 'D1P2 a ok pass']);
  t.same(outline(ledger()), ['D1P1 a ok pass', 'D1P2 a ok pass']);
});

t.test('any names make folders and windows of their own', async (t) => {
  const { work } = setUp(t);
  const piece = fc.constantFrom(
    'a',
    'A',
    '/',
    '__',
    '.',
    '..',
    '_',
    ' ',
    "'",
    ':',
    '\n',
    '-',
    '🎄'.repeat(70),
    'inputs',
  );
  const models = fc.uniqueArray(fc.array(piece, { minLength: 1, maxLength: 3 }).map((pieces) => pieces.join('')));
  let round = 0;
  const safe = (names) => {
    const seats = [];
    for (const name of names) seats.push(seatFor(name, seats, ['inputs']));
    const dir = join(work, String(round++));
    mkdirSync(join(dir, 'inputs'), { recursive: true });
    for (const { folder } of seats) mkdirSync(join(dir, folder));
    const windows = new Set(seats.map(({ window }) => window.toLowerCase()));
    return readdirSync(dir).length === names.length + 1 && windows.size === names.length;
  };
  t.doesNotThrow(() => fc.assert(fc.property(models, safe), { seed: 1 }));
  t.match(seatFor('acme/fast-1.5:free', [], []), { folder: 'acme__fast-1.5:free', window: 'acme__fast-1_5:free' });
});
