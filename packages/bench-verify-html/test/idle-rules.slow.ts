// Small games that each lean on one rule of the idle player.
import { fromJsonLines, needs, scratch, tool } from '@benchpipe/testing';
import t from 'tap';

/** A clicker with one upgrade. Each option replaces one part of it. */
const clicker = ({
  html = '<p>Coins: <b id="coins"></b></p>',
  show = 'coins.textContent = s.coins',
  load = 'JSON.parse(localStorage.save ?? "null")',
  save = 'localStorage.save = JSON.stringify(s)',
  bought = 's.price *= 2',
  more = '',
} = {}) => `<!doctype html><meta charset="utf-8">${html}<button id="pick">Pick</button><button id="buy"></button><script>
  const s = ${load} ?? { coins: 0, price: 20, power: 1 };
  function draw() { ${show}; buy.textContent = 'Gloves (' + s.price + ')'; ${save}; }
  pick.onclick = () => { s.coins += s.power; draw(); };
  buy.onclick = () => { if (s.coins >= s.price) { s.coins -= s.price; s.power++; ${bought}; } draw(); };
  draw(); ${more}</script>`;

const WORKING = {
  'flat-price': clicker({ bought: '' }),
  'dated-cookie': clicker({
    load: 'JSON.parse(document.cookie.slice(2) || "null")',
    save: 'document.cookie = "s=" + JSON.stringify(s) + "; expires=" + new Date(Date.now() + 864e5).toUTCString()',
  }),
  'redraws-each-second': clicker({
    show: '',
    more: 'coins.textContent = s.coins; setInterval(() => coins.textContent = s.coins, 1000)',
  }),
  'unnamed-reset': clicker({
    html: '<p>Coins: <b id="coins"></b></p><button id="wipe">☢</button>',
    more: 'wipe.onclick = () => { localStorage.clear(); location.reload(); }',
  }),
  'listens-on-a-link': clicker({
    html: '<p>Coins: <b id="coins"></b> <a href="/about">About</a></p>',
    more: 'document.links[0].addEventListener("click", () => {})',
  }),
  'shadows-globals': clicker({ more: 'class Map {} function Event() {} const host = 1;' }),
  'ticks-in-a-worker': clicker({
    more: `pick.remove(); new Worker(URL.createObjectURL(new Blob(['setInterval(() => postMessage(1), 500)']))).onmessage = () => { s.coins++; draw(); }`,
  }),
  'blocked-fetch': clicker({ more: 'fetch("/prices.json"); fetch("/news").catch(console.error)' }),
  'shop-on-hover': clicker({
    html: '<style>#buy { display: none } body:hover #buy { display: inline }</style><p>Coins: <b id="coins"></b></p>',
  }),
  'javascript-links': clicker({
    html: '<p>Coins: <b id="coins"></b></p><a href="javascript:pick.click()">Gather</a> <a href="javascript:buy.click()">Hire</a><p hidden>',
  }),
  rebuilt: clicker({
    html: '<p>Coins: <b id="coins"></b></p><div id="field"></div>',
    more: `setInterval(() => field.innerHTML = '<button onclick="pick.click()">Bush</button>', 50)`,
  }),
};
const BROKEN = {
  'gift-only': clicker({
    more: `pick.onclick = () => { s.coins += 10; pick.remove(); draw(); }; pick.textContent = 'Start'`,
  }),
  'timer-throws': clicker({ more: 'setTimeout(() => missing(), 30000)' }),
  'logs-an-error': clicker({ more: 'setTimeout(() => console.error("no", 1), 3000)' }),
  'throws-on-leaving': clicker({ more: 'addEventListener("pagehide", () => missing())' }),
};

t.test('rules', needs('chromium'), async (t) => {
  const games = { ...WORKING, ...BROKEN };
  const cwd = scratch(t, Object.fromEntries(Object.entries(games).map(([name, html]) => [`${name}.html`, html])));
  const files = Object.keys(games).map((name) => `${name}.html`);
  const { stdout } = await tool('bench-verify-html', ['--player', 'idle', '--timeout', '10m', ...files], { cwd });
  const troubles = Object.fromEntries(
    fromJsonLines(stdout).map(({ model, checks }) => [
      model,
      checks.filter(({ status }) => status !== 'pass').map(({ id }) => id),
    ]),
  );
  t.strictSame(troubles, {
    ...Object.fromEntries(Object.keys(WORKING).map((name) => [name, []])),
    'blocked-fetch': ['self-contained'],
    rebuilt: ['keeps-clicks'],
    'gift-only': ['earns-coins', 'sells-upgrade', 'still-moving'],
    'timer-throws': ['no-errors'],
    'logs-an-error': ['no-errors'],
    'throws-on-leaving': ['no-errors'],
  });
});

t.test('--coins overrides the balance reader', needs('chromium'), async (t) => {
  const html = '<p>Coins: <b id="coins"></b></p><p id="other">Luck: 7</p>';
  const cwd = scratch(t, { 'game.html': clicker({ html }) });
  const run = (selector) => tool('bench-verify-html', ['--player', 'idle', '--coins', selector, 'game.html'], { cwd });
  t.match(JSON.parse((await run('#other')).stdout).metrics, { coinsStart: 7, coinsPeak: 7 });
  t.match(JSON.parse((await run('#nothing')).stdout).checks[0], { status: 'unknown', evidence: /--coins #nothing/ });
  t.match(await run('p >'), { exitCode: 2, stderr: /--coins must be a CSS selector/ });
});
