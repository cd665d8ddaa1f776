// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are the code of pages
import { join } from 'node:path';
import { needs, scratch } from '@benchpipe/testing';
import t from 'tap';
import { checkOf, ENGINES, faultsOf, needsOf, play, verify } from './variants.ts';

const MARKUP = `<!doctype html><meta charset="utf-8"><title>Reaction</title><style>
  #pad { height: 300px; background: #335; transition: background .2s } #pad.wait { background: #c33 } #pad.go { background: #2b5 }
  </style><div id="pad">Click to start</div><button id="again" hidden>Play again</button>`;

/** The script of a correct Reaction Tap. Each option replaces one part of it. */
const script = ({
  pause = '1000 + Math.random() * 2000',
  waiting = 'show("wait", "Wait for green")',
  signal = 'show("go", "Click!")',
  from = 'from = performance.now()',
  result = 'show("", `${Math.round(ms)} ms`); again.hidden = false',
  wire = 'pad.onpointerdown = tap; again.onclick = start',
} = {}) => `let state = 'idle', timer, from;
  function show(name, text) { pad.className = name; pad.textContent = text; }
  function start() { state = 'wait'; again.hidden = true; ${waiting}; timer = setTimeout(() => { state = 'go'; ${signal}; ${from}; }, ${pause}); }
  function tap() {
    if (state === 'idle') start();
    else if (state === 'wait') { clearTimeout(timer); state = 'done'; show('', 'Too soon'); again.hidden = false; }
    else if (state === 'go') { const ms = performance.now() - from; state = 'done'; ${result}; }
  }
  ${wire};`;
const game = (options) => `${MARKUP}<script>${script(options)}</script>`;
const countUpTo = (time) =>
  `let n = 0; const count = setInterval(() => { n = Math.min(n + 10, ${time}); show("", Math.round(n) + " ms");
    if (n === ${time}) { clearInterval(count); again.hidden = false; } }, 20)`;

const REACTION_TAPS = {
  'counts-up': game({ result: countUpTo('ms') }),
  plain: game(),
  'starts-by-itself': game({
    wire: 'document.body.onclick = ({ target }) => (target === again ? start() : tap()); start()',
  }),
  'back-to-the-title': game({
    wire: 'pad.onclick = tap; again.onclick = () => { state = "idle"; again.hidden = true; show("", "Click to start"); }',
  }),
  'reloads-itself': game({ wire: 'pad.onclick = tap; again.onclick = () => location.reload()' }),
  'stacked-panels': `${MARKUP}<style>#pad, #green { position: absolute; inset: 0; height: auto } #green { background: lime }
    #pad, #again { z-index: 1 } #again { position: fixed } #pad.go { z-index: -1 }</style><div id="green">Now</div>
    <script>${script({ signal: 'pad.className = "go"', wire: 'pad.onclick = green.onclick = tap; again.onclick = start' })}</script>`,
  'button-in-a-button': game({
    wire: 'pad.onclick = tap; again.onclick = start; const outer = document.createElement("button"); outer.style.padding = "0 200px 0 0"; again.before(outer); outer.append(again)',
  }),
  'no-words': game({ waiting: 'show("wait", "")', signal: 'show("go", "")' }),
  'after-a-countdown': game({
    waiting: 'show("wait", "Get ready"); setTimeout(() => show("wait", "Steady"), 1500)',
    pause: '2500 + Math.random() * 2000',
  }),
};

const OTHER_GAMES = {
  'green-only-at-first': game({
    waiting: 'show("", ""); pad.style.background = "gray"',
    signal: 'pad.style.background = from ? "blue" : "lime"',
  }),
  'blue-after-long': game({
    pause: '4000 + Math.random() * 6000',
    signal: 'pad.style.background = "blue"',
    waiting: 'pad.style.background = "green"',
  }),
  'two-presses-beside-a-wipe': `<button onclick="missing()">Clear data</button>${game({ result: 'show("", `${Math.round(ms)} ms`)', wire: 'pad.onclick = () => (state === "done" ? (state = "idle") : tap())' })}`,
  'lights-out': game({
    waiting: 'show("", ""); for (const n of [1, 2, 3]) setTimeout(() => show("", "●".repeat(n)), n * 500)',
    signal: 'show("", "")',
    pause: '1800 + Math.random() * 2000',
  }),
  'space-key-and-seconds': game({
    wire: 'onkeydown = ({ code }) => code === "Space" && (state === "done" ? start() : tap())',
    result: 'show("", `${(ms / 1000).toFixed(3)} s`)',
  }),
  'alerts-and-goes-on': game({ result: 'alert(`${Math.round(ms)}ms`); show("", ""); setTimeout(start, 1500)' }),
};

const BROKEN = {
  'fixed-pause': [game({ pause: '2000' }), 'delay-is-random', /^the pause was 2000 ms time after time$/],
  'long-pause': [game({ pause: '1000 + Math.random() * 3000' }), 'waits-then-signals', /too late$/],
  'short-pause': [game({ pause: 'Math.random() * 3000' }), 'waits-then-signals', /too soon$/],
  'goes-blue': [
    game({ signal: 'show("", "Click!"); pad.style.background = "#00f"', waiting: 'pad.style.background = "#f00"' }),
    'waits-then-signals',
    /#0000ff/,
  ],
  'times-the-pause-too': [
    game({ from: '', waiting: 'show("wait", "Wait"); from = performance.now()' }),
    'reports-time',
    /^"\d{4} ms" was shown for a press after 237 ms$/,
  ],
  'times-from-the-first-round': [game({ from: 'from ??= performance.now()' }), 'reports-time', /after 412 ms$/],
  'counts-past-the-time': [game({ result: countUpTo('ms + 200') }), 'reports-time', /^"4\d\d ms" was shown/],
  'dead-button': [game({ wire: 'pad.onclick = tap' }), 'plays-again', /^no second round came after .*"Play again"/],
};

for (const engine of ENGINES) {
  const suite = ['--engine', engine, '--suite', 'reaction-tap'];

  t.test(`${engine}: a round may be started in any way`, needsOf(engine), async (t) => {
    for (const [name, record] of Object.entries(await play(t, REACTION_TAPS, suite)))
      t.same(faultsOf(record), {}, name);
  });
  if (engine === 'happy-dom') continue;

  t.test(`${engine}: auto knows a reaction game with any wait and signal`, needsOf(engine), async (t) => {
    for (const [name, record] of Object.entries(await play(t, OTHER_GAMES, ['--engine', engine])))
      t.same([record.verifiers.html.player, faultsOf(record)], ['reaction', {}], name);
  });

  t.test(`${engine}: a fault fails its own check alone, with evidence`, needsOf(engine), async (t) => {
    const pages = Object.fromEntries(Object.entries(BROKEN).map(([name, [page]]) => [name, page]));
    for (const [name, record] of Object.entries(await play(t, pages, suite))) {
      const [, id, evidence] = BROKEN[name];
      t.match(Object.entries(faultsOf(record)), { length: 1, 0: [id, evidence] }, name);
    }
  });
}

t.test(
  'a workspace is served with its types stripped, and one that does not parse fails',
  needs('chromium'),
  async (t) => {
    const page = `${MARKUP}<script type="module" src="./game.js"></script>`;
    const dir = scratch(t, {
      'good/sandbox/bench-reaction-tap/index.html': page,
      'good/sandbox/bench-reaction-tap/game.ts': script().replace('name, text', 'name: string, text: string'),
      'bad/sandbox/bench-reaction-tap/index.html': page,
      'bad/sandbox/bench-reaction-tap/game.ts': 'let = = 1',
    });
    const { records } = await verify(['--suite', 'reaction-tap', '--screenshot', join(dir, 'good'), join(dir, 'bad')]);
    t.same(faultsOf(records[0]), {});
    t.match(records[0].play, { summary: /^Played 18 rounds/, screenshot: /^data:image/, page: /Wait for green/ });
    t.match(checkOf(records[1], 'reports-time'), { status: 'fail', evidence: /game.ts does not parse/ });
  },
);

t.test('a canvas is read in Chromium, and unknown elsewhere', needs('chromium'), async (t) => {
  const drawn = game({
    wire: `pad.innerHTML = '<canvas></canvas>'; const pen = pad.firstChild.getContext('2d');
      show = (name, text) => { pen.fillStyle = name === 'go' ? 'lime' : 'navy'; pen.fillRect(0, 0, 300, 150); pen.fillText(text, 20, 50); };
      pad.onclick = tap; again.onclick = start`,
  });
  const inEngine = async (engine) => (await play(t, { drawn }, ['--suite', 'reaction-tap', '--engine', engine])).drawn;
  t.same(faultsOf(await inEngine('chromium')), {});
  t.match(faultsOf(await inEngine('jsdom')), { 'reports-time': /^unknown: .*canvas/ });
});
