// jsdom and happy-dom give Chromium's verdict, or say why they cannot.
import { fromJsonLines, scratch, tool } from '@benchpipe/testing';
import { missesOf, unpackCorpus } from '@benchpipe/testing/corpus';
import t from 'tap';
import { PEAKS, page, smoke } from './pages.ts';

const REMEDY = /; use --engine chromium$/;
const LEAST_DECIDED = 0.85;
const EVIDENCE = {
  'a6-x.html': ['earns-coins', /^an invisible element covers every control/],
  'b5-y.html': ['earns-coins', /^stopped on load: SyntaxError: .* \(line \d+\)/],
  'b6-x.html': [
    'no-errors',
    /unhandled rejection: TypeError: from.getBoundingClientRect is not a function \(line 89\)$/,
  ],
  'c8-x.html': ['no-errors', /^on load: ReferenceError: GRID_SIDE is not defined \(line 79\)/],
};

const cover = (css) => page('', `<div style="${css}"></div>`);
const onPress = (code) => page(`document.querySelector('button').onclick = (event) => { ${code} };`);

/** Pages, and the checks that do not pass on each. */
const PAGES = {
  'canvas.html': ['<canvas onclick="0"></canvas>', [/^reacts: the page is played on a canvas, which \S+ cannot draw/]],
  'points.html': [
    onPress('if (event.offsetX > 500) document.body.append("far")'),
    [/^reacts: the page measures where things are/],
  ],
  'transition.html': [
    page('const button = document.querySelector("button"); button.onclick = null; button.ontransitionend = () => {};'),
    [/^reacts: the page waits for CSS transitions/],
  ],
  'lacking.html': [
    page('if (!(navigator.locks.request instanceof LockManager)) throw new Error("no locks")'),
    [/^loads: the page uses navigator.locks, which \S+ lacks/, /^no-errors: the page uses navigator.locks/],
  ],
  'typo.html': [
    onPress('document.body.apend("a")'),
    [/^reacts: nothing changed/, /^no-errors: at 1 s: TypeError: document.body.apend is not a function \(line 1\)$/],
  ],
  'handler.html': [
    '<p>a</p>\n\n<button onclick="sell()">b</button>',
    [/^reacts: nothing changed/, /sell is not defined \(line 3\)$/],
  ],
  'module.html': [
    `${page()}\r\n<script type="module">\rconst a = 1;\r\na = 2;</script>`,
    [/^loads: .*Assignment to constant variable. \(line 4\)$/, /^no-errors/],
  ],
  'unparsed.html': [
    `${page()}\n<script type="module">\nexport const a = 1;\nlet b = ;</script>`,
    [/^loads: .*SyntaxError: Unexpected token ';' \(line 4\)$/, /^no-errors/],
  ],
  'covered.html': [
    cover('position: fixed; inset: 0'),
    [/^reacts: it has no control that can be pressed, and nothing moves$/],
  ],
  'pulled-over.html': [
    cover('position: relative; margin-top: -40px; height: 60px'),
    [/^reacts: the page puts controls out of reach/],
  ],
  'pushed-away.html': [
    page('', '<style>body { position: relative; left: -3000px }</style>'),
    [/^reacts: the page puts controls out of reach/],
  ],
  'spinner.html': [
    '<style>p::after { content: "o"; animation: spin 1s infinite } @keyframes spin { to { opacity: 0 } }</style><p>Wait</p>',
    [/^reacts: the page steers an animation/],
  ],
  'backdrop.html': [cover('position: fixed; inset: 0; z-index: -1'), []],
  'see-through.html': [cover('position: fixed; inset: 0; pointer-events: none'), []],
  'slid-away.html': [cover('position: fixed; inset: 0; transform: translateY(100%)'), []],
  'modal.html': [
    page('document.querySelector("dialog").showModal()', '<dialog>Wait</dialog>'),
    [/^reacts: it has no control/],
  ],
  'inert.html': [page('document.body.inert = true'), [/^reacts: it has no control/]],
  'unused-picture.html': [
    page('', '<style>.none { background: url(a.png) }</style><template><img src="b.png"></template>'),
    [],
  ],
  'pictures.html': [
    page(
      'new Image().src = "e.png"',
      '<style>@import "a.css"; button { background: url(b.png) }</style><img src="c.png"><iframe src="d.html"></iframe><link rel="stylesheet" href="f.css"><script src="g.js"></script>',
    ),
    [/^self-contained: requested a.css and 6 more$/],
  ],
};

for (const engine of ['jsdom', 'happy-dom']) {
  t.test(`${engine} decides most of the corpus, and none of it wrongly`, async (t) => {
    // A broken game is played several times over, so only a few are here. The benchmark plays them all.
    const labels = unpackCorpus('idle', scratch(t)).filter(({ name, fault }) => !fault || name in EVIDENCE);
    const flags = ['--suite', 'tea-garden', '--no-advisory', '--engine', engine, '--timeout', '10m'];
    const records = fromJsonLines(
      (await tool('bench-verify-html', [...flags, ...labels.map(({ path }) => path)])).stdout,
    );
    let undecided = 0;
    for (const label of labels) {
      const { checks, metrics } = records.find(({ source }) => source === label.path);
      const misses = missesOf(label, checks);
      undecided += misses.length;
      t.same(
        misses.filter(({ status, evidence }) => status !== 'unknown' || !REMEDY.test(evidence)),
        [],
        label.name,
      );
      if (!label.fault && misses.length === 0) t.equal(metrics.coinsStart, label.start_coins);
      if (label.name in PEAKS) t.equal(metrics.coinsPeak, PEAKS[label.name]);
      const [id, evidence] = EVIDENCE[label.name] ?? [];
      if (id) t.match(checks.find((check) => check.id === id).evidence, evidence);
    }
    const labelled = labels.flatMap(({ expect }) => Object.values(expect)).filter((value) => value !== null).length;
    t.ok(1 - undecided / labelled >= LEAST_DECIDED, `${undecided} of ${labelled} checks are unknown`);
  });

  t.test(`${engine} tells a page's faults from its own blindness`, async (t) => {
    const cwd = scratch(t, Object.fromEntries(Object.entries(PAGES).map(([name, [html]]) => [name, html])));
    const { failures, checks } = await smoke(engine, Object.keys(PAGES), { cwd });
    for (const [name, [, expected]] of Object.entries(PAGES)) {
      t.match({ count: failures[name].length, list: failures[name] }, { count: expected.length, list: expected }, name);
      const mislabelled = Object.values(checks[name]).filter(
        ({ status, evidence }) => REMEDY.test(evidence) !== (status === 'unknown'),
      );
      t.same(mislabelled, []);
    }
  });
}
