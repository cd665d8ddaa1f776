import { HANDED_ON } from '../messages.ts';
import { takeHandedOn, tell } from './link.ts';
import { stayOffline } from './offline.ts';
import { provideStorage } from './storage.ts';
import { openVault, type Vault } from './vault.ts';

/** Runs in a game's frame before the game, and gives it what a sandboxed frame lacks. */
export function prepareFrame(): void {
  // A game may declare a global of this name.
  const { setTimeout } = window;
  const vault = openVault((progress) => tell({ type: 'progress', progress }));
  provideStorage(vault);
  takeHandedOn<(vault: Vault) => void>(HANDED_ON.databases)?.(vault);
  stayOffline();
  stayOutOfHistory();
  addEventListener('keydown', (event) => {
    if (event.key === 'Escape' && event.isTrusted) setTimeout(() => event.defaultPrevented || tell({ type: 'escape' }));
  });
}

/** Back is for closing the game, so the game's own places replace one another. */
function stayOutOfHistory(): void {
  History.prototype.pushState = History.prototype.replaceState;
  addEventListener('click', (event) => {
    const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
    if (event.defaultPrevented || !link?.href.startsWith('about:srcdoc#')) return;
    event.preventDefault();
    location.replace(link.href);
  });
}
