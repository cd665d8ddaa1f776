// Watch it: the controls of a replay, and what they tell the reader.
import type { Play, Step } from '@benchpipe/records';
import type { FromFrame, Orders } from '../messages.ts';
import { make, part } from './dom.ts';
import { clearErrors } from './errors.ts';
import { hideHand, showHand } from './hand.ts';
import { Replay } from './replay.ts';
import { sizeScreen } from './screen.ts';
import type { Session, Setting } from './session.ts';
import { listSteps, markCurrent, markDifference, timeOf } from './step-list.ts';

const FIRST_SPEED = 4;

/** With `step`, it opens at that moment and waits there. */
export function watch({ game, hear }: Setting, firstPlay: number, step?: number): Session {
  const [speed, plays] = [part<HTMLSelectElement>('speed'), part<HTMLSelectElement>('plays')];
  let replay: Replay;
  let difference: string | undefined;
  let state: 'running' | 'paused' | 'over' | 'yours';
  const chosen = (): Play => game.plays[Number(plays.value)] as Play;
  const lastStep = (): number => chosen().steps.length - 1;
  const stepAt = (index: number): Step => chosen().steps[Math.max(0, index)] as Step;

  const enter = (next: typeof state, words = ''): void => {
    state = next;
    part('watch').dataset.state = state;
    part('pause').textContent = state === 'running' ? 'Pause' : state === 'paused' ? 'Resume' : 'Again';
    part('status').textContent = (state !== 'yours' && difference) || words;
    part('status').classList.toggle('differs', state !== 'yours' && difference !== undefined);
  };
  const hearReplay = (message: FromFrame): void => {
    if (state === 'yours' || (message.type !== 'step' && message.type !== 'differs' && message.type !== 'still'))
      hear(message);
    else if (message.type === 'step') {
      part('clock').textContent = timeOf(stepAt(replay.index));
      if (replay.index < replay.orders.rushTo) return;
      markCurrent(replay.index);
      showHand(stepAt(replay.index), replay.orders.speed, message.point);
    } else if (message.type === 'differs') {
      if (difference || !chosen().steps[message.index]) return;
      difference = `In this browser the replay differs from the record at ${timeOf(stepAt(message.index))}: ${message.how}.`;
      markDifference(message.index, String(message.how));
      enter(state);
    } else if (message.isOver) enter('over', `It ended as recorded${numbersAt(chosen(), lastStep())}.`);
    else if (state === 'running' && replay.index === scoredEnd(chosen()) && replay.index === replay.orders.until)
      enter(
        'paused',
        `The scored play ended as recorded${numbersAt(chosen(), replay.index)}. The rest is for an advisory check.`,
      );
  };
  const begin = (orders: Pick<Orders, 'rushTo' | 'until'>): void => {
    replay?.close();
    clearErrors();
    hideHand();
    sizeScreen(true);
    difference = undefined;
    replay = new Replay(game, chosen(), { ...orders, speed: Number(speed.value), isTakenOver: false }, hearReplay);
  };
  const run = (): void => {
    if (state !== 'paused') begin({ rushTo: -1, until: -1 });
    const end = scoredEnd(chosen());
    replay.order({ until: replay.index < end ? end : lastStep() });
    enter('running');
  };
  const jump = (index: number): void => {
    const orders = { rushTo: index, until: index };
    if (!replay || state === 'yours' || state === 'over' || index <= replay.index) begin(orders);
    else replay.order(orders);
    enter('paused');
  };

  const actions: Record<string, () => void> = {
    pause() {
      if (state !== 'running') return run();
      // The step that is under way is finished first.
      replay.order({ rushTo: replay.index, until: replay.index });
      enter('paused');
    },
    next() {
      const from = Math.max(replay.index, replay.orders.rushTo);
      const next = chosen().steps.findIndex(({ action }, at) => at > from && action !== 'scroll');
      if (next !== -1) jump(next);
    },
    take() {
      hideHand();
      enter('yours', 'The game is yours, at its real speed. Choose a step to watch again.');
      replay.order({ isTakenOver: true });
      sizeScreen(false);
    },
  };
  for (const [name, action] of Object.entries(actions)) part(name).onclick = action;
  part('steps').onclick = ({ target }) => {
    const index = (target as Element).closest<HTMLElement>('[data-step]')?.dataset.step;
    if (index) jump(Number(index));
  };
  speed.value = String(FIRST_SPEED);
  speed.onchange = () => replay.order({ speed: Number(speed.value) });
  plays.replaceChildren(
    ...game.plays.flatMap(({ name = '', steps }, value) =>
      steps.length === 0 ? [] : Object.assign(make('option', '', `Play ${value + 1}${name && `: ${name}`}`), { value }),
    ),
  );
  plays.hidden = plays.length < 2;
  plays.value = String(firstPlay);
  plays.onchange = () => {
    listSteps(game, Number(plays.value));
    state = 'over';
    run();
  };

  listSteps(game, firstPlay);
  if (step === undefined) run();
  else jump(step);
  return { reload: () => replay.reload(), close: async () => replay.close() };
}

/** The last step that a scored check rests on. */
function scoredEnd({ steps, advisoryFromMs = Number.POSITIVE_INFINITY }: Play): number {
  const end = steps.findLastIndex(
    ({ ms, action }) => ms < advisoryFromMs || (ms === advisoryFromMs && action === 'wait'),
  );
  return steps.slice(end + 1).some(({ action }) => action !== 'wait') ? end : steps.length - 1;
}

/** Such as `: Coins 96`. */
function numbersAt({ steps }: Play, index: number): string {
  const done = steps.slice(0, index + 1);
  const load = done.slice(
    Math.max(
      0,
      done.findLastIndex(({ action }) => action === 'reload'),
    ),
  );
  const numbers = Object.entries(Object.assign({}, ...load.map(({ changed }) => changed)));
  return numbers.length > 0 ? `: ${numbers.map(([name, value]) => `${name} ${value}`).join(', ')}` : '';
}
