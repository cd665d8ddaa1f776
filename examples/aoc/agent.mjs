// Stands in for a coding agent, so that the tournament needs no key. It writes a ready-made solution and runs it.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';

const { BENCH_MODEL, BENCH_TASK, BENCH_INPUTS } = process.env;

const right = {
  D1P1: 'lines.reduce((level, line) => level + Number(line), 0)',
  D1P2: 'Math.max(...lines.map((_, hour) => lines.slice(0, hour + 1).reduce((a, b) => a + Number(b), 0)))',
  D2P1: 'lines.filter((tray) => tray[0] === tray.at(-1)).length',
  D2P2: 'lines.reduce((pots, tray) => pots + new Set(tray).size, 0)',
};
const solutions = {
  'example/steady': right,
  'example/hasty': { ...right, D2P1: 'lines.filter((tray) => tray[0] === tray[1]).length + 1' },
  'example/silent': { D1P1: right.D1P1 },
};

const solution = solutions[BENCH_MODEL][BENCH_TASK];
if (solution) {
  const source = [
    "import { readFileSync } from 'node:fs';",
    "const lines = readFileSync(process.argv[2], 'utf8').trim().split('\\n');",
    `console.log(String(${solution}));`,
  ];
  writeFileSync('solution.mjs', `${source.join('\n')}\n`);
  writeFileSync('ANSWER.txt', execFileSync(process.execPath, ['solution.mjs', `${BENCH_INPUTS}/input.real`]));
}
console.log('DONE');
