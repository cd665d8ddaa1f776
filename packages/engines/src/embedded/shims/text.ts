import { isRendered, propertyOf } from './css/cascade.ts';
import { provide } from './define.ts';

/** `innerText`: jsdom has none, and happy-dom's asks its own styles. */
export function installText(): void {
  provide(HTMLElement.prototype, {
    get innerText() {
      return isRendered(this)
        ? shownText(this)
            .replace(/ *\n\s*/g, '\n')
            .trim()
        : (this.textContent ?? '');
    },
    set innerText(value: string | null) {
      const [first = '', ...more] = String(value === null ? '' : value).split(/\r?\n/);
      this.textContent = first;
      for (const line of more) this.append(document.createElement('br'), line);
    },
  });
}

function shownText(element: Element): string {
  const texts = [...element.childNodes].map((child) => {
    if (child.nodeType !== 1) return child.nodeType === 3 ? child.nodeValue?.replace(/[ \t\r\n]+/g, ' ') : '';
    const display = propertyOf(child as Element, 'display');
    if (display === 'none') return '';
    if (child.nodeName === 'BR') return '\n';
    return display.startsWith('inline') ? shownText(child as Element) : `\n${shownText(child as Element)}\n`;
  });
  return texts.join('');
}
