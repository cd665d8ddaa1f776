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
    more: `pick.remove(); new Worker(URL.createObjectURL(new Blob(['setInterval(() => postMessage(1), 500)']))).onmessage = () => { s.coins += s.power; draw(); }`,
  }),
  'blocked-fetch': clicker({ more: 'fetch("/prices.json"); fetch("/news").catch(console.error)' }),
  'shop-on-hover': clicker({
    html: '<style>#buy { display: none } body:hover #buy { display: inline }</style><p>Coins: <b id="coins"></b></p>',
  }),
  'javascript-links': clicker({
    html: '<p>Coins: <b id="coins"></b></p><a href="javascript:pick.click()">Gather</a> <a href="javascript:buy.click()">Hire</a><p hidden>',
  }),
  'wants-trusted-events': clicker({
    more: 'const earn = pick.onclick; pick.onclick = (event) => event.isTrusted && earn()',
  }),
  'held-for-a-second': clicker({
    more: 'const earn = pick.onclick; pick.onclick = null; let timer; pick.onpointerdown = () => { timer = setTimeout(() => { s.coins += 4; earn(); }, 1000); }; onpointerup = () => clearTimeout(timer)',
  }),
  'played-by-keys': clicker({
    html: '<p>Coins: <b id="coins"></b></p><p>Press P to pick and G to buy gloves</p>',
    more: 'pick.hidden = buy.hidden = true; onkeydown = ({ code }) => ({ KeyP: pick, KeyG: buy })[code]?.onclick()',
  }),
  'dragged-and-dropped': clicker({
    html: '<p>Coins: <b id="coins"></b></p><div draggable="true">Leaf</div><div id="basket">Basket</div>',
    more: 'pick.hidden = true; basket.ondragover = () => false; basket.ondrop = () => pick.onclick()',
  }),
  'typed-commands': clicker({
    html: '<p>Coins: <b id="coins"></b></p><p>Commands: pick, hire</p><form id="form"><input id="line"></form>',
    more: 'pick.hidden = buy.hidden = true; form.onsubmit = () => { ({ pick, hire: buy })[line.value]?.onclick(); line.value = ""; return false; }',
  }),
  'price-apart': clicker({
    html: '<p>Acorns: <b id="coins"></b></p><p>Power: <b id="power"></b></p><p>Next: <b id="next"></b></p><p id="shop"></p>',
    show: 'coins.textContent = s.coins; power.textContent = s.power; next.textContent = s.price',
    more: 'Object.defineProperty(buy, "textContent", { set() {} }); buy.replaceChildren("Gloves")',
  }),
  'column-of-digits': clicker({
    html: '<div>Coins<br>Luck<br>Rank</div><div><div id="coins"></div><div>1</div><div>0</div></div>',
  }),
  'row-of-digits': clicker({
    html: '<p>Coins, luck and rank</p><div style="display: flex; justify-content: space-between"><div id="coins"></div><div>1</div><div>0</div></div>',
  }),
  'growing-log': clicker({
    html: '<p>Coins: <b id="coins"></b></p><div id="log" style="height: 80px; overflow: auto"></div>',
    more: 'pick.addEventListener("click", () => log.insertAdjacentHTML("afterbegin", "<p>You now have " + s.coins + " coins.</p>".repeat(5)))',
  }),
  'combo-wears-off': clicker({
    html: '<p><b id="coins"></b></p><p>A pick is <b id="combo">1</b> coins</p><button>Barn (900 coins)</button><button>Mill (800 coins)</button>',
    more: 'pick.addEventListener("click", () => combo.textContent++); setInterval(() => combo.textContent = 1, 1700)',
  }),
  'shows-first-prices': clicker({
    html: '<p>Coins: <b id="coins"></b></p><p>Power: <b id="power"></b></p><p>Gloves cost <b id="cost">20</b> <button onclick="buy.click()">Buy</button></p>',
    show: 'coins.textContent = s.coins; power.textContent = s.power',
    bought: 'cost.textContent = s.price *= 2',
    more: 'buy.hidden = true',
  }),
  'div-says-disabled': clicker({
    html: '<p>Coins: <b id="coins"></b></p><div id="card" onclick="buy.onclick()">Gloves for 20 coins</div>',
    bought: 'card.textContent = "Gloves for " + (s.price *= 2) + " coins"',
    more: 'buy.hidden = card.disabled = true; setInterval(() => card.disabled = s.coins < s.price, 100)',
  }),
  'rewrites-its-address': clicker({ more: 'history.replaceState(null, "", "/garden/plot/1?from=here")' }),
  'eases-behind-tabs': clicker({
    html: `<p>Beans: <b id="coins">0</b> Golden beans: <b>0</b></p><nav></nav><div id="page"></div>`,
    show: '',
    load: '(JSON.parse(localStorage.save ?? "null") ?? { coins: 0, price: 45, power: 1 })',
    more: `let shown = s.coins;
      setInterval(() => coins.textContent = Math.floor(shown += (s.coins - shown) / 20), 100);
      for (const name of 'Brew Shop Help About News Feats Story Tips Thanks Rules Legal Music Links Fans'.split(' ')) {
        const tab = document.querySelector('nav').appendChild(document.createElement('button'));
        tab.textContent = name;
        tab.onclick = () => {
          pick.hidden = name !== 'Brew';
          buy.hidden = name !== 'Shop';
          page.innerHTML = pick.hidden && buy.hidden ? '<p id="' + name + '" onclick="this.remove()">Hide ' + name : '';
        };
      }
      pick.hidden = buy.hidden = true;`,
  }),
  'banner-tucked-away': clicker({
    html: '<p style="margin-top: -60px; height: 30px">Day 1</p><p style="margin-top: 60px">Coins: <b id="coins"></b></p>',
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
  'turns-nan': clicker({
    html: '<p>Coins: <b id="coins"></b></p><p>Gold picked: <b id="picked">0</b></p>',
    more: 'pick.onclick = () => { s.coins += s.powr; picked.textContent++; draw(); }',
  }),
  'throws-only-in-the-search': clicker({
    more: 'buy.onclick = null; onkeydown = ({ key }) => key === "j" && missing()',
  }),
  'upgrades-do-nothing': clicker({ bought: 's.price *= 2; s.power--' }),
  'forgets-upgrades': clicker({
    load: '(localStorage.save ? { coins: JSON.parse(localStorage.save).coins, price: 20, power: 1 } : null)',
  }),
  'forgets-their-effect': clicker({
    load: '(localStorage.save ? { ...JSON.parse(localStorage.save), power: 1 } : null)',
  }),
  'shows-undefined': clicker({ more: 'document.body.append("Weather: " + s.weather)' }),
  'white-on-white': clicker({ html: '<p>Coins: <b id="coins"></b></p><p style="color: #fff">Pick leaves</p>' }),
  'centred-past-the-top': clicker({
    html: '<body style="height: 100vh; display: flex; align-items: center"><div style="height: 1200px">Coins: <b id="coins"></b></div>',
  }),
  'dialog-never-closes': clicker({
    html: '<p>Coins: <b id="coins"></b></p><div style="position: fixed; inset: 0; background: #eee"><button onclick="parentNode.className = \'hidden\'">Play</button></div>',
  }),
  'covered-control': clicker({
    html: '<p>Coins: <b id="coins"></b></p><button onclick="draw()">Help</button><footer style="position: relative; margin-top: -30px; height: 30px"></footer>',
  }),
};

t.test('rules', needs('chromium'), async (t) => {
  const games = { ...WORKING, ...BROKEN };
  const cwd = scratch(t, Object.fromEntries(Object.entries(games).map(([name, html]) => [`${name}.html`, html])));
  const files = Object.keys(games).map((name) => `${name}.html`);
  const { stdout } = await tool('bench-verify-html', ['--player', 'idle', '--timeout', '10m', ...files], { cwd });
  const troubles = Object.fromEntries(
    fromJsonLines(stdout).map(({ model, checks }) => [
      model,
      checks.filter(({ status, advisory }) => (advisory ? status === 'fail' : status !== 'pass')).map(({ id }) => id),
    ]),
  );
  t.strictSame(troubles, {
    ...Object.fromEntries(Object.keys(WORKING).map((name) => [name, []])),
    'blocked-fetch': ['self-contained'],
    rebuilt: ['keeps-clicks'],
    'gift-only': ['earns-coins', 'sells-upgrade', 'still-moving', 'upgrades-work'],
    'turns-nan': ['earns-coins', 'sells-upgrade', 'still-moving', 'keeps-coins', 'upgrades-work', 'looks-right'],
    'throws-only-in-the-search': ['sells-upgrade', 'no-errors', 'upgrades-work'],
    'upgrades-do-nothing': ['upgrades-work'],
    'forgets-upgrades': ['keeps-progress'],
    'forgets-their-effect': ['keeps-progress'],
    'shows-undefined': ['looks-right'],
    'white-on-white': ['looks-right'],
    'covered-control': ['looks-right'],
    'centred-past-the-top': ['looks-right'],
    'dialog-never-closes': ['earns-coins', 'sells-upgrade', 'still-moving', 'upgrades-work', 'looks-right'],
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
