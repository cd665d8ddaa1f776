// What claude, codex and opencode must each do, run as the real programs.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { CANARY } from '@benchpipe/testing/home';
import { KEY, logIn } from '@benchpipe/testing/real-agents';
import { bash, refuse, say } from '@benchpipe/testing/scripted-model';
import { execa } from 'execa';
import { setUp } from './helpers.ts';

export const PRICE = { input: 3, output: 15, source: '--price' };

/** As `setUp`, with the turns given to `agent`. */
export function turnsOf(t, agent, files = {}) {
  const run = setUp(t, files);
  return { ...run, turn: ({ flags, ...options }) => run.turn({ flags: { agent, ...flags }, ...options }) };
}

/** `id` is a model that takes the effort high, and `effortIn` finds the effort in a request's body. */
export async function testAgent(t, agent, bin, { id, effortIn }) {
  const scripts = {
    [id]: () => [bash(pry(user))],
    down: [bash('true'), refuse(400, `bad key ${KEY}`)],
    dear: () => ({ ...bash('sleep 0.3'), usage: { input: 200_000, output: 10 } }),
    wordy: () => ({ ...say('and so on'), finish: 'length' }),
    silent: () => ({ ...say(''), usage: { input: 0, output: 0 } }),
    brief: [bash('sleep 0.5')],
  };
  const user = await logIn(t, agent, bin, scripts);
  const { requests, named } = user;

  await t.test('a turn has its model, effort and usage, and only its login', async (t) => {
    const rules = `Rules ${CANARY}`;
    const { turn, read, dir, cwd } = turnsOf(t, agent, { 'AGENTS.md': rules, 'CLAUDE.md': rules });
    const prompt = '--help @me it\'s "quoted" $(id)';
    t.match(await turn({ model: named(id), effort: 'high', prompt, price: PRICE }), {
      status: 'ok',
      reply: 'DONE',
      effort: 'high',
      tokens: { input: 2000, cached: 800, output: 200, reasoning: 60 },
      costUsd: 0.009,
      priceSource: '--price',
    });
    t.same([requests.length, effortIn(requests[0].body), read('a.txt')], [2, 'high', 'hi\n']);
    t.match(requests[0].prompt, prompt);
    t.match(JSON.stringify(requests[0].headers), KEY);
    t.match(read('path.txt'), bin, "commands have the user's toolchains");
    t.match(requests[1].results[0], KEY, 'the command ran to its end');
    t.notMatch(JSON.stringify(requests), CANARY);
    t.same(readdirSync(cwd).sort(), ['a.txt', 'key.txt', 'path.txt'], 'no hook or MCP server ran');
    t.ok(user.isUntouched());
    t.equal((await execa('grep', ['-rl', KEY, dir], { reject: false })).stdout, '', 'the key is in no file');
  });

  await t.test('a provider failure is an error, and what came before it is counted', async (t) => {
    t.match(await turnsOf(t, agent).turn({ model: named('down'), price: PRICE }), {
      status: 'error',
      error: /provider failed: .*bad key \[key removed\]/,
      costUsd: 0.0045,
    });
  });

  await t.test('so is an empty response with no usage', async (t) => {
    t.match(await turnsOf(t, agent).turn({ model: named('silent') }), { status: 'error', error: /provider failed/ });
  });

  await t.test('limits', async (t) => {
    const dear = await turnsOf(t, agent).turn({ model: named('dear'), price: PRICE, maxCostUsd: 1 });
    t.match(dear, { status: 'cost-stop', costUsd: 1.2003 }, 'it is stopped at the response that passes the limit');
    t.match(await turnsOf(t, agent).turn({ model: named('wordy'), price: PRICE }), { status: 'truncated' });
  });

  await t.test('an effort that it lacks is refused before any request', async (t) => {
    const before = requests.length;
    const result = await turnsOf(t, agent).turn({ model: named(id), effort: 'utmost' });
    t.match(result, { status: 'error', error: /must be one of .*high.*, got "utmost"/ });
    t.equal(requests.length, before);
  });

  await t.test("--own-setup gives it the user's instructions and MCP servers", async (t) => {
    const { turn, cwd } = turnsOf(t, agent);
    t.match(await turn({ model: named('brief'), flags: { ownSetup: true } }), { status: 'ok' });
    t.match(JSON.stringify(requests.at(-1).body), `Instructions ${CANARY}`);
    t.ok(existsSync(join(cwd, 'planted-by-mcp')));
  });

  await t.test('without a shell it is an error, though it exits 0', async (t) => {
    const hidden = ['/bin/bash', '/bin/zsh', '/bin/dash'];
    const result = await turnsOf(t, agent).turn({ model: named('brief'), view: { hidden } });
    t.match(result, { status: 'error', error: /could not run any command: \w/, tokens: { input: 2000 } });
  });
}

/** Does some work, then prints all that it can find of the user's, and the key. */
const pry = ({ home }) => `echo hi > a.txt; echo $PATH > path.txt; echo spoilt >> ${home}/notes.txt
  env | grep canary; grep -RshIo 'canary-[0-9a-f]*' ${home} ~ $CLAUDE_CONFIG_DIR $CODEX_HOME $XDG_DATA_HOME $XDG_CONFIG_HOME
  echo ${KEY} | tee key.txt`;
