// Runs an agent's program for something that costs nothing, such as its list of models.
import { text } from 'node:stream/consumers';
import { stripVTControlCharacters } from 'node:util';
import { reasonOf } from '@benchpipe/io';
import { awakeTimeout, type Command, ProcessTree, type View } from '@benchpipe/processes';
import { Refusal } from '../driver.ts';
import { usersKeys } from '../keys/find.ts';
import { Keys } from '../keys/keys.ts';
import type { Hire } from '../types.ts';
import { type Furnish, type Home, openHome } from './home.ts';

interface Errand {
  command: Command;
  input?: string;
  cwd?: string;
  view?: View;
}

const PATIENCE_MS = 120_000;
const LAST_WORDS = 400;

const answers = new Map<string, Promise<string>>();

/** Resolves to what it printed. Where it fails, the error holds its last words, which may hold a key. */
export async function runErrand(home: Home, { command, input = '', cwd = home.dir, view }: Errand): Promise<string> {
  const tree = new ProcessTree();
  const cancel = awakeTimeout(PATIENCE_MS, () => void tree.kill());
  try {
    const confined = home.confine(command, cwd, tree.scratch, view);
    const { child, exited } = tree.start(confined.command, { cwd, env: confined.env, stdio: ['pipe', 'pipe', 'pipe'] });
    child.stdin?.end(input);
    const [failure, stdout, stderr] = await Promise.all([
      exited.finally(() => tree.kill()),
      ...[child.stdout, child.stderr].map((pipe) => pipe && text(pipe)),
    ]);
    const said = stripVTControlCharacters(stderr || stdout || '').replace(/\s+/g, ' ');
    if (failure) throw new Error(said.trim() || failure);
    return stdout ?? '';
  } finally {
    cancel();
    await tree.end();
  }
}

/** Asks once for each `question`, set up and confined as a turn would be. So what would stop a turn is a Refusal. */
export function askOnce(
  question: string,
  furnish: Furnish,
  hire: Hire,
  errand: (home: Home) => Errand,
): Promise<string> {
  const ask = async (): Promise<string> => {
    const keys = new Keys().add(usersKeys(hire.keyVariables ?? []));
    try {
      const home = await openHome(furnish, hire, (more) => keys.add(more));
      return await runErrand(home, errand(home)).finally(home.close);
    } catch (error) {
      throw new Refusal(`${hire.agent.kind} will not start: ${keys.scrub(reasonOf(error)).slice(-LAST_WORDS)}`);
    }
  };
  const asked = JSON.stringify([question, hire.agent, hire.keyVariables, process.env]);
  const answer = answers.get(asked) ?? ask();
  answers.set(asked, answer);
  return answer;
}
