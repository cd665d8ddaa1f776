import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { findProgram, needs } from '@benchpipe/testing';
import { until } from '@benchpipe/testing/machine';
import { chromium } from 'playwright-core';
import t from 'tap';
import { launch, openReport, run } from './fixtures.ts';

/** A counter that `load` and `save` keep. Its global `name` is a trap for whatever relies on the frame's own. */
const counter = (load, save) => `<!doctype html><output></output><a href="#" id="add">Add</a>
<button onclick="location.reload()">Reload</button>
<script>
  var name = 'Tea', parent = null, coins;
  const show = () => { document.querySelector('output').textContent = 'coins ' + coins; };
  (async () => { ${load}; show(); })();
  add.onclick = async () => { coins++; ${save}; show(); };
</script>`;

const GAMES = {
  localStorage: counter(`coins = Number(localStorage.getItem('c'))`, `localStorage.setItem('c', coins)`),
  'storage as properties': counter(`coins = Object.keys(localStorage).length`, `localStorage['k' + coins] = 1`),
  cookies: counter(`coins = Number(document.cookie.slice(2))`, `document.cookie = 'c=' + coins + '; max-age=99'`),
  'saving on the way out': counter(
    `coins = +localStorage.c || 0; onbeforeunload = () => { localStorage.c = coins; }`,
    '',
  ),
  'saving when hidden': counter(`coins = +localStorage.c || 0; onpagehide = () => { localStorage.c = coins; }`, ''),
  IndexedDB: counter(
    `const open = indexedDB.open('game', 3);
     open.onupgradeneeded = () => open.result.createObjectStore('log', { autoIncrement: true }).createIndex('at', 'at');
     await new Promise((done) => { open.onsuccess = done; });
     window.log = (mode) => open.result.transaction('log', mode).objectStore('log');
     const all = log().index('at').getAll();
     await new Promise((done) => { all.onsuccess = done; });
     coins = all.result.filter(({ at }) => at instanceof Date).length`,
    `await new Promise((done) => { log('readwrite').add({ at: new Date() }).transaction.oncomplete = done; })`,
  ),
};

function player(page) {
  const frame = page.frameLocator('iframe');
  const shown = () => frame.locator('output:not(:empty)').textContent();
  return {
    frame,
    shown,
    async open(at = 0) {
      await page.getByRole('button', { name: 'Play it' }).nth(at).click();
      return shown();
    },
    async addUpTo(coins) {
      await frame.getByText('Add').click();
      await frame.getByText(`coins ${coins}`).waitFor();
    },
    clear: () => frame.locator('output').evaluate((output) => output.replaceChildren()),
    async reload() {
      await this.clear();
      await frame.getByText('Reload').click();
    },
    async close() {
      await page.getByRole('button', { name: 'Close' }).click();
      await page.locator('iframe').waitFor({ state: 'detached' });
    },
  };
}

t.test('Play it, from a file', needs('chromium'), async (t) => {
  const browser = await launch(t);

  for (const [kind, html] of Object.entries(GAMES)) {
    t.test(`keeps progress: ${kind}`, async (t) => {
      const records = [run('a', '', { attempt: { html } }), run('b', '', { play: { page: html } })];
      const { page, errors } = await openReport(t, browser, records);
      const game = player(page);
      t.equal(await game.open(), 'coins 0');
      await game.addUpTo(1);
      await game.reload();
      t.equal(await game.shown(), 'coins 1', "over the game's own reload");
      await game.addUpTo(2);
      await game.close();
      t.equal(await game.open(1), 'coins 0', 'apart from the other games');
      await page.reload();
      t.equal(await game.open(), 'coins 2', 'over closing it and reloading the report');
      await game.addUpTo(3);
      await game.clear();
      await page.getByRole('button', { name: 'Reload' }).click();
      t.equal(await game.shown(), 'coins 3', "over the window's Reload");
      page.once('dialog', (question) => question.dismiss());
      await page.getByRole('button', { name: 'Start over' }).click();
      t.equal(await game.shown(), 'coins 3', 'and a Start over that is called off');
      await game.clear();
      page.once('dialog', (question) => question.accept());
      await page.getByRole('button', { name: 'Start over' }).click();
      t.equal(await game.shown(), 'coins 0', 'until it is started over');
      t.same(errors, []);
    });
  }

  t.test("a game's own reset wipes it", async (t) => {
    const html = GAMES.localStorage.replace('location.reload()', 'localStorage.clear(); $&');
    const game = player((await openReport(t, browser, [run('a', '', { attempt: { html } })])).page);
    await game.open();
    await game.addUpTo(1);
    await game.reload();
    t.equal(await game.shown(), 'coins 0');
  });

  t.test('Escape closes it, and another tab starts afresh', async (t) => {
    const { page } = await openReport(t, browser, [run('a', '', { attempt: { html: GAMES.localStorage } })]);
    await player(page).open();
    await player(page).addUpTo(1);
    await page.keyboard.press('Escape');
    await page.locator('iframe').waitFor({ state: 'detached' });
    const other = await page.context().newPage();
    await other.goto(page.url());
    t.equal(await player(other).open(), 'coins 0');
  });

  t.test('Back closes it, whatever links the game has followed, and Close leaves no entry behind', async (t) => {
    const { page } = await openReport(t, browser, [run('a', '', { attempt: { html: GAMES.localStorage } })]);
    await player(page).open();
    await player(page).addUpTo(1);
    await page.evaluate(() => history.back());
    await page.locator('iframe').waitFor({ state: 'detached' });
    t.equal(await player(page).open(), 'coins 1');
    await player(page).close();
    await page.waitForFunction(() => history.state === null);
  });

  t.test('the second tap of a double one presses nothing', async (t) => {
    const { page } = await openReport(t, browser, [run('a', '', { attempt: { html: GAMES.localStorage } })]);
    await player(page).open();
    page.on('dialog', () => t.fail('it asked'));
    for (const id of ['reset', 'close']) await page.locator(`#stage-${id}`).dispatchEvent('click', { detail: 2 });
    await player(page).addUpTo(1);
    t.equal(await player(page).shown(), 'coins 1');
  });

  t.test("a game's errors are shown as text, with their lines", async (t) => {
    const html = `<output>ready</output><button onclick="sell()">Sell</button>\n<script>\nfunction sell() {\n  throw new Error('<b>no</b> leaves');\n}\n</script>`;
    const { page } = await openReport(t, browser, [run('a', '', { attempt: { html } })]);
    await player(page).open();
    await player(page).frame.getByText('Sell').click();
    t.equal(await page.locator('#stage-errors summary').textContent(), 'Error: <b>no</b> leaves (line 4)');
    t.match(await page.locator('#stage-errors mark').textContent(), /^4 +throw new Error/);
  });

  t.test('on a phone, a wide game is shrunk to fit, and a drawer beside a narrow one changes nothing', async (t) => {
    const board = '<output style="flex: none; width: 700px">board</output>';
    const pages = [
      `<body style="display: flex; margin: 0">${board}`,
      `<body style="display: flex; margin: 0; justify-content: center; overflow: hidden">${board}`,
      '<output>board</output><nav style="position: absolute; left: 100%; width: 200px">Menu</nav>',
    ];
    const records = pages.map((html, at) => run(`m${at}`, '', { attempt: { html } }));
    const { page } = await openReport(t, browser, records, { viewport: { width: 390, height: 700 } });
    const output = player(page).frame.locator('output');
    for (const at of [0, 1]) {
      await player(page).open(at);
      await until(() => output.evaluate((one) => one.getBoundingClientRect().right <= innerWidth + 1));
      const { x, width } = await page.locator('iframe').boundingBox();
      t.same([x, width].map(Math.round), [0, 390]);
      await player(page).close();
    }
    const widths = [];
    await page.exposeFunction('resized', (width) => widths.push(width));
    await page.evaluate(() =>
      new ResizeObserver(([{ contentRect }]) => resized(contentRect.width)).observe(
        document.querySelector('#stage-glass'),
      ),
    );
    await player(page).open(2);
    await until(() => widths.some((width) => width > 390) && widths.at(-1) === 390);
  });

  t.test('a game reaches neither the report nor the network', async (t) => {
    const contacts = [];
    const tcp = createServer((socket) => contacts.push('tcp') && socket.destroy()).listen(0, '127.0.0.1');
    const udp = createSocket('udp4', () => contacts.push('udp')).bind(0, '127.0.0.1');
    await Promise.all([once(tcp, 'listening'), once(udp, 'listening')]);
    t.teardown(() => [tcp, udp].map((server) => server.close()));
    const url = `http://127.0.0.1:${tcp.address().port}/`;
    const html = `<link rel="preconnect" href="${url}"><link rel="prefetch" href="${url}"><link rel="stylesheet" href="${url}">
<style>body { background: url(${url}) }</style>
<img src="${url}"><script src="${url}"></script><iframe src="${url}"></iframe><video src="${url}"></video>
<a href="${url}">Link</a><form action="${url}"><button>Send</button></form><output></output>
<button id="leave" onclick="location.href = '${url}'">Leave</button>
<script>
  const assembled = ['http', '//127.0.0.1:${tcp.address().port}/'].join(':');
  new Image().src = assembled;
  const settled = (target) => new Promise((done, fail) => { target.onopen = done; target.onerror = fail; });
  const tries = [
    () => top.document.title, () => fetch(assembled, { mode: 'no-cors' }), () => import(assembled), () => open(assembled).name,
    () => settled(new WebSocket('${url.replace('http', 'ws')}')), () => settled(new EventSource(assembled)),
    () => new RTCPeerConnection({ iceServers: [{ urls: 'stun:127.0.0.1:${udp.address().port}' }] }),
  ];
  navigator.sendBeacon(assembled);
  Promise.allSettled(tries.map(async (attempt) => attempt())).then((results) => {
    document.querySelector('output').textContent = [...new Set(results.map(({ status }) => status))];
  });
</script>`;
    // Only an ordinary profile connects ahead of need. A throwaway one would hide that.
    const profile = await chromium.launchPersistentContext('', { executablePath: findProgram('chromium') });
    const { page } = await openReport(t, { newContext: () => profile }, [run('a', '', { attempt: { html } })]);
    const game = player(page);
    t.equal(await game.open(), 'rejected');
    for (const control of ['Link', 'Send']) await game.frame.getByText(control).click({ noWaitAfter: true });
    t.equal(await game.shown(), 'rejected', 'the game is still there');
    await game.frame.getByText('Leave').click({ noWaitAfter: true });
    await game.close();
    t.same(contacts, []);
  });
});
