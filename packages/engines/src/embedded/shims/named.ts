// Older pages reach a field as `document.shop.coins`, by the names in their markup.
import { bridge } from './link.ts';

const OF_DOCUMENT = /^(?:form|img|embed|object)$/;
const OF_FORM = /^(?:input|select|textarea|button|output|fieldset)$/;

/** Ids that count up with every rebuild would never stop coming. */
const MOST_NAMES = 300;

const ofForms = new Set<string>();

export function nameSet(element: Element, attribute: string, name: string): void {
  const tag = element.localName;
  if (attribute === 'name' && OF_DOCUMENT.test(tag)) {
    const find = (): Element | undefined => document.getElementsByName(name)[0];
    for (const owner of [document, window]) if (!(name in owner)) expose(owner, name, find);
  }
  // A field hides what a form has of its own, such as `name`. happy-dom's forms find the other names by themselves.
  const wanted = bridge.engine === 'jsdom' || /^(?:name|id|title|action|method)$/.test(name);
  if (wanted && OF_FORM.test(tag) && !ofForms.has(name) && ofForms.size < MOST_NAMES && name !== 'elements') {
    ofForms.add(name);
    const { prototype } = HTMLFormElement;
    const hidden = Object.create(Object.getPrototypeOf(prototype), Object.getOwnPropertyDescriptors(prototype));
    Object.defineProperty(prototype, name, {
      configurable: true,
      get() {
        return this.elements.namedItem(name) ?? Reflect.get(hidden, name, this);
      },
      set(value) {
        Reflect.set(hidden, name, value, this);
      },
    });
  }
}

function expose(owner: object, name: string, get: () => unknown): void {
  const set = (value: unknown): void =>
    void Object.defineProperty(owner, name, { value, configurable: true, writable: true, enumerable: true });
  Object.defineProperty(owner, name, { configurable: true, get, set });
}
