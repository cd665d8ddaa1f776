import { type DefaultTreeAdapterTypes, parse } from 'parse5';
import { SCRIPT } from '../running/bundle.ts';
import { type Submission, textOf } from '../submission/submission.ts';

type Element = DefaultTreeAdapterTypes.Element;

export interface Source {
  /** The file that holds it. */
  path: string;
  code: string;
  kind: 'module' | 'test' | 'inline module' | 'inline script';
}

const TEST = /(^|\/)(tests?|__tests__)\/|\.(test|spec)\.\w+$/i;

export function scriptFiles({ files }: Submission): Source[] {
  return [...files]
    .filter(([path]) => SCRIPT.test(path) && !/\.d\.[cm]?ts$/.test(path))
    .map(([path, bytes]) => ({ path, code: textOf(bytes), kind: TEST.test(path) ? 'test' : 'module' }));
}

/** All the code in the folder, that inside its pages included. */
export function sourcesOf(submission: Submission): Source[] {
  const inline = pagesOf(submission).flatMap(({ path, elements }) => elements.flatMap((one) => inlineCode(one, path)));
  return [...scriptFiles(submission), ...inline];
}

export function pagesOf({ files }: Submission): { path: string; elements: Element[] }[] {
  return [...files]
    .filter(([path]) => /\.html?$/i.test(path))
    .map(([path, bytes]) => ({ path, elements: elementsIn(parse(textOf(bytes))) }));
}

function elementsIn(root: DefaultTreeAdapterTypes.ParentNode): Element[] {
  const nodes = [root];
  for (const node of nodes) {
    for (const child of 'content' in node ? node.content.childNodes : node.childNodes) {
      if ('tagName' in child) nodes.push(child);
    }
  }
  return nodes.slice(1) as Element[];
}

function inlineCode({ tagName, attrs, childNodes }: Element, path: string): Source[] {
  const handlers = attrs
    .filter(({ name }) => name.startsWith('on'))
    .map(({ value }): Source => ({ path, code: `(function () { ${value}\n})`, kind: 'inline script' }));
  const type = attrs.find(({ name }) => name === 'type')?.value.toLowerCase() ?? '';
  const [text] = childNodes;
  if (tagName !== 'script' || !/^$|^module$|script/.test(type) || !text || !('value' in text)) return handlers;
  return [...handlers, { path, code: text.value, kind: type === 'module' ? 'inline module' : 'inline script' }];
}
