import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as tick } from 'node:timers/promises';
import { scratch } from '@benchpipe/testing';
import fc from 'fast-check';
import t from 'tap';
import { checkLog } from '../src/check/check-log.ts';
import { readLog } from '../src/check/read-log.ts';
import { runnable } from '../src/plan/plan.ts';
import { Board, Stop } from '../src/run/board.ts';
import { resultOf } from '../src/run/result.ts';
import { conduct } from '../src/run/schedule.ts';

const graphs = fc
  .record({
    shapes: fc.array(fc.record({ wave: fc.nat(3), needs: fc.array(fc.nat(), { maxLength: 3 }), file: fc.nat(12) }), {
      minLength: 1,
      maxLength: 10,
    }),
    caps: fc.record({ build: fc.integer({ min: 1, max: 3 }), test: fc.integer({ min: 1, max: 4 }) }),
  })
  .map(({ shapes, caps }) => {
    const tasks = shapes
      .toSorted((a, b) => a.wave - b.wave)
      .map(({ wave, needs, file }, at) => {
        const dependsOn = at === 0 ? [] : needs.map((need) => `t${need % at}`);
        return { id: `t${at}`, wave: `W${wave}`, dependsOn, build: 'b', test: 'true', files: [`f${file}`] };
      });
    return { caps, tasks: tasks.reverse() };
  });

const fates = fc.array(
  fc.record({
    ticks: fc.nat(4),
    fate: fc.oneof(
      { weight: 14, arbitrary: fc.constant('pass') },
      { weight: 5, arbitrary: fc.constant('fail') },
      { weight: 1, arbitrary: fc.constantFrom('outage', 'kill') },
    ),
  }),
  { maxLength: 120, size: 'max' },
);

t.test('any graph with any failures, outages and kills ends in a log that passes the checker', async (t) => {
  const dir = scratch(t);
  const outcomes = new Set();
  let runs = 0;
  const property = fc.asyncProperty(graphs, fates, fc.boolean(), async (graph, given, injectFault) => {
    const plan = runnable(graph, 'named', 'graph');
    const [path, left] = [join(dir, `${runs++}.jsonl`), [...given]];
    let board: Board;
    do {
      let atKill: Buffer | undefined;
      board = new Board(plan, path);
      const act = async (task) => {
        const { ticks = 0, fate = 'pass' } = left.shift() ?? {};
        if (board.tasksIn('in_progress', 'testing', 'merging').length > 3) t.fail('more than three at once');
        if (task?.id && board.ledger.of(task.id).status === 'complete') t.fail('a merged task was redone');
        for (let at = 0; at < ticks; at++) await tick();
        if (fate === 'kill') atKill ??= readFileSync(path);
        if (fate === 'outage') throw new Stop('error', 'outage');
        return fate === 'fail' ? 'wrong' : undefined;
      };
      const merge = async (task) => ((await act(task)) ? 'conflict' : 'merged');
      await conduct(board, { build: act, test: act, plantFault: act, merge, finalTest: act, mend: act }, injectFault);
      // A kill is as if nothing had been written from then on, but for the start of a line.
      if (atKill) writeFileSync(path, `${atKill}{"id":"17`);
      board = new Board(plan, path);
    } while ((board.ledger.outcome ?? 'stopped') === 'stopped');

    const result = resultOf(board);
    outcomes.add(result.outcome);
    const unmet = checkLog(await readLog(path), plan).filter(({ status }) => status !== 'pass');
    if (unmet.length > 0) throw new Error(JSON.stringify(unmet));
    const planted = result.timeline.filter((stretch) => stretch.planted).length;
    return result.complete + result.quarantines === graph.tasks.length && planted <= Number(injectFault);
  });
  await t.resolves(fc.assert(property, { seed: 6, numRuns: 400 }));
  t.same([...outcomes].sort(), ['blocked', 'failed', 'passed']);
});
