/** One of the stage's own elements. */
export function part<Kind extends HTMLElement = HTMLElement>(name: string): Kind {
  return document.getElementById(`stage-${name}`) as Kind;
}

/** Strings go in as text, so what a game says stays text. */
export function make(tag: string, className: string, ...content: (Node | string)[]): HTMLElement {
  const element = Object.assign(document.createElement(tag), className && { className });
  element.append(...content);
  return element;
}
