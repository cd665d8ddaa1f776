import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chatServer } from '../packages/testing/src/chat-server.ts';
import { root } from '../packages/testing/src/index.ts';

export const read = (...path) => readFileSync(join(...path), 'utf8');

export const exampleReply = (name) => read(root, 'examples/replies', `${name}.md`);

/** The shell commands under a heading of a page of the manual, as a reader would copy them. */
export function recipesUnder(heading, page = 'recipes') {
  const section = read(root, `docs/${page}.md`)
    .split(/^## /m)
    .find((text) => text.startsWith(heading));
  return [...section.matchAll(/^```sh\n(.*?)^```/gms)].map(([, command]) => command);
}

/** Answers to the smoke suite, which is the quickest to play. A provider that is down has none. */
const PAGES = {
  works: '<h1>Counter</h1><button onclick="this.textContent++">0</button>',
  throws: '<h1>Counter</h1><button onclick="count()">0</button>',
};

/** A server whose models behave as `moods` says at the time: works, throws or down. */
export function smokeServer(t, moods) {
  return chatServer(t, ({ model }) =>
    moods[model] === 'down'
      ? { status: 400 }
      : `\`\`\`html\n<!doctype html><html>${PAGES[moods[model]]}</html>\n\`\`\``,
  );
}
