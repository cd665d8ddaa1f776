import { RESTARTS, STARTS } from '../game-words.ts';
import { isWithin } from '../sight/changes.ts';
import { look } from '../sight/look.ts';
import type { Control } from '../sight/view.ts';
import { DESTROYS } from '../words.ts';
import { setup } from '../world/link.ts';
import { fillEmptyFields } from './keyboard.ts';
import { leadsAway, press } from './press.ts';
import { type Blocked, reach, type Target } from './reach.ts';

/** The controls that can be pressed now, outside `except`: first those whose words match `first`, then any that start something. */
export function starters(first: RegExp, except: Element[] = []): Control[] {
  const { controls } = look();
  const order = ({ label, element }: Control): number =>
    [first.test(label), STARTS.test(label) || RESTARTS.test(label), first.test(element.id), true].indexOf(true) * 2 +
    (element.localName === 'button' ? 0 : 1);
  return controls
    .flatMap(withInnerButtons)
    .filter((control) => !control.disabled && !leadsAway(control) && control.element.localName !== 'select')
    .filter(({ element, spot }) => spot || !except.some((other) => isWithin(element, other)))
    .filter(({ label }) => !DESTROYS.test(label) || RESTARTS.test(label))
    .slice(0, 60)
    .filter((control) => 'element' in reach(control, controls))
    .sort((a, b) => order(a) - order(b));
}

/** Presses a control, after giving a name to any form that wants one. */
export async function pressStarter(control: Control): Promise<void> {
  fillEmptyFields();
  const target = reach(control, look().controls);
  if ('element' in target) await press(target);
}

/** The same for a control that was rebuilt, and another when its words change. */
export function nameOf({ key, label }: Control): string {
  return `${key} ${label.replace(/\d+/g, '')}`;
}

/** Where a press on any element would land. Without layout, it is a look that finds what covers it. */
export function aimAt(element: Element): Target | Blocked {
  if (!setup.layout) look();
  return reach(controlFor(element));
}

/** Any element, as something to aim at. */
export function controlFor(element: Element): Control {
  return { key: '', group: '', element, label: '', around: '', marks: '', styled: 0, looks: 0, disabled: false };
}

/** A script can put a button inside a button, which a look takes for one control. */
function withInnerButtons(control: Control): Control[] {
  const inner = control.element.localName === 'button' ? [...control.element.querySelectorAll('button')] : [];
  return [...inner.map((button) => ({ ...controlFor(button), label: button.textContent?.trim() ?? '' })), control];
}
