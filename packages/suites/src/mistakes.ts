// What the schema cannot say about a suite. Each of these would otherwise show only after answers were paid for.
import type { Suite, SuiteCheck } from '@benchpipe/records';
import { builtInSuite, builtInSuiteNames } from './built-in.ts';
import { checksFor, modesOf, tasksOf } from './modes.ts';

type Player = NonNullable<Suite['player']>;

const PLAYERS: Player[] = ['smoke', 'idle', 'memory', 'reaction', 'arcade'];
/** Every player has these, whether or not its own suite counts them. */
const SHARED = ['self-contained', 'no-errors', 'looks-right'];

/** The first mistake, beginning with its field. */
export function mistakeIn(suite: Suite): string | undefined {
  const { player = 'auto', checks, scriptSource, expect = {}, columns = [] } = suite;
  if (suite.prompt.trim() === '') return 'field prompt is blank';
  const ofTasks = mistakeInTasks(suite);
  if (ofTasks) return ofTasks;
  if (player === 'script' && scriptSource === undefined)
    return 'field script is missing, and the script player needs one';
  if (player !== 'script' && scriptSource !== undefined)
    return `field player must be script for a suite with a script, got "${player}"`;
  if (suite.mode && suite.modes && !(suite.mode in suite.modes))
    return `field mode must be one of those in modes, got "${suite.mode}"`;
  if ((expect.minWaitMs ?? 0) > (expect.maxWaitMs ?? Number.POSITIVE_INFINITY))
    return 'field expect.minWaitMs is above expect.maxWaitMs';

  const known =
    player === 'script'
      ? scriptChecks(scriptSource ?? '')
      : player === 'auto'
        ? [...new Set(PLAYERS.flatMap(checksOf))]
        : checksOf(player);
  for (const [at, { id, by = 'html' }] of checks.entries()) {
    const first = checks.findIndex((other) => other.id === id);
    if (first < at) return `field checks[${at}].id repeats "${id}" of checks[${first}]`;
    if (by === 'html' && known && !known.includes(id)) {
      const who =
        player === 'script'
          ? 'the script never decides'
          : player === 'auto'
            ? 'no player has'
            : `the ${player} player does not have`;
      return `field checks[${at}].id is "${id}", which ${who}; there are ${known.join(', ')}`;
    }
  }
  const unscored = modesOf(suite).find((mode) => checksFor(suite, mode).every(({ advisory }) => advisory));
  if (unscored) return `field checks has none that is scored in ${unscored} mode`;
  const stray = columns.findIndex(({ check }) => check !== undefined && !checks.some(({ id }) => id === check));
  return stray === -1 ? undefined : `field columns[${stray}].check names no check of the suite`;
}

function mistakeInTasks(suite: Suite): string | undefined {
  const tasks = tasksOf(suite);
  const blank = tasks.find((task) => suite.tasks?.[task]?.trim() === '');
  if (blank) return `field tasks.${blank} is blank`;
  // Neither --task nor the name of a saved answer could tell such names apart.
  const folded = tasks.map((task) => task.toLowerCase().replace(/[._-]+/g, '-'));
  const twin = tasks.find((_, at) => folded.indexOf(folded[at] ?? '') < at);
  return twin && `field tasks.${twin} differs from another task only in letter case or punctuation`;
}

/** The player of a suite that names none: its script, or the first that has all its checks. */
export function playerFor({ script, scriptSource, checks }: Suite): Player {
  if ((script ?? scriptSource) !== undefined) return 'script';
  const played = checks.filter(({ by = 'html' }) => by === 'html');
  return PLAYERS.find((player) => played.every(({ id }) => checksOf(player).includes(id))) ?? 'auto';
}

/** The verifier of a built-in check. */
export function verifierOf(id: unknown): SuiteCheck['by'] {
  return builtIns()
    .flatMap(({ checks }) => checks)
    .find((check) => check.id === id)?.by;
}

function checksOf(player: Player): string[] {
  const checks = builtIns().flatMap((suite) => (suite.player === player ? suite.checks : []));
  return [...new Set([...checks.filter(({ by = 'html' }) => by === 'html').map(({ id }) => id), ...SHARED])];
}

/** The ids in a compiled script's calls of `check`; undefined where it works one out as it runs, or hands `check` on. */
function scriptChecks(source: string): string[] | undefined {
  const ids = [...source.matchAll(/\b(?:check|unknown)\("([\w.-]+)",/g)].map(([, id = '']) => id);
  const plain = ids.length > 0 && !/\bcheck\((?!"[\w.-]+",)|\.check\b(?!\()|\bcheck:/.test(source);
  return plain ? [...new Set([...ids, 'loads', ...SHARED])] : undefined;
}

function builtIns(): Suite[] {
  return builtInSuiteNames().flatMap((name) => builtInSuite(name) ?? []);
}
