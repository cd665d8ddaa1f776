// Where happy-dom answers differently from a browser without saying so. Each of these would break a working game.
import { provide, supply } from './define.ts';

export function repairHappyDom(): void {
  const text = (value: unknown): string => String(value ?? '');
  // It drops a balance of 0.
  for (const { prototype } of [Element, Object.getPrototypeOf(ShadowRoot)])
    convertOnSet(prototype, 'textContent', text);
  for (const { prototype } of [Element, ShadowRoot])
    convertOnSet(prototype, 'innerHTML', (value) => (value === null ? '' : String(value)));
  for (const { prototype } of [HTMLSelectElement, HTMLTextAreaElement]) convertOnSet(prototype, 'value', text);
  // Services that it does not have are there all the same, as null.
  const services = Object.getPrototypeOf(navigator);
  for (const name of ['locks', 'credentials', 'geolocation']) Reflect.deleteProperty(services, name);
  // It throws when the focus is in another shadow tree.
  const { get: activeElement } = Object.getOwnPropertyDescriptor(ShadowRoot.prototype, 'activeElement') ?? {};
  provide(ShadowRoot.prototype, {
    get activeElement() {
      try {
        return activeElement?.call(this);
      } catch {
        return null;
      }
    },
  });
  repairElements();
  repairEvents();
  repairTables();

  const { setProperty } = CSSStyleDeclaration.prototype;
  provide(CSSStyleDeclaration.prototype, {
    setProperty(name: string, value: unknown, priority?: string) {
      setProperty.call(this, name, text(value), priority);
    },
  });
  const { get: body } = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(HTMLDocument.prototype), 'body') ?? {};
  provide(document, {
    // It makes the body before it parses the head.
    get body() {
      const inHead = document.readyState === 'loading' && document.currentScript?.parentElement?.localName === 'head';
      return inHead ? null : (body ?? (() => document.querySelector('body'))).call(document);
    },
  });
  provide(window, {
    Option: function Option(label = '', value?: string, _byDefault?: boolean, selected = false) {
      const option = Object.assign(
        document.createElement('option'),
        { textContent: label },
        value !== undefined && { value },
      );
      return Object.assign(option, selected && { selected });
    },
  });
}

function repairElements(): void {
  provide(Element.prototype, {
    // It inserts several nodes in reverse.
    insertAdjacentHTML(position: string, html: string) {
      const where = position.toLowerCase();
      const parent = /^(?:beforebegin|afterend)$/.test(where) ? (this.parentElement ?? document.body) : this;
      const holder =
        parent instanceof SVGElement
          ? document.createElementNS(parent.namespaceURI, 'svg')
          : document.createElement(
              /^(?:table|tbody|thead|tr|select)$/.test(parent.localName) ? parent.localName : 'div',
            );
      holder.innerHTML = html;
      const method = (
        { beforebegin: 'before', afterbegin: 'prepend', beforeend: 'append', afterend: 'after' } as const
      )[where];
      const fragment = document.createDocumentFragment();
      fragment.append(...holder.childNodes);
      if (method) this[method](fragment);
    },
    insertAdjacentText(position: string, text: unknown) {
      this.insertAdjacentElement(position as InsertPosition, document.createTextNode(String(text)) as never);
    },
    toggleAttribute(name: string, force?: unknown) {
      const on = force === undefined ? !this.hasAttribute(name) : Boolean(force);
      if (!on) this.removeAttribute(name);
      else if (!this.hasAttribute(name)) this.setAttribute(name, '');
      return on;
    },
  });
}

function repairEvents(): void {
  const { get: origin } = Object.getOwnPropertyDescriptor(Event.prototype, 'target') ?? {};
  provide(Event.prototype, {
    get srcElement() {
      return this.target;
    },
    // Seen from outside a shadow root, an event comes from its host.
    get target() {
      const inside = (root: Node): boolean => {
        for (
          let at = this.currentTarget as Node | undefined;
          at?.getRootNode;
          at = (at.getRootNode() as ShadowRoot).host
        )
          if (at.getRootNode() === root) return true;
        return false;
      };
      let target: Node | null = origin?.call(this);
      for (
        let root = target?.getRootNode?.();
        this.currentTarget && root instanceof ShadowRoot && !inside(root);
        root = target.getRootNode()
      )
        target = root.host;
      return target;
    },
  });
  provide(MouseEvent.prototype, {
    get which() {
      return this.button + 1;
    },
  });
  // Each event has its own copy of these, which would hide the page's reading of them.
  const construct = (Kind: typeof MouseEvent, args: unknown[], made: never): MouseEvent => {
    const event: MouseEvent = Reflect.construct(Kind, args, made);
    for (const name of ['clientX', 'clientY', 'offsetX', 'offsetY', 'pageX', 'pageY', 'x', 'y'])
      Reflect.deleteProperty(event, name);
    return event;
  };
  provide(window, {
    MouseEvent: new Proxy(MouseEvent, { construct }),
    PointerEvent: new Proxy(PointerEvent, { construct }),
  });
}

function repairTables(): void {
  supply(HTMLTableSectionElement.prototype, {
    get rows() {
      return this.children;
    },
  });
}

function convertOnSet(owner: object, name: string, convert: (value: unknown) => string): void {
  const { get, set } = Object.getOwnPropertyDescriptor(owner, name) ?? {};
  Object.defineProperty(owner, name, {
    get,
    set(value) {
      set?.call(this, convert(value));
    },
  });
}
