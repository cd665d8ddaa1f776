// Everything that would stop to ask a person: alerts, questions, pop-ups and permissions.
import { DESTROYS, MANAGES_SAVES } from '../words.ts';
import { define, patch } from './patch.ts';

const MOST_KEPT = 20;

let shown: string[] = [];
let watcher: ((text: string) => void) | undefined;

export function installDialogs(): void {
  const show = (text: unknown): string => {
    if (shown.length < MOST_KEPT) shown.push(String(text ?? ''));
    watcher?.(String(text ?? ''));
    return String(text);
  };
  Object.assign(window, {
    alert: (text: unknown): void => void show(text),
    confirm: (text: unknown): boolean => !(DESTROYS.test(show(text)) && !/again|new game|play/i.test(String(text))),
    prompt: (text: unknown, preset?: unknown): string | null => {
      if (MANAGES_SAVES.test(show(text)) || DESTROYS.test(String(text))) return null;
      return String(preset ?? '') || (/name|call/i.test(String(text)) ? 'Robin' : '1');
    },
    open: (): null => null,
    print: (): void => {},
  });
  const granted = (): Promise<void> => Promise.resolve();
  define(navigator, 'clipboard', { writeText: granted, write: granted, readText: async () => '' });
  patch(Element.prototype, 'requestFullscreen', () => granted);
  for (const name of ['showOpenFilePicker', 'showSaveFilePicker'])
    patch(window, name, () => () => new Promise(() => {}));
}

export function onDialog(watch: (text: string) => void): void {
  watcher = watch;
}

/** The texts of the alerts and questions since the last call. */
export function takeDialogs(): string[] {
  const taken = shown;
  shown = [];
  return taken;
}
