// Gardens whose one upgrade is still shown after the reload, with its effect or without.
import { fromJsonLines, needs, scratch, tool } from '@benchpipe/testing';
import t from 'tap';

/** `level` is what the upgrade does, and `s.level` what the page shows of it. */
const garden = ({
  ripening = '4000',
  leaves = '2',
  price = '2',
  load = 'level = s.level',
  harvest = "'Harvest'",
  more = '',
} = {}) => `<!doctype html><meta charset="utf-8"><p>Coins: <b id="coins"></b></p><p>Leaves: <b id="stock"></b></p>
  <div id="field"><button></button><button></button><button></button><button></button></div>
  <p><button id="sell">Sell leaves</button></p><p><button id="buy"></button></p><script>
  const s = JSON.parse(localStorage.save ?? 'null') ?? { coins: 0, leaves: 0, level: 0, plots: [0, 0, 0, 0] };
  const opened = Date.now(), cost = () => 20 * 2 ** s.level, isRipe = (due) => due && due <= Date.now();
  let level = 0;
  ${load};
  function draw() {
    coins.textContent = s.coins; stock.textContent = s.leaves; buy.textContent = 'Upgrade (' + cost() + ' coins)';
    s.plots.forEach((due, at) => field.children[at].textContent =
      !due ? 'Plant' : isRipe(due) ? ${harvest} : 'Growing ' + Math.ceil((due - Date.now()) / 1000) + 's');
    localStorage.save = JSON.stringify(s);
  }
  function tend(at) {
    if (!s.plots[at]) s.plots[at] = Date.now() + ${ripening};
    else if (isRipe(s.plots[at])) { s.plots[at] = 0; s.leaves += ${leaves}; }
    draw();
  }
  s.plots.forEach((_, at) => field.children[at].onclick = () => tend(at));
  sell.onclick = () => { s.coins += Math.round(s.leaves * (${price})); s.leaves = 0; draw(); };
  buy.onclick = () => { if (s.coins >= cost()) { s.coins -= cost(); level = ++s.level; } draw(); };
  draw(); setInterval(draw, 100); ${more}</script>`;

const EFFECTS = {
  ripening: { ripening: '6000 * 0.7 ** level' },
  'lucky-yield': { leaves: '2 + Math.floor(2 * Math.random()) + 2 * level' },
  // Two kinds of plot yield leaves. The kind that never forgets its upgrade ripens first after the reload.
  'second-yield': {
    ripening: '(at < 2 ? 1000 : 4000)',
    leaves: '2 + (at < 2 ? s.level : 2 * level)',
    harvest: "(at < 2 ? 'Pick' : 'Harvest')",
    more: 'if (s.level) { s.plots.fill(opened + 4000, 2); draw(); }',
  },
  price: { price: '2 + level' },
  picker: {
    more: 'setInterval(() => { const at = s.plots.findIndex(isRipe); if (level && at >= 0) { tend(at); tend(at); } }, 700)',
  },
  income: { more: 'setInterval(() => s.coins += 2 * level, 1000)' },
};

/** Each is better at the end of play than after the reload, and no upgrade has a part in that. */
const SPELLS = {
  'rain-comes-and-goes': { ripening: '(Math.floor((Date.now() - opened) / 25000) % 2 ? 2000 : 5000)' },
  'market-climbs': { price: '2 + (Date.now() - opened) / 30000' },
  'late-boost': { leaves: '(Date.now() - opened > 85000 ? 6 : 2)' },
};

t.test('keeps-progress follows what an upgrade does', needs('chromium'), async (t) => {
  const games = {
    'spoils-plantings': garden({ load: 's.plots = s.plots.map((due) => due && "at " + due)' }),
  };
  for (const [name, parts] of Object.entries({ ...EFFECTS, ...SPELLS })) games[name] = garden(parts);
  for (const [name, parts] of Object.entries(EFFECTS)) games[`forgets-${name}`] = garden({ ...parts, load: '' });
  const files = Object.fromEntries(Object.entries(games).map(([name, html]) => [`${name}.html`, html]));
  const args = ['--player', 'idle', '--timeout', '10m', ...Object.keys(files)];
  const { stdout } = await tool('bench-verify-html', args, { cwd: scratch(t, files) });
  const verdicts = Object.fromEntries(
    fromJsonLines(stdout).map(({ model, checks }) => {
      const { status, evidence } = checks.find(({ id }) => id === 'keeps-progress');
      return [model, status === 'fail' ? evidence : status];
    }),
  );
  t.match(verdicts, {
    ...Object.fromEntries(Object.keys({ ...EFFECTS, ...SPELLS }).map((name) => [name, /^pass$/])),
    'forgets-ripening': /the time to ripen went from [\d.]+ s back to (5\.9|6|6\.1) s/,
    'forgets-lucky-yield': /the yield of Leaves went from \d+ back to [23]$/,
    'forgets-second-yield': /reload, the yield of Leaves went from \d+ back to 2$/,
    'forgets-price': /the price of Leaves went from \d+ back to 2$/,
    'forgets-picker': /the income of Leaves went from some back to none/,
    'forgets-income': /the income went from some back to none/,
    'spoils-plantings': /"Growing.*" shows NaN/,
  });
});
