// Whatever Chromium has and this window has not gets a trap. A page that steps on one is not judged by what follows.
import API from './browser-api.json' with { type: 'json' };
import { inert } from './inert.ts';
import { misled } from './link.ts';

/** Of these, a member is a service and gets a stand-in. On an element it is a value, and stays undefined. */
const SERVICES = /^(?:window|navigator|Document\.prototype|crypto|performance|screen)$/;

export function trapWhatIsLacking(): void {
  // All are looked up first, since looking one up later might step on a trap.
  const owners = Object.entries(API).map(([path, members]) => ({ path, members, owner: ownerAt(path) }));
  for (const { path, members, owner } of owners) {
    for (const member of owner ? members.split(' ') : []) {
      const name = member.replace('(', '');
      if (name && !(name in owner)) trap(owner, path, name, name !== member || SERVICES.test(path));
    }
  }
}

function trap(owner: object, path: string, name: string, standsIn: boolean): void {
  const title = path === 'window' ? name : `${path.replace('.prototype', '')}.${name}`;
  Object.defineProperty(owner, name, {
    configurable: true,
    get() {
      misled(`uses ${title}`, 'lacks');
      return standsIn ? inert() : undefined;
    },
    set(value) {
      Object.defineProperty(this ?? window, name, { value, configurable: true, writable: true, enumerable: true });
    },
  });
}

function ownerAt(path: string): object {
  return path === 'Document.prototype'
    ? document
    : path.split('.').reduce((at, name) => at?.[name as never], window as object);
}
