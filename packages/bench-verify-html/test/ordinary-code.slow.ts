// Working pages whose ordinary code meets something that the player has replaced.
import { join } from 'node:path';
import { needs, scratch } from '@benchpipe/testing';
import t from 'tap';
import { page } from './pages.ts';
import { checkOf, faultsOf, needsOf, play, verify } from './variants.ts';

/** The page throws unless `condition` holds after two seconds. */
const requiring = (condition, script, markup = '') =>
  page(`${script}; setTimeout(() => { if (!(${condition})) throw new Error('not so'); }, 2000)`, markup);
const COVER = 'position: fixed; inset: 0; background: #fff';

const PAGES = {
  'scroll-driven': page(
    '',
    '<style>@keyframes g { to { scale: 2 } }</style><p style="height: 200vh; animation: g linear; animation-timeline: scroll()">A</p>',
  ),
  'short-splash': page(
    'for (let i = 0; i < 1e8; i++);',
    `<style>@keyframes f { to { opacity: 0 } }</style><div style="${COVER}; animation: f 10ms" onanimationend="this.remove()"></div><script>document.body.offsetWidth</script><img src="data:,">`,
  ),
  'animation-events': requiring(
    'heard.join() === "start,iteration,end"',
    'var heard = []; for (const type of ["start", "iteration", "end"]) addEventListener("animation" + type, () => heard.push(type))',
    '<style>@keyframes f { to { color: red } }</style><p style="animation: f 200ms 2">A</p>',
  ),
  'methods-named-import': page(
    'class A { import( text ) { return text; } } class B { import() {} } class C { import(a)\n{} }',
  ),
  'start-overlay-last': `${'<button onclick="this.textContent++">1</button>'.repeat(4)}<div style="${COVER}"><button onclick="this.parentNode.remove()">Start</button></div>`,
  'blurs-its-button': `<button onclick="if (event.detail === 0) missing(); this.blur(); this.append('ed')">Start</button><script>onkeydown = () => {}</script>`,
  calculator: '<input id="d" readonly><button onclick="d.value += 1">1</button>',
  'posts-tasks': requiring(
    'ticks > 10',
    'var ticks = 0; (function tick() { ticks++; scheduler.postTask(tick, { delay: 100 }); })()',
  ),
  'clears-all-timers': requiring(
    '!late',
    'var late = false; setTimeout(() => (late = true), 500); for (let id = setTimeout(() => {}); id > 0; id--) clearTimeout(id)',
  ),
  'moves-by-itself': '<p id="p">0</p><script>setInterval(() => p.textContent++, 500)</script>',
};

t.test('each passes', needsOf('chromium'), async (t) => {
  const quotes = page('fetch("/quote").catch((error) => console.error("No quote: " + error.message))');
  const { quotes: refused, ...records } = await play(t, { ...PAGES, quotes }, ['--player', 'smoke']);
  for (const [name, record] of Object.entries(records)) t.same(faultsOf(record), {}, name);
  t.equal(checkOf(refused, 'no-errors').status, 'pass', 'a refusal that is logged in words of its own is no error');
});

t.test('an error in TypeScript cites and quotes the line as it was written', needs('chromium'), async (t) => {
  const code = ['// A comment.', 'interface Card {', '  face: string;', '}', '', 'const card: Card = deal();', ''];
  const html = '<p>Cards</p><script type="module" src="src/ui.ts"></script>';
  const dir = scratch(t, { 'index.html': html, 'src/ui.ts': code.join('\r\n') });
  const { records } = await verify(['--player', 'smoke', join(dir, 'index.html')]);
  t.match(checkOf(records[0], 'no-errors'), {
    evidence: 'deal is not defined (ui.ts, line 6)',
    code: { line: 6, from: 3, lines: code.slice(2) },
  });
});
