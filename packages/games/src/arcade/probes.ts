// Finds out what the controls do, from short plays that differ in one input.
import type { Step } from '@benchpipe/records';
import type { Played, Stage } from '../core/kind.ts';
import { avatarIn, describeChange, isMirrored, keepsMoving, newKindsIn, shiftsBetween } from './compare.ts';
import {
  ANSWER_MS,
  type ArcadeNotes,
  type Controls,
  type Input,
  type Offered,
  type Opening,
  type Probe,
  SLOT_MS,
  wordsFor,
} from './notes.ts';

type Pad = NonNullable<Controls['pad']>;

interface Tried extends Probe {
  input: Input;
  /** The step of the input. */
  step?: Step;
}

const ARROWS: Pad = ['key ArrowLeft', 'key ArrowRight', 'key ArrowUp', 'key ArrowDown'];
const WASD: Pad = ['key a', 'key d', 'key w', 'key s'];
const SPACE: Input = 'key  ';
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
      const moment = await this.#firstAnswer(
        opening,
        inputsWanted(best, opening.choice === 0 && opening.afterMs === 0),
      );
      if (!moment || this.#opened.has(JSON.stringify(moment))) continue;
      const round = await this.#roundFrom(moment);
      if (isSatisfying(round) || round.working.length > best.working.length) best = round;
      if (isSatisfying(best)) break;
    }
    return this.#conclude(best);
  }

  /** One long play with every input tells whether any is worth a play of its own. Gives the way to the first moment at which one did something. */
  async #firstAnswer(opening: Opening, inputs: Input[]): Promise<Opening | undefined> {
    const all = await this.#probe(opening, inputs);
    const none = await this.#probe(
      opening,
      inputs.map(() => 'rest'),
    );
    const at = all.hashes.findIndex((hash, slot) => hash !== (none.hashes[slot] ?? hash));
    if (at === -1) return undefined;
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

  async #conclude(round: Round): Promise<Controls> {
    const { opening, rest, pad, working, all } = round;
    const works = (input?: Input): Tried | undefined => working.find((one) => one.input === input);
    const [up, pointer] = [works(pad?.[2]), works('pointer left')];
    let [left, right] = pointer
      ? [pointer, all.get('pointer right')]
      : [pad && all.get(pad[0]), pad && all.get(pad[1])];
    const isSideways = left !== undefined && right !== undefined && differs(left, right);
    const steerer = (isSideways && (works(left?.input) ?? works(right?.input))) || up || working[0];
    const avatar =
      steerer && avatarIn(steerer, isSideways && !up ? ((steerer === left ? right : left) as Probe) : rest);
    const travels = shiftsBetween(rest.late, rest.early).some(
      ({ kind, x }) => kind === avatar?.kind && Math.abs(x) > 1,
    );
    // What travels to one side can be sent to neither until it has turned.
    if (pad && up && travels) {
      left = await this.#probe(opening, [pad[2], pad[0]]);
      right = await this.#probe(opening, [pad[2], pad[1]]);
    }
    if (left && right && isMirrored(left, right))
      mark(left.step, { mirrored: { left: wordsFor(left.input), right: wordsFor(right.input) } });
    if (steerer)
      mark(steerer.step, { responded: { input: wordsFor(steerer.input), change: describeChange(steerer, rest) } });

    const deadNamed = rest.page.names.arrows && pad !== ARROWS ? 'the arrow keys' : await this.#deadWasd(round);
    const tried = [...new Set([...this.#tried].filter((input) => input !== 'rest').map(wordsFor))];
    mark(rest.step, { probed: { tried, deadNamed, isMoving: keepsMoving(rest), wasWoken: this.#wasWoken } });
    const isDirection = ({ input }: Tried): boolean =>
      input.startsWith('pointer') || (steers(round) && pad?.includes(input) === true);
    const actions = [...working, ...round.wakers].filter((one) => !isDirection(one));
    const isTurning =
      isSideways && !pointer && left && keepsMoving(left, avatar?.kind) && !up && keepsMoving(rest, avatar?.kind);
    const inputs = actions.map(({ input }) => input).sort((a, b) => Number(b === SPACE) - Number(a === SPACE));
    const { hears } = rest.page;
    const mayPause = all.has(SPACE) && differs(all.get(SPACE) as Probe, rest) && !inputs.includes(SPACE);
    const usual: Input[] = [...(hears.keys && !mayPause ? [SPACE] : []), ...(hears.press ? (['press'] as const) : [])];
    return {
      opening,
      pad: steers(round) ? pad : undefined,
      moves: { sideways: isSideways || travels, upright: up !== undefined, byPointer: pointer !== undefined },
      actions: inputs,
      serves: [...new Set([...inputs, ...usual])],
      avatar,
      shots: actions.flatMap((one) => newKindsIn(one, rest)),
      isStill: !keepsMoving(rest) && !working.some(({ goesOn }) => goesOn),
      keepsHeading: pad !== undefined && (travels || isTurning === true),
    };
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

interface Round {
  opening: Opening;
  rest: Tried;
  all: Map<Input, Tried>;
  pad?: Pad;
  /** The inputs that changed something, apart from those that only got the game going. */
  working: Tried[];
  wakers: Tried[];
}

function differs(a: Probe, b: Probe): boolean {
  return a.hashes.join() !== b.hashes.join();
}

/** Some direction works, and not merely as any key would. */
function steers({ pad, working, all }: Round): boolean {
  if (working.some(({ input }) => input.startsWith('pointer'))) return true;
  const tried = (pad ?? []).flatMap((input) => all.get(input) ?? []);
  const [first] = tried.filter((one) => working.includes(one));
  const space = all.get(SPACE);
  // Up is often another key for Space.
  const isAction =
    first !== undefined &&
    space !== undefined &&
    !differs(first, space) &&
    !tried.some((one) => one !== first && working.includes(one) && differs(one, first));
  return first !== undefined && !isAction && tried.some((other) => differs(first, other));
}

/** Something works, and so does what the page names for steering. */
function isSatisfying(round: Round): boolean {
  const { names }: Offered = round.rest.page;
  return round.working.length > 0 && (round.pad !== undefined || !(names.arrows || names.wasd));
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
