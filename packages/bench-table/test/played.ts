import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromJsonLines, root, scratch, tool } from '@benchpipe/testing';

/** A clicker with luck, a clock and a balance written for the locale. `change` edits its script. */
export const clicker = (change = (script) => script) => `<!doctype html><title>Tea Garden</title>
<p>Coins: <b id="coins"></b></p><button id="pick">Pick and sell</button><button id="buy"></button>
<script>${change(`
  const s = JSON.parse(localStorage.save ?? 'null') ?? { coins: 0, price: 200, power: 1 };
  const draw = () => {
    coins.textContent = s.coins.toLocaleString();
    buy.textContent = 'Upgrade: ' + s.price + ' coins';
    localStorage.save = JSON.stringify(s);
  };
  pick.onclick = () => { s.coins += s.power * Math.ceil(Math.random() * 20) + new Date().getHours(); draw(); };
  buy.onclick = () => { if (s.coins >= s.price) { s.coins -= s.price; s.price *= 3; s.power++; draw(); } };
  draw();
`)}</script>`;

export const corpusGame = (name) => readFileSync(join(root, 'corpus', name), 'utf8');

/** The records of these pages, played for real. */
export async function played(t, pages, suite = 'tea-garden') {
  const files = Object.fromEntries(Object.entries(pages).map(([name, html]) => [`${name}.html`, html]));
  const args = ['--suite', suite, '--no-fail', '--timeout', '10m', ...Object.keys(files)];
  const records = fromJsonLines((await tool('bench-verify-html', args, { cwd: scratch(t, files) })).stdout);
  return Object.fromEntries(records.map((record) => [record.model, record]));
}
