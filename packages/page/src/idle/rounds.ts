// The two ways of choosing presses. Each plays one round, of well under a second of game time.
import { spotControl } from '../sight/canvas-view.ts';
import { hasListener, listensFor } from '../sight/listeners.ts';
import type { Control } from '../sight/view.ts';
import { setup } from '../world/link.ts';
import { seeded } from '../world/random.ts';
import { type Effect, faceOf } from './effects.ts';
import { Habits } from './habits.ts';
import type { Session } from './session.ts';

export type Round = () => Promise<void>;

/** Presses on a clicker in one round, before and after the first upgrade. */
const BURST = { eager: 6, content: 1 };
const REST_MS = { switched: 60, eager: 200, content: 900 };
const MOST_PRESSES_A_ROUND = 40;

/** Does all the work that is in view, then takes the switch (tab, tool, dialog) that has waited longest. */
export function learningRounds(session: Session): Round {
  const { budget, ledger } = session;
  const habits = new Habits(ledger, session.orders.style === 'thrifty' ? 0.5 : 1);
  let route: Control | undefined;

  const attempt = async (control: Control): Promise<Effect | undefined> => {
    const affordable = budget.canAfford(control);
    const effect = await session.play(control, { linger: habits.isNew(control, affordable) });
    if (effect) habits.learn(control, affordable, effect);
    return effect;
  };
  const open = (control: Control): boolean => session.isFair(control) && budget.allows(control);

  const sweep = async (): Promise<{ worked: boolean; switched?: Control }> => {
    const pressed = new Map<string, number>();
    const burst = BURST[budget.hasUpgrade ? 'content' : 'eager'];
    let worked = false;
    for (let presses = 0; presses < MOST_PRESSES_A_ROUND && !session.over; presses++) {
      habits.readMode(session.view.controls);
      const due = session.view.controls.filter(
        (one) =>
          !habits.isSwitch(one) &&
          (pressed.get(`${one.key}|${faceOf(one)}`) ?? 0) < burst &&
          (pressed.get(one.key) ?? 0) < burst + 2 &&
          habits.isDue(one, budget.canAfford(one)) &&
          open(one),
      );
      // Plots come first, so that money goes into the ground before it goes to the shop.
      const rank = (one: Control): number =>
        (budget.priceOf(one) !== undefined ? 2 : ledger.inGrid(one) ? 0 : 1) + (one.doubtful ? 3 : 0);
      const control = due.sort((a, b) => rank(a) - rank(b)).find((one) => session.aim(one));
      if (!control) break;
      const effect = await attempt(control);
      if (effect === 'select' || effect === 'toggle' || effect === 'view') return { worked, switched: control };
      worked ||= effect === 'work';
      const paid = [...(ledger.acts.at(-1)?.changes.values() ?? [])].some((by) => by < 0);
      const face = `${control.key}|${faceOf(control)}`;
      pressed.set(face, effect === 'work' && !paid ? (pressed.get(face) ?? 0) + 1 : burst);
      pressed.set(control.key, (pressed.get(control.key) ?? 0) + 1);
    }
    return { worked };
  };

  return async () => {
    const { worked, switched } = await sweep();
    if (route) habits.learnRoute(route, worked);
    route = switched;
    if (!route) {
      const { controls } = session.view;
      const stuck =
        !worked &&
        !controls.some(
          (one) => habits.hasWorked(one) && !habits.isSwitch(one) && session.isFair(one) && session.aim(one),
        );
      route = habits.nextSwitches(controls, stuck).find((one) => open(one) && session.aim(one));
      if (route && (await attempt(route)) === 'work') {
        habits.learnRoute(route, true);
        route = undefined;
      }
    }
    await session.pass(budget.hasUpgrade ? REST_MS.content / (route ? 4 : 1) : REST_MS[route ? 'switched' : 'eager']);
  };
}

const CANVAS_PROBES = 10;
const LONG_HOLD_MS = 1200;

/** Presses whatever is in view, in a random order, sometimes many times over and sometimes for long. */
export function restlessRounds(session: Session): Round {
  const random = seeded(setup.seed);
  const fruitfulSpots = new Map<string, Control>();
  const probes = (): Control[] => {
    const canvases = new Map(
      session.view.controls.flatMap(({ spot, element, key }) =>
        spot ? [[element as HTMLCanvasElement, key.split('@')[0] ?? ''] as const] : [],
      ),
    );
    return [...canvases].flatMap(([canvas, key]) =>
      Array.from({ length: CANVAS_PROBES }, () =>
        spotControl(canvas, key, random() * canvas.width, random() * canvas.height),
      ),
    );
  };
  const mayBeHeld = ({ element }: Control): boolean =>
    ['pointer', 'mouse'].some(
      (device) =>
        (hasListener(`${device}up`) || listensFor(element, `${device}up`)) &&
        (hasListener(`${device}down`) || listensFor(element, `${device}down`)),
    );

  return async () => {
    const all = [...session.view.controls, ...probes(), ...fruitfulSpots.values()];
    const order = all.map((control) => ({ control, place: random() })).sort((a, b) => a.place - b.place);
    for (const { control } of order.slice(0, MOST_PRESSES_A_ROUND)) {
      const clicker = !session.ledger.inGrid(control) && !control.spot && session.budget.priceOf(control) === undefined;
      for (let times = clicker && random() < 0.5 ? 7 : 1; times > 0 && !session.over; times--) {
        if (!session.isFair(control) || !session.budget.allows(control)) break;
        const effect = await session.play(control, { holdMs: mayBeHeld(control) && random() < 0.3 ? LONG_HOLD_MS : 0 });
        if (effect === 'work' && control.spot && fruitfulSpots.size < 20) fruitfulSpots.set(control.key, control);
        if (effect !== 'work' && effect !== 'nothing' && effect !== 'stir') break;
      }
    }
    await session.pass(REST_MS.switched);
  };
}
