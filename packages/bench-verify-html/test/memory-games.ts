// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are the code of pages
// Small memory games that each lean on one rule of the player. Each option replaces one part of a correct Flip Match.
const FLIP = `.card { position: relative; transform-style: preserve-3d; transition: transform .3s }
  .up { transform: rotateY(180deg) }
  .card > * { position: absolute; inset: 0; backface-visibility: hidden; background: #357 }
  .card > .face { transform: rotateY(180deg); background: #222 }`;
const EASED = '.card { background: #357; transition: transform .3s } .up { transform: scale(1.05) }';

export const game = ({
  css = FLIP,
  inside = '`<div>?</div><div class="face">${label}</div>`',
  paint = '',
  labels = '[..."AABBCCDD"]',
  equal = 'deck[a] === deck[b]',
  refuse = 'open.length === 2 || open.includes(at) || done.has(at)',
  pause = 600,
  back = 'open = []; draw()',
  count = 'moves++',
  won = 'done.size === deck.length',
  win = 'overlay.className = "on"; said.textContent = `You won in ${moves} moves`',
  overlay = '#overlay { display: none } #overlay.on { display: block }',
  reset = 'moves = 0; overlay.className = ""',
  shuffle = 'deck.sort(() => Math.random() - 0.5)',
  start = 'deal()',
  html = '',
  more = '',
} = {}) => `<!doctype html><meta charset="utf-8"><title>Memory game</title><style>
  body { background: #111; color: #eee } #grid { display: grid; grid-template-columns: repeat(4, 80px); gap: 8px }
  .card { height: 90px; cursor: pointer } #overlay { position: fixed; inset: 0; background: #000c } ${overlay} ${css}</style>
  <p id="score">Moves: 0</p><div id="grid"></div>${html}
  <div id="overlay"><p id="said"></p><button id="again">New Game</button></div><script>(() => {
  const [grid, overlay, said, score, again] = ['grid', 'overlay', 'said', 'score', 'again'].map((id) => document.getElementById(id));
  let deck, open, done, moves = 0;
  const isUp = (at) => open.includes(at) || done.has(at);
  function build() { grid.innerHTML = deck.map((label, at) => \`<div class="card" data-at="\${at}" data-label="\${label}">\${${inside}}</div>\`).join(''); }
  function deal() { deck = ${labels}; ${shuffle}; open = []; done = new Set(); ${reset}; build(); draw(); }
  function draw() {
    for (const card of [...grid.children]) {
      const at = Number(card.dataset.at), up = isUp(at), label = deck[at];
      card.classList.toggle('up', up); card.classList.toggle('done', done.has(at)); ${paint};
    }
    score.textContent = 'Moves: ' + moves;
  }
  grid.onclick = ({ target }) => {
    const at = Number(target.closest('.card')?.dataset.at);
    if (Number.isNaN(at) || ${refuse}) return;
    open.push(at);
    if (open.length === 2) {
      const [a, b] = open; ${count};
      if (${equal}) { done.add(a).add(b); open = []; if (${won}) { ${win}; } }
      else setTimeout(() => { ${back}; }, ${pause});
    }
    draw();
  };
  again.onclick = deal; ${start}; ${more}
})()</script>`;

const inserted = { css: EASED, inside: '""', paint: 'card.textContent = up ? label : "?"' };
const picture = (text) =>
  `"data:image/svg+xml," + encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg"><text y="20">' + ${text} + '</text></svg>')`;

/** They meet the Flip Match suite. */
export const FLIP_MATCHES = {
  'in-cells': game({
    css: `${FLIP} .cell > .card { width: 100% }`,
  })
    .replace(
      /<div class="card" (.*?)<\/div>`\)\.join/,
      '<div class="cell"><button class="card" $1</button></div>`).join',
    )
    .replace('[...grid.children]', 'grid.querySelectorAll(".card")'),
  'turned-in-space': game(),
  'inserted-text': game(inserted),
  'drawn-by-after': game({ css: `${EASED} .up::after { content: attr(data-label) }`, inside: '""' }),
  'transparent-ink': game({ css: `${EASED} .card { color: transparent } .up { color: #fff }`, inside: 'label' }),
  'ink-like-its-ground': game({ css: `${EASED} .card { color: #357 } .up { color: #fff }`, inside: 'label' }),
  'no-font-size': game({ css: `${EASED} .card { font-size: 0 } .up { font-size: 30px }`, inside: 'label' }),
  'icon-font': game({
    css: `${EASED} .card { font-size: 0 } .up { font-size: 30px } i::before { content: attr(class) }`,
    inside: '`<i class="${label}"></i>`',
  }),
  'under-a-cover': game({
    css: `.card { position: relative } .card::after { content: ""; position: absolute; inset: 0; background: #357; transition: opacity .2s }
      .up::after { opacity: 0 }`,
    inside: 'label',
  }),
  'rebuilt-on-every-press': game({
    css: '.card { background: #357 } .up { animation: turn .3s } @keyframes turn { from { transform: scaleX(0) } }',
    inside: '""',
    paint: 'const copy = card.cloneNode(); copy.textContent = up ? label : ""; card.replaceWith(copy)',
  }),
  'face-comes-half-way': game({ ...inserted, paint: 'setTimeout(() => (card.textContent = up ? label : "?"), 150)' }),
  'faded-overlay': game({
    overlay:
      '#overlay { opacity: 0; pointer-events: none; transition: opacity .4s } #overlay.on { opacity: 1; pointer-events: auto }',
    more: 'said.textContent = "You won in 0 moves"',
  }),
  'late-dialog': game({
    html: '<dialog><p></p><form method="dialog"><button>New Game</button></form></dialog>',
    win: 'setTimeout(() => { box.firstChild.textContent = `You won in ${moves} moves`; box.showModal(); }, 900)',
    more: 'const box = document.querySelector("dialog"); box.onclose = deal',
  }),
};

/** They work, though they are no Flip Match. */
export const OTHER_GAMES = {
  'big-and-slow': game({ labels: '[..."AABBCCDDEEFFGGHHIIJJ"]', pause: 2500 }),
  'two-pairs': game({ labels: '[..."AABB"]' }),
  'alert-then-deals': game({ win: 'setTimeout(() => { alert("Gewonnen!"); deal(); }, 300)' }),
  'reloads-itself': game({ more: 'again.onclick = () => location.reload()' }),
  'words-and-translations': game({
    labels: '[..."AaBbCcDd"]',
    equal: 'deck[a].toLowerCase() === deck[b].toLowerCase()',
  }),
  colours: game({
    ...inserted,
    labels: '["red", "blue", "gold", "teal"].flatMap((name) => [name, name])',
    paint: 'card.style.backgroundColor = up ? label : ""',
  }),
  pictures: game({
    ...inserted,
    inside: '"<img width=80 height=90>"',
    paint: `card.firstChild.src = ${picture('(up ? label : "?")')}`,
  }),
  'pairs-vanish': game({ css: `${FLIP} .done { visibility: hidden }` }),
  'start-screen-and-preview': game({
    html: '<button id="go">Start</button>',
    start:
      'document.getElementById("go").onclick = ({ target }) => { target.remove(); deal(); done = new Set(deck.keys()); draw(); setTimeout(() => { done = new Set(); draw(); }, 3000); }',
  }),
  'waits-for-the-next-press': game({
    back: '',
    refuse: 'done.has(at) || (open.length === 2 ? !(open = []) : open.includes(at))',
  }),
  'reads-the-target': game({
    ...inserted,
    inside: '"<b></b>"',
    paint: 'card.style.color = up ? "" : "transparent"; card.title ||= (card.append(label), " ")',
    refuse: '!target.dataset.at || open.length === 2 || open.includes(at) || done.has(at)',
  }),
  'idle-words-in-a-font': game({
    html: '<!--  .fa-money .fa-upgrade .fa-sellsy .fa-buysellads .fa-idle -->',
  }),
  'bare-bones': game({ win: '', more: 'score.remove(); overlay.remove()' }).replace(/New Game/, ''),
};

/** Each with the scored checks that it fails under the suite, and their evidence. */
const SAME_ORDER = {
  'starts-face-down': /is not shuffled: 4 loads had the same order$/,
  'new-game-reshuffles': /in the same order$/,
};

export const BROKEN = {
  'two-sided': [
    game({ css: FLIP.replace('backface-visibility: hidden;', '') }),
    { 'starts-face-down': /^8 of 8 cards show their faces/ },
    'and more',
  ],
  'flat-card': [
    game({ css: FLIP.replace('transform-style: preserve-3d;', '') }),
    { 'matches-stay': /^a turned card does not show its face$/ },
    'and more',
  ],
  'overlay-always-on': [
    game({ overlay: '', more: 'said.textContent = "You won!"' }),
    { 'matches-stay': /^the cards are covered by "You won! New Game"; its one control was tried/ },
    'and more',
  ],
  'crashes-on-load': [
    game({ start: 'dael()' }),
    { 'starts-face-down': /^stopped on load: ReferenceError: dael/ },
    'and more',
  ],
  'pairs-turn-back': [
    game({ equal: 'false' }),
    { 'matches-stay': /^(\w) and \1 turned back, though they are equal$/ },
    'and more',
  ],
  'never-turns-back': [game({ equal: 'true' }), { 'mismatch-flips-back': /^\w and \w did not turn back$/ }, 'and more'],
  // Opacity flattens the card, so a browser shows its back again.
  'faded-flat': [
    game({ css: `${FLIP} .done { opacity: .6 }` }),
    { 'matches-stay': /did not stay on show once matched$/ },
  ],
  'twelve-cards': [game({ labels: '[..."AABBCCDDEEFF"]' }), { 'starts-face-down': /^there are 12 cards, not 8$/ }],
  'too-quick': [game({ pause: 400 }), { 'mismatch-flips-back': /after 400 ms, not after 600 ms$/ }],
  'third-card': [
    game({ refuse: 'open.includes(at) || done.has(at)' }),
    { 'blocks-third-card': /^a third card turned/ },
  ],
  'matches-itself': [
    game({ refuse: 'open.length === 2 || done.has(at)' }),
    { 'ignores-same-card': /counted as a move$/ },
  ],
  'counts-flips': [game({ count: 'moves += 2' }), { 'counts-moves': /^every flip is counted/ }],
  'win-miscounts': [
    game({ win: 'overlay.className = "on"; said.textContent = `You won in ${moves + 1} moves`' }),
    { 'counts-moves': /^the win says/ },
  ],
  'wins-early': [game({ won: 'done.size >= 6' }), { 'wins-only-at-end': /came after 3 of 4 pairs$/ }],
  'keeps-count': [
    game({ reset: 'overlay.className = ""' }),
    { 'new-game-resets': /^the count is \d+ after "New Game"$/ },
  ],
  'keeps-overlay': [
    game({ reset: 'moves = 0' }),
    { 'new-game-resets': /is still on show after "New Game"$/ },
    'and more',
  ],
  'same-order': [game({ labels: '[..."ABCDBADC"]', shuffle: '' }), SAME_ORDER, 'and more'],
  unshuffled: [game({ shuffle: '' }), SAME_ORDER, 'and more'],
  leaks: [game({ more: 'window.state = {}' }), { 'no-globals': /^added state to window$/ }],
};
