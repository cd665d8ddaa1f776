import type { BoardGraph, GraphTask } from '@benchpipe/records/generated/board-graph';

/** A task small enough for any model: one module, and one call whose result is known. */
function moduleTask(
  id: string,
  name: string,
  work: string,
  example: [string, unknown],
  dependsOn: string[] = [],
): GraphTask {
  const [call, result] = [example[0], JSON.stringify(example[1])];
  return {
    id,
    wave: id.slice(0, 2),
    dependsOn,
    files: [`${name}.mjs`],
    build: `Write ${name}.mjs, an ES module that exports the function ${name}. ${work} For example, ${call} is ${result}.`,
    test: `node --input-type=module -e 'import { ${name} } from "./${name}.mjs"; import { deepEqual } from "node:assert/strict"; deepEqual(${call}, ${result})'`,
  };
}

const FIRST_WAVE = [
  moduleTask('W1-A', 'sum', 'It adds up a list of numbers.', ['sum([1, 2, 3])', 6]),
  moduleTask('W1-B', 'words', 'It splits a text at white space.', ['words(" a bb  ccc ")', ['a', 'bb', 'ccc']]),
  moduleTask('W1-C', 'round', 'It rounds a number to one decimal.', ['round(2.46)', 2.5]),
];

/** Boards for trying an agent and a model before paying for a suite. */
export const PRESETS = new Map<string, BoardGraph>([
  ['quick', { tasks: FIRST_WAVE }],
  [
    'smoke',
    {
      tasks: [
        ...FIRST_WAVE,
        moduleTask(
          'W2-A',
          'mean',
          'It gives the rounded mean of a list, using sum.mjs and round.mjs.',
          ['mean([1, 2, 2])', 1.7],
          ['W1-A', 'W1-C'],
        ),
        moduleTask(
          'W2-B',
          'lengths',
          'It gives the length of each word of a text, using words.mjs.',
          ['lengths("a bb")', [1, 2]],
          ['W1-B'],
        ),
        moduleTask(
          'W3-A',
          'meanLength',
          'It joins mean.mjs and lengths.mjs.',
          ['meanLength("a bb bb")', 1.7],
          ['W2-A', 'W2-B'],
        ),
      ],
    },
  ],
]);
