import { overhear } from './patch.ts';

/** To be called before the page's own scripts run. */
export function whenLoaded(): Promise<void> {
  return new Promise((resolve) =>
    overhear(document, 'readystatechange', () => document.readyState === 'complete' && resolve()),
  );
}
