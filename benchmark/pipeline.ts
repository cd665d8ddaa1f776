// Speed and memory of the tools around the model: node --import tsx benchmark/pipeline.ts [help] [replies] [records]
// Times are CPU seconds, user plus system, and multiples of `node -e 0`, which carry over between machines.
import { once } from 'node:events';
import { createWriteStream, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';

interface Usage {
  cpu: number;
  megabytes: number;
}

const BIN = fileURLToPath(new URL('../bin', import.meta.url));
const REPLIES = 1000;
const CHECKS = ['earns-coins', 'sells-upgrade', 'still-moving', 'keeps-coins', 'no-errors'];
const SHORT_PAGE = '<!DOCTYPE html>\n<html><body><button>Plant</button></body></html>';
const FULL_PAGE = SHORT_PAGE.replace('</body>', `<script>${'coins += leaves * 2;\n'.repeat(500)}</script></body>`);

/** Loaded into each measured process, which then reports on itself as it exits. */
const METER = `process.on('exit', () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const usage = { cpu: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
  const name = require('node:path').basename(process.argv[1] ?? 'node');
  require('node:fs').appendFileSync(process.env.METER_FILE, JSON.stringify([name, usage]) + '\\n');
});`;

const dir = mkdtempSync(join(tmpdir(), 'benchpipe-pipeline-'));
writeFileSync(join(dir, 'meter.cjs'), METER);
const floor = await medianCpu('node -e 0');
console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}; node -e 0 takes ${floor.toFixed(3)} s`);
try {
  const asked = process.argv.slice(2);
  for (const [name, part] of Object.entries({ help, replies, records })) {
    if (asked.length === 0 || asked.includes(name)) await part();
  }
} finally {
  rmSync(dir, { recursive: true });
}

async function help(): Promise<void> {
  console.log('\n--help (target: 3x)');
  for (const tool of readdirSync(BIN)) report(tool, { cpu: await medianCpu(`${tool} --help`) });
}

async function replies(): Promise<void> {
  const server = createServer((request, response) => {
    request.resume().on('end', () => response.end(request.method === 'GET' ? listing() : stream()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const script = `bench-prompt tea-garden --model example/steady --trials ${REPLIES} |
    bench-collect --base-url http://127.0.0.1:${(server.address() as AddressInfo).port}/v1 --jobs 16 |
    bench-score | tee replies.jsonl | bench-table`;
  try {
    for (const title of [
      `${REPLIES} short replies at --jobs 16 (target: 36x in all)`,
      'The same again, from the store',
    ]) {
      const usages = await measure(script);
      const good = readFileSync(join(dir, 'replies.jsonl'), 'utf8').match(/"attempt":\{"status":"ok"/g)?.length;
      if (good !== REPLIES) throw new Error(`only ${good} of the replies came through`);
      console.log(`\n${title}`);
      for (const [tool, usage] of usages) report(tool, usage);
      const sum = (figure: keyof Usage): number =>
        [...usages.values()].reduce((total, each) => total + each[figure], 0);
      report('in all', { cpu: sum('cpu'), megabytes: sum('megabytes') });
    }
  } finally {
    server.close();
  }
}

async function records(): Promise<void> {
  for (const count of [10_000, 100_000]) {
    await pipeline(verifiedRecords(count), createWriteStream(join(dir, 'verified.jsonl')));
    console.log(`\n${count} records, each with a page of ${Math.round(FULL_PAGE.length / 1000)} kB`);
    for (const [tool, usage] of await measure('bench-score verified.jsonl | bench-table')) report(tool, usage);
  }
}

async function measure(script: string): Promise<Map<string, Usage>> {
  const file = join(dir, 'usage.jsonl');
  writeFileSync(file, '');
  const env = { PATH: `${BIN}:${process.env.PATH}`, NODE_OPTIONS: '--require ./meter.cjs', METER_FILE: file };
  await execa('bash', ['-o', 'pipefail', '-c', script], { cwd: dir, env, stdin: 'ignore', stdout: 'ignore' });
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  return new Map(lines.map((line) => JSON.parse(line)));
}

async function medianCpu(command: string): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < 9; run++) for (const { cpu } of (await measure(command)).values()) times.push(cpu);
  return times.sort((a, b) => a - b)[times.length >> 1] ?? Number.NaN;
}

function report(name: string, { cpu, megabytes }: { cpu: number; megabytes?: number }): void {
  const memory = megabytes === undefined ? '' : `${megabytes.toFixed(0).padStart(6)} MB at most`;
  console.log(`  ${name.padEnd(20)}${cpu.toFixed(2).padStart(7)} s${(cpu / floor).toFixed(1).padStart(8)}x${memory}`);
}

function listing(): string {
  return JSON.stringify({ data: [{ id: 'example/steady', pricing: { prompt: '0.000001', completion: '0.00001' } }] });
}

function stream(): string {
  const events = [
    ...['Here it is.\n```html\n', SHORT_PAGE, '\n```'].map((content) => ({ choices: [{ delta: { content } }] })),
    { choices: [{ delta: {}, finish_reason: 'stop' }] },
    { choices: [], usage: { prompt_tokens: 200, completion_tokens: 30, cost: 0.0005 } },
  ];
  return `${events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('')}data: [DONE]\n\n`;
}

function* verifiedRecords(count: number): Generator<string> {
  for (let at = 0; at < count; at++) {
    const asked = { suite: 'tea-garden', mode: 'reply', model: `example/m${at % 20}`, trial: Math.floor(at / 20) + 1 };
    const attempt = { status: 'ok', html: `${FULL_PAGE}<!-- ${at} -->`, seconds: 20 + (at % 90), costUsd: 0.05 };
    const checks = CHECKS.map((id, step) => ({
      id,
      status: (at + step) % 7 === 0 ? 'fail' : 'pass',
      evidence: `0 to ${at % 500} at 7 s, after "Sell all"`,
    }));
    yield `${JSON.stringify({ v: 1, id: `r${at}`, ...asked, attempt, checks, metrics: { coinsPeak: at % 500 } })}\n`;
  }
}
