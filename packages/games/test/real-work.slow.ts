// Game time waits for the work that the browser does in its own time, however slow that is.
import { setTimeout as delay } from 'node:timers/promises';
import { deflateSync } from 'node:zlib';
import t from 'tap';
import { needsOf, visitor } from './visits.ts';

const SLOW_MS = 150;
const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
const FILES = {
  '/a.js': ['text/javascript', 'import "./b.js"; export default 1;'],
  '/b.js': ['text/javascript', ''],
  '/c.js': ['text/javascript', 'done();'],
  '/d.js': ['text/javascript', 'import("./a.js").then(done);'],
  '/a.css': ['text/css', 'p { color: red }'],
  '/a.svg': ['image/svg+xml', PICTURE],
  '/a.woff': ['font/woff', 'no font'],
};
/** Work that no request holds up is slowed by its size. */
const BIG = 'new Blob([new Uint8Array(2e7)])';
const BUSY = 'for (let i = 0; i < 3e7; i++);';
const add = (tag, fields) => `document.head.append(Object.assign(document.createElement('${tag}'), ${fields}))`;

const EVERYWHERE = {
  'a module and its imports': 'import("./a.js").then(done)',
  'a module that imports another as it runs': 'import("./d.js")',
  'a script': add('script', '{ src: "c.js" }'),
  'a worker': `new Worker(URL.createObjectURL(new Blob(['${BUSY} postMessage(1)']))).onmessage = done`,
  'a message channel': `const { port1, port2 } = new MessageChannel(); let n = 0; port1.onmessage = () => { ${BUSY} ++n < 2 ? port2.postMessage(0) : done(); }; port2.postMessage(0)`,
  'a message to the window': 'addEventListener("message", done); postMessage(1, "*")',
  'a database': 'indexedDB.open("a").onsuccess = done',
};
const IN_A_BROWSER = {
  'a style sheet': add('link', '{ rel: "stylesheet", href: "a.css", onload: done }'),
  'a picture': 'Object.assign(new Image(), { onload: done, src: "a.svg" })',
  'a picture in markup': `document.body.insertAdjacentHTML('beforeend', '<img loading="lazy" src="a.svg" onload="done()">')`,
  'a font': 'new FontFace("a", "url(a.woff)").load().then(done, done)',
  'decoding a picture': 'Object.assign(new Image(), { src: "a.svg" }).decode().then(done)',
  'decoding a sound': 'new AudioContext().decodeAudioData(new ArrayBuffer(1e7)).then(done, done)',
  'encoding a picture': 'Object.assign(document.createElement("canvas"), { width: 2000, height: 2000 }).toBlob(done)',
  'a file reader': `Object.assign(new FileReader(), { onload: done }).readAsDataURL(${BIG})`,
  'a stream': `(async () => { for await (const _ of ${BIG}.stream()); done(); })()`,
  'a stream that is unpacked': `(async () => {
    const bytes = new Uint8Array([${[...deflateSync(Buffer.alloc(2e6))]}]);
    const reader = new Response(bytes).body.pipeThrough(new DecompressionStream('deflate')).getReader();
    while (!(await reader.read()).done); done(); })()`,
  'a step back in history': 'history.pushState(1, ""); onpopstate = done; history.back()',
};

const siteOf = (html) => ({
  entry: '/index.html',
  html,
  async read(path) {
    const [type, text] = FILES[path] ?? [];
    await delay(SLOW_MS);
    return type && { type, body: Buffer.from(text) };
  },
});

for (const engine of ['chromium', 'jsdom', 'happy-dom'])
  t.test(engine, needsOf(engine), async (t) => {
    const visit = await visitor(t, engine);
    const textAfter = async (script) => {
      const html = `<p id="p">never</p><script>function done() { p.textContent = 'at ' + Math.round(performance.now() / 10) * 10; }</script>${script}`;
      return (await visit(siteOf(html), (tab) => tab.run('replay', { steps: [{ ms: 9000, action: 'wait' }] }))).result;
    };
    for (const [name, work] of Object.entries({ ...EVERYWHERE, ...(engine === 'chromium' && IN_A_BROWSER) }))
      t.equal(await textAfter(`<script>setTimeout(() => { ${work} }, 1000)</script>`), 'at 1000', name);
    t.equal(await textAfter(`<script>${EVERYWHERE['a script']}</script>`), 'at 0', 'a script that is added on load');
    t.equal(
      await textAfter('<script type="module">import("./a.js").then(done)</script>'),
      'at 0',
      'an inline module that starts the game',
    );
    t.equal(
      await textAfter('<script>class Save { import(text) { done(); } } new Save().import("import(1)")</script>'),
      'at 0',
      'a method named import',
    );
  });
