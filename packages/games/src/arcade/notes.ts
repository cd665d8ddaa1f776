// What an arcade play is told, what it gives back, and what it notes in its steps.
import type { Box } from '@benchpipe/page/sight/box';
import type { Thing } from '@benchpipe/page/sight/scene';
import type { Step } from '@benchpipe/records';

/** A key by its name, a button by its label, a press on the field, the pointer moved to one side of it, or nothing: for as long as an input takes, or for so many milliseconds. */
export type Input =
  `key ${string}` | `button ${string}` | 'press' | 'pointer left' | 'pointer right' | 'rest' | `wait ${number}`;

/** How a game is got going. */
export interface Opening {
  /** Which of the page's offers is taken first, the likeliest being 0. */
  choice: number;
  /** The page is left alone for this long first. */
  afterMs: number;
  /** What is done after the page's offers. */
  lead: Input[];
}

/** A probe gives each input this long: it is held for the first, and the rest is for a slow game's tick. */
export const SLOT_MS = { held: 160, whole: 460 };

/** What each gesture of an opening is given to take effect. */
export const ANSWER_MS = 100;

export type Sight = Omit<Thing, 'element'>;

/** What a short play showed after its inputs. */
export interface Probe {
  /** Soon after the last input, and a little later. */
  early: Sight[];
  late: Sight[];
  /** Of all that was painted a little after each input. */
  hashes: number[];
  /** Things were still moving at the very end, when a slide or a bounce would be over. */
  goesOn: boolean;
  /** Words that were on show before the inputs are gone. */
  hasClearedWords: boolean;
  isPaused: boolean;
  isOver: boolean;
  page: Offered;
}

export interface Offered {
  /** How many choices an opening has. */
  choices: number;
  hears: Record<'keys' | 'pointer' | 'press', boolean>;
  names: Record<'arrows' | 'wasd', boolean>;
  /** Other keys that its text names. */
  letters: string[];
  /** The buttons on show that stand for left, right, up and down, and the others that may be controls. */
  buttons: { pad?: Controls['pad']; others: Input[] };
}

/** The thing that the controls move. */
export interface Avatar {
  kind: string;
  /** Where it was in a probe, and the whole figure that it is part of. */
  box: Box;
  whole: Box;
  /** How many of its colour and about its size there are. */
  cells: number;
  isNumbered: boolean;
  /** It falls when it is left alone. */
  sinks: boolean;
}

/** What the probes found out. */
export interface Controls {
  opening: Opening;
  /** The keys for left, right, up and down, where some of them do something. */
  pad?: [left: Input, right: Input, up: Input, down: Input];
  moves: Record<'sideways' | 'upright' | 'byPointer', boolean>;
  /** The other inputs that do something, such as flap, fire or launch. */
  actions: Input[];
  /** Those, and others that may serve a ball when it waits for that. */
  serves: Input[];
  avatar?: Avatar;
  /** The kinds of thing that an action brings forth. */
  shots: string[];
  /** Nothing moves but by an input. */
  isStill: boolean;
  /** Once it has been sent one way, the avatar keeps going. */
  keepsHeading: boolean;
}

export type TacticName = 'aim' | 'chase' | 'follow' | 'hover' | 'jump' | 'pack' | 'wander';

export interface PlayOrders {
  controls: Controls;
  /** Absent for a play that only tries to lose. */
  tactic?: TacticName;
  /** Varies the tactic's guesses. */
  variant: number;
  /** Steps of an earlier play, to go on from. */
  from?: Step[];
}

/** What a new game is held against. */
export interface LastGame {
  start?: number;
  score?: number;
}

export interface ArcadeNotes {
  /** At the first moment of play. */
  opened: { how?: string; prompt?: string };
  /** This play differs from its twin, in which the input was left out. */
  responded: { input: string; change: string };
  mirrored: { left: string; right: string };
  /** Where the probes ended. */
  probed: { tried: string[]; deadNamed?: string; isMoving: boolean; wasWoken: boolean };
  score: { name: string; start: number; best: number };
  rose: { name: string; from: number; to: number };
  /** Another number, such as the best score, rose though the score did not. */
  outrun: { name: string; to: number };
  /** Something happened that such games reward. */
  reward: { what: string; isTelling?: boolean };
  /** Its words are none that we know, so only a new game can confirm it. */
  over: { says: string; isGuess?: boolean };
  /** At the end of a play that no game over ended. */
  lasted: { triedToLose: boolean; isStuck: boolean; mayBeSafe: boolean };
  restart: { how?: string; fault?: 'stays' | 'frozen' | 'over' | 'score'; was?: number; is?: number; tried: string[] };
}

/** Such as `Left` or `a press`. */
export function wordsFor(input: Input): string {
  if (input.startsWith('button ')) return `"${input.slice('button '.length)}"`;
  if (!input.startsWith('key '))
    return { press: 'a press', rest: 'no input' }[input as string] ?? `the ${input.replace(' ', ' to the ')}`;
  const key = input.slice('key '.length);
  return key === ' ' ? 'Space' : key.length === 1 ? key.toUpperCase() : key.replace('Arrow', '');
}
