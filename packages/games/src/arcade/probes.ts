// Finds out what the controls do, from short plays that differ in one input.
import type { Step } from '@benchpipe/records';
import type { Played, Stage } from '../core/kind.ts';
import { describeChange, isMirrored, keepsMoving } from './compare.ts';
import { controlsIn, steeringIn } from './controls.ts';
import {
  ANSWER_MS,
  type ArcadeNotes,
  type Controls,
  type Input,
  type Opening,
  type Probe,
  SLOT_MS,
  wordsFor,
} from './notes.ts';
import { ARROWS, differs, isSatisfying, type Round, SPACE, steers, type Tried, WASD } from './round.ts';

/** Longer than a countdown or a loading screen. */
const LATE_MS = 4000;
const PATIENT_SLOTS = 12;
const MOST = { choices: 6, leads: 2 };

class Stopped extends Error {}

/** Adds its plays to `plays`. Undefined where the page was stopped. */
export async function findControls(stage: Stage, plays: Played[]): Promise<Controls | undefined> {
  try {
    return await new Prober(stage, plays).run();
  } catch (error) {
    if (error instanceof Stopped) return undefined;
    throw error;
  }
}

class Prober {
  readonly #tried = new Set<Input>();
  readonly #opened = new Set<string>();
  #wasWoken = false;

  constructor(
    readonly stage: Stage,
    readonly plays: Played[],
  ) {}

  async run(): Promise<Controls> {
    const first = await this.#roundFrom({ choice: 0, afterMs: 0, lead: [] });
    let best = first;
    for (const opening of isSatisfying(first) ? [] : otherOpenings(first)) {
      const moment = await this.#firstAnswer(opening, best);
      if (!moment || this.#opened.has(JSON.stringify(moment))) continue;
      const round = await this.#roundFrom(moment);
      if (isSatisfying(round) || round.working.length > best.working.length) best = round;
      if (isSatisfying(best)) break;
    }
    return this.#conclude(best);
  }

  /** One long play with every input tells whether any is worth a play of its own. Gives the way to the first moment at which one did something. */
  async #firstAnswer(opening: Opening, best: Round): Promise<Opening | undefined> {
    const inputs = inputsWanted(best, opening.choice === 0 && opening.afterMs === 0);
    const all = await this.#probe(opening, inputs);
    const none = await this.#probe(
      opening,
      inputs.map(() => 'rest'),
    );
    const at = all.hashes.findIndex((hash, slot) => hash !== (none.hashes[slot] ?? hash));
    // A game that this choice has begun may be lost before the input that counts has its turn.
    if (at === -1) return opening.choice > 0 && none.isOver ? opening : undefined;
    return at === 0 ? opening : { ...opening, lead: [...opening.lead, `wait ${at * SLOT_MS.whole - ANSWER_MS}`] };
  }

  /** A round of probes, begun again after any input that only got the game going. */
  async #roundFrom(opening: Opening): Promise<Round> {
    const round = await this.#round(opening);
    const waker = round.wakers[0] ?? (isSatisfying(round) ? undefined : round.working[0]);
    this.#wasWoken ||= round.wakers.length > 0;
    if (!waker || steers(round) || opening.lead.length > MOST.leads) return round;
    const next = await this.#roundFrom({ ...opening, lead: [...opening.lead, waker.input] });
    const isBetter = steers(next) || (next.working.length > 0 && round.wakers.length > 0);
    return round.working.length === 0 || isBetter ? next : round;
  }

  async #round(opening: Opening): Promise<Round> {
    this.#opened.add(JSON.stringify(opening));
    const rest = await this.#probe(opening, ['rest']);
    const round: Round = { opening, rest, all: new Map(), working: [], wakers: [] };
    const attempt = async (input: Input): Promise<boolean> => {
      const tried = await this.#probe(opening, [input]);
      round.all.set(input, tried);
      if (!differs(tried, rest) || tried.isPaused || (keepsMoving(rest) && !keepsMoving(tried) && input === SPACE))
        return false;
      const wakes =
        tried.hasClearedWords > rest.hasClearedWords || (!keepsMoving(rest) && keepsMoving(tried) && tried.goesOn);
      (wakes && !tried.isOver ? round.wakers : round.working).push(tried);
      return true;
    };
    const { hears, names, letters, buttons } = rest.page;
    const hasWasd = names.wasd || letters.some((letter) => 'wasd'.includes(letter));
    // Buttons on the screen are no excuse for keys that a page listens for in vain.
    const pads = hears.keys ? [ARROWS, ...(hasWasd ? [WASD] : [])] : buttons.pad ? [buttons.pad] : [];
    for (const pad of pads) {
      const [left, right, up, down] = pad;
      const results = [await attempt(up), await attempt(left)];
      if (pad !== WASD || results.includes(true)) results.push(await attempt(right));
      if (pad !== WASD && !results.includes(true)) results.push(await attempt(down));
      if (results.includes(true)) round.pad = pad;
      if (round.pad) break;
    }
    for (const input of round.pad && !hears.keys ? buttons.others : []) await attempt(input);
    const hasSpace = hears.keys && (await attempt(SPACE));
    if (hears.pointer && !steers(round) && (await attempt('pointer left'))) await attempt('pointer right');
    if (hears.press && !hasSpace && !(round.pad && !hears.keys)) await attempt('press');
    if (hears.keys && round.working.length + round.wakers.length === 0)
      for (const key of ['Enter', ...letters]) if (!round.all.has(`key ${key}`)) await attempt(`key ${key}`);
    return round;
  }

  /** Notes what the best round has shown in the steps of its plays. */
  async #conclude(round: Round): Promise<Controls> {
    const { opening, rest, pad } = round;
    const { steerer, travels, sides } = steeringIn(round);
    // What travels to one side can be sent to neither until it has turned.
    const turned = async (side: 0 | 1): Promise<Tried | undefined> =>
      pad && travels ? this.#probe(opening, [pad[2], pad[side]]) : sides[side];
    const [left, right] = [await turned(0), await turned(1)];
    const isReversed = left !== undefined && right !== undefined && isMirrored(left, right);
    if (isReversed) mark(left.step, { mirrored: { left: wordsFor(left.input), right: wordsFor(right.input) } });
    if (steerer)
      mark(steerer.step, { responded: { input: wordsFor(steerer.input), change: describeChange(steerer, rest) } });

    const deadNamed = rest.page.names.arrows && pad !== ARROWS ? 'the arrow keys' : await this.#deadWasd(round);
    const tried = [...new Set([...this.#tried].filter((input) => input !== 'rest').map(wordsFor))];
    mark(rest.step, { probed: { tried, deadNamed, isMoving: keepsMoving(rest), wasWoken: this.#wasWoken } });
    return controlsIn(round, isReversed);
  }

  /** Only where the arrows work as well: otherwise the round has tried these keys already. */
  async #deadWasd({ rest, pad, working, opening }: Round): Promise<string | undefined> {
    if (!rest.page.names.wasd || pad === WASD) return undefined;
    const arrow = Math.max(...working.map(({ input }) => ARROWS.indexOf(input)), -1);
    const same = arrow === -1 ? undefined : await this.#probe(opening, [WASD[arrow] as Input]);
    return same && differs(same, rest) ? undefined : 'W, A, S and D';
  }

  async #probe(opening: Opening, inputs: Input[]): Promise<Tried> {
    let probe: Probe | undefined;
    const input = inputs.at(-1) as Input;
    const name = inputs.length > 2 && input !== 'rest' ? 'every input' : wordsFor(input);
    const played = await this.stage.play(
      name,
      async (tab) => {
        probe = await tab.run('probeArcade', { opening, inputs });
      },
      { isAction: true },
    );
    this.plays.push(played);
    if (!probe || played.seen.stop) throw new Stopped();
    for (const one of inputs) this.#tried.add(one);
    return { ...probe, input, step: played.steps.findLast(({ holdMs }) => holdMs !== undefined) };
  }
}

/** The inputs that a better opening might bring to life. With `isPatient`, the main ones come again and again, to outlast a "Get ready". */
function inputsWanted({ working, rest: { page } }: Round, isPatient: boolean): Input[] {
  const { hears, names, letters } = page;
  const [left, right, up, down] = names.wasd && !names.arrows ? WASD : ARROWS;
  const isDead = working.length === 0;
  const main: Input[] = [
    ...(hears.keys ? [up, left] : []),
    ...(hears.pointer && isDead ? (['pointer left'] as const) : []),
    ...(isDead ? [hears.keys ? SPACE : 'press'] : []),
  ];
  const others: Input[] = isDead
    ? ['press', 'key Enter', WASD[2], WASD[0], ...letters.map((key): Input => `key ${key}`)]
    : [];
  return [
    ...Array.from({ length: isPatient ? PATIENT_SLOTS : main.length }, (_, at) => main[at % main.length] ?? 'rest'),
    down,
    right,
    ...others,
  ];
}

function* otherOpenings({ opening, rest }: Round): Generator<Opening> {
  yield opening;
  for (let choice = 1; choice < Math.min(MOST.choices, rest.page.choices); choice++)
    yield { choice, afterMs: 0, lead: [] };
  yield { choice: 0, afterMs: LATE_MS, lead: [] };
  yield { choice: 0, afterMs: 0, lead: ['press'] };
}

function mark(step: Step | undefined, facts: Partial<ArcadeNotes>): void {
  if (step) step.saw = { ...step.saw, ...facts };
}
