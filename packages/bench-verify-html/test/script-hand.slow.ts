// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are the code of pages
// What a play script has besides presses and text: drags, points, held keys, what is drawn, comparisons and metrics.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { needs, root, scratch } from '@benchpipe/testing';
import t from 'tap';
import { checkOf, faultsOf, play } from './variants.ts';

const KANBAN = join(root, 'examples/kanban-suite');
const LOST_DROPS = {
  'drag-and-drop': ['list.ondragover', 'list.ondragmove'],
  pointer: ['lifted && column', 'lifted && column?.name'],
  canvas: ['canvas.onmouseup', 'canvas.ondrop'],
};
const board = (name) => readFileSync(join(KANBAN, `answers/${name}.html`), 'utf8');

t.test('the kanban example tells a working board from one whose drop is lost', needs('chromium'), async (t) => {
  const pages = Object.entries(LOST_DROPS).flatMap(([name, [from, to]]) => [
    [name, board(name)],
    [`${name}-lost`, board(name).replace(from, to)],
  ]);
  const suite = ['--suite', join(KANBAN, 'suite.yaml')];
  const records = await play(t, Object.fromEntries(pages), suite);
  for (const name of Object.keys(LOST_DROPS)) {
    t.same([faultsOf(records[name]), records[name].metrics], [{}, { cardsMoved: 1 }], name);
    t.same(faultsOf(records[`${name}-lost`]), {
      'moves-card': 'after the drag, the cards are under To do and To do',
      'survives-reload': 'after the reload, the card is under To do',
    });
  }
  const { pointer } = await play(t, { pointer: board('pointer') }, [...suite, '--engine', 'jsdom']);
  t.match(checkOf(pointer, 'moves-card'), { status: 'unknown' }, 'without layout it cannot tell');
});

/** A ship among stars that drift by chance. It stops drawing when it is hit, with its last words on the canvas. */
const ship = (speed) => `<canvas width="400" height="300"></canvas><script>
  const pen = document.querySelector('canvas').getContext('2d'), keys = {};
  let x = 200, isHit = false;
  onkeydown = onkeyup = ({ key, type }) => (keys[key] = type === 'keydown');
  onclick = ({ offsetX }) => setTimeout(() => (isHit = Math.abs(offsetX - x - 10) < 10), 500);
  (function frame() {
    x += Math.random() - 0.5 - (keys.ArrowLeft ? ${speed} : 0);
    pen.clearRect(0, 0, 400, 300);
    pen.fillStyle = '#00ffff';
    pen.fillRect(x, 250, 20, 20);
    if (isHit) pen.fillText('Sunk', 10, 20);
    else requestAnimationFrame(frame);
  })();
</script>`;

t.test('a script compares two plays, holds a key, presses a point and reads a canvas', needs('chromium'), async (t) => {
  const dir = scratch(t, {
    'suite.yaml': 'prompt: Sail.\nscript: play.js\nchecks: [steers, sinks, sounds, no-errors]\n',
    'play.js': `export default async (page) => {
      const ship = async () => (await page.drawn()).find(({ colour }) => colour === '#00ffff');
      await page.reload();
      const places = await page.compare(() => page.key('ArrowLeft', { holdMs: 500 }), ship);
      page.metric('shift', places.with.x - places.without.x);
      page.check('steers', places.with.x < places.without.x && (await ship()).x === places.with.x);
      await page.press(await ship());
      await page.wait(3000);
      page.check('sinks', (await page.see()).text === 'Sunk');
      page.unknown('sounds', 'a script cannot hear');
    }`,
  });
  const { steered, adrift } = await play(t, { steered: ship(2), adrift: ship(0) }, [
    '--suite',
    join(dir, 'suite.yaml'),
  ]);
  t.same([faultsOf(steered), steered.metrics], [{ sounds: 'unknown: a script cannot hear' }, { shift: -60 }]);
  t.same([Object.keys(faultsOf(adrift)), adrift.metrics], [['steers', 'sounds'], { shift: 0 }]);
});
