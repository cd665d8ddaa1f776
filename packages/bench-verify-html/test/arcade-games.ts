// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are the code of pages
// Working games that each need one of the player's ways of seeing or acting.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '@benchpipe/testing';

const corpus = (name) => readFileSync(join(root, `corpus/arcade/${name}-1.html`), 'utf8');

/** Catch what falls. `draw` is given the boxes, in a field of 300 by 300. */
const catcher = (
  markup,
  draw,
) => `<p>Score: <b id="score">0</b> <span id="over"></span></p><p>Use the arrow keys.</p>${markup}<script>
  const keys = {};
  let x, drop, points;
  const begin = () => { x = 120; drop = { x: 40, y: 0 }; points = 0; over.textContent = ''; };
  onkeydown = onkeyup = ({ key, type }) => { keys[key] = type === 'keydown'; if (keys.r) begin(); };
  begin();
  (function frame() {
    requestAnimationFrame(frame);
    if (over.textContent) return;
    x = Math.max(0, Math.min(240, x + 6 * (!!keys.ArrowRight - !!keys.ArrowLeft)));
    if ((drop.y += 3) > 270 && Math.abs(drop.x - x - 20) > 40) over.textContent = 'Game over. Press R to play again';
    else if (drop.y > 270) { points++; drop = { x: Math.random() * 280, y: 0 }; }
    score.textContent = points;
    const boxes = [[0, 0, 300, 300, [0, 0, 0]], [x, 280, 60, 15, [0, 1, 0]], [drop.x, drop.y, 20, 20, [1, 0, 0]]];
    ${draw}
  })();
</script>`;

const CANVAS = '<canvas id="field" width="300" height="300"></canvas>';
const colour = '`rgb(${rgb.map((share) => share * 255)})`';

export const GAMES = {
  webgl: catcher(
    CANVAS,
    `const gl = field.getContext('webgl');
    gl.enable(gl.SCISSOR_TEST);
    for (const [x, y, w, h, rgb] of boxes) { gl.scissor(x, 300 - y - h, w, h); gl.clearColor(...rgb, 1); gl.clear(gl.COLOR_BUFFER_BIT); }`,
  ),
  paths: catcher(
    CANVAS,
    `const pen = field.getContext('2d');
    for (const [x, y, w, h, rgb] of boxes) { pen.fillStyle = ${colour}; pen.fill(new Path2D(\`M\${x} \${y}h\${w}v\${h}h-\${w}z\`)); }`,
  ),
  svg: catcher(
    '<svg id="field" width="300" height="300"></svg>',
    `field.innerHTML = boxes.map(([x, y, w, h, rgb]) => \`<rect x="\${x}" y="\${y}" width="\${w}" height="\${h}" fill="\${${colour}}"/>\`).join('');`,
  ),
  'css-animations': `<style>
    #field { position: relative; width: 600px; height: 200px; border: 1px solid }
    #field div { position: absolute; bottom: 0; width: 30px; height: 40px; background: green }
    #field #runner { left: 50px; background: black }
    .coming { animation: come 1.5s linear infinite } @keyframes come { from { left: 570px } to { left: 0 } }
    .up { animation: jump 0.6s } @keyframes jump { 30%, 70% { bottom: 100px } }
  </style><p>Score: <b id="score">0</b> <span id="over"></span></p><div id="field"><div id="runner"></div><div id="rock" class="coming"></div></div>
  <script>
    onkeydown = () => (over.textContent ? location.reload() : (runner.className = 'up'));
    runner.onanimationend = () => (runner.className = '');
    rock.onanimationiteration = () => score.textContent++;
    setInterval(() => {
      const [left, bottom] = [parseInt(getComputedStyle(rock).left), parseInt(getComputedStyle(runner).bottom)];
      if (rock.className && left > 20 && left < 80 && bottom < 40) { rock.className = ''; over.textContent = 'Game over'; }
    }, 10);
  </script>`,
  'alert-and-reload': corpus('snake').replace(
    "document.getElementById('gameOverScreen').classList.remove('hidden');",
    "alert('Game over'); location.reload();",
  ),
  'served-by-a-press': corpus('breakout')
    .replace('else serve();', 'else { ball.y = 300; ball.vx = ball.vy = 0; }')
    .replace('if (state === "playing") return;', 'if (state === "playing") return ball.vy || serve();'),
  'gets-ready-first': corpus('snake').replace(
    'timer = setInterval(tick, 120);',
    'timer = setTimeout(() => (timer = setInterval(tick, 120)), 2500);',
  ),
  'never-wiped-whole': corpus('shooter').replace(
    'ctx.fillRect(0, 0, 480, 640);',
    'ctx.fillRect(0, 0, 480, 320); ctx.fillRect(0, 320, 480, 320);',
  ),
  'played-by-buttons': corpus('tetris')
    .replace("document.addEventListener('keydown', event => {", 'const press = (event => {')
    .replace('event.preventDefault()', '0')
    .replace('Press R to restart', '')
    .replace(
      /<small>.*<\/small>/,
      Object.entries({ '←': 37, '→': 39, '↻': 38, '↓': 40, Drop: 32, Restart: 82 })
        .map(([label, keyCode]) => `<button onclick="press({ keyCode: ${keyCode} })">${label}</button>`)
        .join(''),
    ),
  'begun-by-a-box': corpus('flappy')
    .replace(
      '<script>',
      '<div style="position: fixed; top: 90px; left: 48%" onclick="started = true; this.remove()">Dive in</div><script>',
    )
    .replace('function flap() {', 'function flap() { if (!started) return;'),
  'in-other-words': corpus('shooter').replace('MISSION FAILED', 'Mwisho wa mchezo').replace('RETRY', 'Cheza tena'),
  'arrows-on-buttons': corpus('snake')
    .replace('Use the arrow keys to steer the snake.', 'Steer with WASD. <button>←</button><button>→</button>')
    .replace(/ArrowUp(.*)ArrowDown(.*)ArrowLeft(.*)ArrowRight/, 'w$1s$2a$3d'),
};
