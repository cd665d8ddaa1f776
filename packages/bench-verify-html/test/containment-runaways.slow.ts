// A page that runs away costs only itself. Every engine's processes have a memory limit that the kernel enforces.
import { chooseEngine, pageSite, visit } from '@benchpipe/engines';
import { scratch } from '@benchpipe/testing';
import t from 'tap';
import { forEachEngine, page, smoke } from './pages.ts';

const LOOPS = {
  'on load': 'for (;;);',
  'in promises': '(function again() { Promise.resolve().then(again); })();',
  'on a press': 'document.querySelector("button").onclick = () => { for (;;); };',
  'in a timer': 'setTimeout(() => { for (;;); }, 500);',
  'in timers that multiply': '(function split() { for (let i = 0; i < 99; i++) setTimeout(split); })();',
  'of dialogs': 'for (;;) alert("again");',
  'as it is left': 'addEventListener("pagehide", () => { for (;;); });',
};

const BOMBS = {
  heap: 'const kept = []; for (;;) kept.push(new Array(4e6).fill(0.5));',
  buffers: 'const kept = []; setInterval(() => kept.push(new Uint8Array(2 ** 26).fill(1)), 10);',
};
/** Each guard is tried with the other out of the way, so that only the one can have stopped the page. */
const ONLY_SILENCE = { silenceMs: 500, memoryMb: 2500 };
const ONLY_MEMORY = { silenceMs: 600_000, memoryMb: 600 };

forEachEngine(t, 'each guard stops what it is for, and the engine goes on', async (t, name) => {
  const engine = (await chooseEngine(name))();
  t.teardown(() => engine.close());
  const play = (script, limits, timeoutMs = 600_000) =>
    visit(engine, pageSite(page(script)), { seed: 1, realTime: false, timeoutMs, spentMs: 0, limits }, async (tab) => {
      await tab.run('playSmoke');
      await tab.reload();
    });
  for (const [where, script] of Object.entries(LOOPS))
    t.same((await play(script, ONLY_SILENCE)).seen.stop, { why: 'hung', how: 'stopped responding' }, where);
  for (const [what, script] of Object.entries(BOMBS))
    t.same((await play(script, ONLY_MEMORY)).seen.stop, { why: 'crashed', how: 'ran out of memory' }, what);
  t.ok((await play('', {})).steps.some(({ became }) => became === 'pressed'));
});

forEachEngine(t, 'the tool says what each runaway did, and plays the next page', async (t, engine) => {
  const files = {
    'heap.html': page(BOMBS.heap),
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
  t.match(checks['heap.html']['no-errors'], { status: 'fail', evidence: 'the page ran out of memory' });
  t.match(checks['recursion.html'].loads, { status: 'fail', evidence: 'RangeError: Maximum call stack size exceeded' });
  t.same(failures['errors.html'], ['no-errors: on load: console.error: line 0 (line 1), and 19 more']);
  t.same(failures['away.html'], ['self-contained: requested https://elsewhere.test/']);
  for (const harmless of ['flood.html', 'reloads.html', 'freezes.html', 'good.html'])
    t.same(failures[harmless], [], harmless);
  t.ok(stdout.length < 30_000 && stderr === '', 'no flood reaches the output');
});

forEachEngine(t, 'a loop fails its page under a short --timeout too', async (t, engine) => {
  const { checks } = await smoke(engine, ['--timeout', '6s', 'loop.html'], {
    cwd: scratch(t, { 'loop.html': page('for (;;);') }),
  });
  t.match(checks['loop.html']['no-errors'], { status: 'fail', evidence: 'the page stopped responding' });
});
