// A page that runs away costs only itself.
import { chooseEngine, pageSite, visit } from '@benchpipe/engines';
import { scratch } from '@benchpipe/testing';
import t from 'tap';
import { forEachEngine, page, smoke } from './pages.ts';

const LOOPS = {
  'on load': 'for (;;);',
  'in promises': '(function again() { Promise.resolve().then(again); })();',
  'in a timer': 'setTimeout(() => { for (;;); }, 500);',
  'in timers that multiply': '(function split() { for (let i = 0; i < 99; i++) setTimeout(split); })();',
  'of dialogs': 'for (;;) alert("again");',
  'as it is left': 'addEventListener("pagehide", () => { for (;;); });',
};

forEachEngine(t, 'every endless loop is stopped, and the engine goes on', async (t, name) => {
  const engine = (await chooseEngine(name))();
  t.teardown(() => engine.close());
  const play = (script, timeoutMs) =>
    visit(engine, pageSite(page(script)), { seed: 1, realTime: false, timeoutMs, spentMs: 0 }, async (tab) => {
      const trace = await tab.run('playSmoke');
      await tab.reload();
      return trace;
    });
  for (const [where, script] of Object.entries(LOOPS))
    t.match(await play(script, 1500), { stop: { why: /hung|slow/ } }, where);
  t.match(await play('', 120_000), { result: { reaction: 'a press on "Press"' } });
});

forEachEngine(t, 'the tool says what each runaway did, and plays the next page', async (t, engine) => {
  const files = {
    'loop.html': page('document.querySelector("button").onclick = () => { for (;;); };'),
    'heap.html': page('const kept = []; for (;;) kept.push(new Array(4e6).fill(0.5));'),
    'buffers.html': page('const kept = []; setInterval(() => kept.push(new Uint8Array(2 ** 27).fill(1)), 10);'),
    'recursion.html': page('(function deeper() { deeper(); })();'),
    'flood.html': page('for (let i = 0; i < 1e5; i++) { console.log("line", i); alert(i); confirm(i); }'),
    'errors.html': page('for (let i = 0; i < 2000; i++) console.error("line", i);'),
    'away.html': page('setTimeout(() => { location.href = "https://elsewhere.test/"; }, 100);'),
    'reloads.html': page('location.reload(); window.close();'),
    'freezes.html': page('Object.freeze(Element.prototype); Object.freeze(IDBFactory.prototype);'),
    'lingers.html': page(`const opening = indexedDB.open('a');
      opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore('s');
        (function again() { store.get(1).onsuccess = () => { again(); Promise.reject(new Error('late')); }; })();
      };`),
    'good.html': page(),
  };
  const { checks, failures, stdout, stderr } = await smoke(engine, Object.keys(files), { cwd: scratch(t, files) });
  t.match(checks['loop.html']['no-errors'], { status: 'fail', evidence: 'the page stopped responding' });
  // On a busy machine, filling the memory can take longer than a page may stay silent.
  for (const bomb of ['heap.html', 'buffers.html'])
    t.match(checks[bomb]['no-errors'], { status: 'fail', evidence: /ran out of memory|stopped responding/ }, bomb);
  t.match(checks['recursion.html'].loads, { status: 'fail', evidence: 'RangeError: Maximum call stack size exceeded' });
  t.same(failures['errors.html'], ['no-errors: on load: console.error: line 0 (line 1), and 19 more']);
  t.same(failures['away.html'], ['self-contained: requested https://elsewhere.test/']);
  for (const harmless of ['flood.html', 'reloads.html', 'freezes.html', 'good.html'])
    t.same(failures[harmless], [], harmless);
  t.ok(stdout.length < 20_000 && stderr === '', 'no flood reaches the output');
});
