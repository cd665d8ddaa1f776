import { fillEmptyFields, pressKey } from './hand/keyboard.ts';
import { leadsAway, press } from './hand/press.ts';
import { reach } from './hand/reach.ts';
import { drawings } from './sight/canvas.ts';
import { changeCount, roots } from './sight/changes.ts';
import { hasListener } from './sight/listeners.ts';
import { look } from './sight/look.ts';
import { wait } from './world/clock.ts';
import { takeDialogs } from './world/dialogs.ts';

export interface SmokeTrace {
  /** The start of the text on show. */
  text: string;
  pictures: number;
  pressed: number;
  /** The first input that changed anything. */
  reaction?: string;
}

const MOST_PRESSES = 40;
const KEYS = ['Enter', ' ', 'ArrowRight', 'ArrowUp'];

/** Presses each control of a page once, and notes whether anything answers. */
export async function playSmoke(): Promise<SmokeTrace> {
  await wait(1000);
  const pictures = roots().flatMap((root) => [...root.querySelectorAll('img, svg, canvas, video')]).length;
  const trace: SmokeTrace = { text: look().text.slice(0, 60), pictures, pressed: 0 };
  const attempt = async (name: string, act: () => Promise<void> | void): Promise<void> => {
    const quiet = !(await stirs(() => wait(300)));
    const atOnce = await stirs(act);
    // On a page that moves by itself, only a change at the very moment of the input can be put down to it.
    if ((await stirs(() => wait(300))) ? quiet || atOnce : atOnce) trace.reaction ??= name;
  };

  const tried = new Set<string>();
  while (trace.pressed < MOST_PRESSES) {
    const { controls } = look();
    const control = controls.find(
      (next) => !tried.has(next.key) && !next.disabled && !leadsAway(next) && 'element' in reach(next, controls),
    );
    if (!control) break;
    tried.add(control.key);
    trace.pressed++;
    await attempt(control.label ? `a press on "${control.label.slice(0, 40)}"` : 'a press', async () => {
      fillEmptyFields();
      const target = reach(look().controls.find(({ key }) => key === control.key) ?? control, controls);
      if ('element' in target) await press(target);
    });
  }
  if (!trace.reaction && (hasListener('input') || hasListener('change'))) await attempt('typing', fillEmptyFields);
  if (hasListener('keydown') || hasListener('keyup')) {
    for (const key of KEYS) await attempt(`the ${key.trim() || 'space'} key`, () => pressKey(key));
  }
  trace.text ||= look().text.slice(0, 60);
  return trace;
}

async function stirs(act: () => Promise<void> | void): Promise<boolean> {
  const before = appearance();
  const changes = changeCount();
  await act();
  return takeDialogs().length > 0 || ((changeCount() !== changes || drawings.size > 0) && appearance() !== before);
}

function appearance(): string {
  const markup = roots().map((root) => ('body' in root ? root.documentElement?.outerHTML : root.innerHTML));
  const drawn = [...drawings.values()].map(({ texts, shapes }) => JSON.stringify([texts, shapes]));
  return [...markup, ...drawn, ...look().controls.map(({ marks }) => marks)].join();
}
