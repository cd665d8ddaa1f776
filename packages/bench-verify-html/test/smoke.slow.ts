// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are the code of pages
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { needs, root } from '@benchpipe/testing';
import t from 'tap';
import { faultsOf, play } from './variants.ts';

const ball = (speed, more = '') => `<canvas width="300" height="200"></canvas>${more}<script>
  const pen = document.querySelector('canvas').getContext('2d');
  let x = 20, speed = ${speed};
  (function frame() {
    x = (x + speed) % 300;
    pen.clearRect(0, 0, 300, 200);
    pen.fillRect(x, 90, 20, 20);
    requestAnimationFrame(frame);
  })();
</script>`;

const webGl = (speed) => `<canvas></canvas><script>
  const gl = document.querySelector('canvas').getContext('webgl');
  gl.enable(gl.SCISSOR_TEST);
  (function frame(ms) {
    for (const [x, width, red] of [[0, 300, 0], [(ms * ${speed}) % 280, 20, 1]]) {
      gl.scissor(x, 0, width, 150);
      gl.clearColor(red, 0, 0, 1);
      gl.clear(gl.COLOR_BUFFER_BIT);
    }
    requestAnimationFrame(frame);
  })(0);
</script>`;

const spinner = (state) =>
  `<p style="animation: spin 1s infinite ${state}">Round</p><style>@keyframes spin { to { rotate: 1turn } }</style>`;
const kanban = readFileSync(join(root, 'examples/kanban-suite/answers/drag-and-drop.html'), 'utf8');

const WORKING = {
  ball: ball(1.7),
  'ball-that-listens': ball(1.7, '<script>onkeydown = onclick = () => {}</script>'),
  'ball-with-a-button': ball(1.7, '<button onclick="speed *= 1.3">Faster</button>'),
  webgl: webGl(0.1),
  css: spinner('running'),
  svg: '<svg><circle cy="20" r="9"><animate attributeName="cx" to="99" dur="1s" repeatCount="indefinite"/></circle></svg>',
  kanban,
};

const BROKEN = {
  'frozen-ball': [ball(0), 'reacts', /nothing moves/],
  'frozen-webgl': [webGl(0), 'reacts', /nothing moves/],
  'paused-css': [spinner('paused'), 'reacts', /nothing moves/],
  'dead-button': [ball(1.7, '<button onclick="void 0">Faster</button>'), 'reacts', /just as it does with no input/],
  'drop-throws': [kanban.replace('move(event', 'shift(event'), 'no-errors', /shift is not defined/],
  'key-throws': [`${ball(1.7)}<script>onkeydown = ({ key }) => key === 'q' && quit()</script>`, 'no-errors', /quit/],
  'field-throws': [`${ball(1.7)}<input oninput="rename()">`, 'no-errors', /rename/],
};

t.test('any other page', needs('chromium'), async (t) => {
  const broken = Object.fromEntries(Object.entries(BROKEN).map(([name, [html]]) => [name, html]));
  const records = await play(t, { ...WORKING, ...broken }, []);
  for (const name of Object.keys(WORKING))
    t.same([records[name].verifiers.html.player, faultsOf(records[name])], ['smoke', {}], name);
  for (const [name, [, id, evidence]] of Object.entries(BROKEN))
    t.match(faultsOf(records[name]), { [id]: evidence }, name);
  const { ball: unseen } = await play(t, { ball: ball(1.7) }, ['--engine', 'jsdom']);
  t.match(faultsOf(unseen), { reacts: /^unknown: .*use --engine chromium/ });
});
