// The hand against Chromium's real input: the same gesture gives a page the same events.
import { pageSite } from '@benchpipe/engines';
import { findBrowser } from '@benchpipe/engines/chromium/find';
import { CONTEXT_OPTIONS, launch } from '@benchpipe/engines/chromium/launch';
import { needs } from '@benchpipe/testing';
import t from 'tap';
import { needsOf, visitor } from './visits.ts';

const MOUSE =
  'pointerover pointerenter pointerdown pointerup pointerout pointerleave pointercancel mouseover mouseenter mousedown mouseup mouseout mouseleave click dblclick auxclick contextmenu gotpointercapture lostpointercapture wheel focus blur';
const DRAG = 'pointerdown mousedown pointercancel pointerup click dragstart drop dragend';
const KEYS = 'keydown keypress keyup beforeinput input click submit';

/** `#a` is at 50, 50 and `#b` at 250, 50. The page writes down each event on them. */
const pageOf = (
  markup,
  events,
  script = '',
) => `<!doctype html><style>body > [id] { position: absolute; top: 0; left: 0; width: 100px; height: 100px; margin: 0 }
  body > #b { left: 200px } body > #log { top: 300px }</style>${markup}<pre id="log"></pre><script>
  for (const type of '${events}'.split(' ')) document.addEventListener(type, (e) => {
    if (!/^[ab]$/.test(e.target.id)) return;
    const mouse = /down|up|click|menu/.test(type) && e instanceof MouseEvent ? [e.button, e.buttons, e.detail, e.clientX] : [];
    const more = [e.key, e.code, e.keyCode, e.shiftKey || '', e.inputType, e.data, e.deltaY, type === 'drop' ? e.dataTransfer.getData('text') : '', type === 'dragend' ? e.dataTransfer.dropEffect : '', /input|change/.test(type) ? e.target.value : ''];
    log.append([type, e.target.id, e.isTrusted, ...mouse, ...more].filter((one) => one != null && one !== '').join(',').replaceAll(' ', '_') + ' ');
  }, true);
  ${script}</script>`;

const A = { on: '#a', point: [50, 50] };
const A_TO_B = { action: 'drag', ...A, to: '#b', toPoint: [250, 50] };
const BUTTONS = '<button id="a"></button><button id="b"></button>';
const DRAGGED = '<div id="a" draggable="true"></div><div id="b"></div>';
const CARRIES = "a.ondragstart = (e) => e.dataTransfer.setData('text', 'leaf');";
const click = (page) => page.mouse.click(50, 50);
const dragAcross = async ({ mouse }) => {
  await mouse.move(50, 50);
  await mouse.down();
  for (const x of [70, 130, 190, 250, 250]) await mouse.move(x, 50);
  await mouse.up();
};
const key = (markup, name) => [
  pageOf(markup, KEYS, 'a.focus(); onsubmit = () => false'),
  [{ action: 'key', value: name }],
  (page) => page.keyboard.press(name),
];

const CASES = {
  press: [pageOf(BUTTONS, MOUSE), [{ action: 'press', ...A }], click],
  'one press after another': [
    pageOf(BUTTONS, MOUSE),
    [
      { action: 'press', ...A },
      { action: 'press', on: '#b', point: [250, 50] },
    ],
    (page) => click(page).then(() => page.mouse.click(250, 50)),
  ],
  'a press on what is disabled': [
    pageOf('<button id="a" disabled></button>', 'pointerdown mousedown pointerup mouseup click'),
    [{ action: 'press', ...A }],
    click,
  ],
  'a press whose pointerdown is cancelled': [
    pageOf(BUTTONS, 'pointerdown mousedown pointerup mouseup click', 'a.onpointerdown = () => false'),
    [{ action: 'press', ...A }],
    click,
  ],
  'a press on what is rebuilt under it': [
    pageOf(BUTTONS, 'mousedown mouseup click', 'a.onmousedown = () => a.replaceWith(a.cloneNode())'),
    [{ action: 'press', ...A }],
    click,
  ],
  hold: [
    pageOf(BUTTONS, MOUSE),
    [{ action: 'hold', holdMs: 100, ...A }],
    ({ mouse }) => mouse.click(50, 50, { delay: 100 }),
  ],
  'double press': [pageOf(BUTTONS, MOUSE), [{ action: 'double-press', ...A }], ({ mouse }) => mouse.dblclick(50, 50)],
  'right press': [
    pageOf(BUTTONS, MOUSE, 'oncontextmenu = () => false'),
    [{ action: 'right-press', ...A }],
    ({ mouse }) => mouse.click(50, 50, { button: 'right' }),
  ],
  hover: [
    pageOf(BUTTONS, `${MOUSE} pointermove mousemove`),
    [{ action: 'hover', ...A }],
    ({ mouse }) => mouse.move(50, 50),
  ],
  wheel: [
    pageOf(BUTTONS, 'wheel'),
    [{ action: 'wheel', value: '300', ...A }],
    (page) => page.mouse.move(50, 50).then(() => page.mouse.wheel(0, 300)),
  ],
  'a drag with the pointer': [pageOf(BUTTONS, MOUSE), [A_TO_B], dragAcross],
  'a drag that captures the pointer': [
    pageOf(
      BUTTONS,
      'pointerdown pointerup mouseup click gotpointercapture lostpointercapture',
      'a.onpointerdown = (e) => a.setPointerCapture(e.pointerId)',
    ),
    [A_TO_B],
    dragAcross,
  ],
  'a drop where it is allowed': [
    pageOf(DRAGGED, DRAG.replace(' pointercancel', ''), `${CARRIES} b.ondragover = b.ondrop = () => false`),
    [A_TO_B],
    dragAcross,
  ],
  'a drop where it is not': [
    pageOf(DRAGGED, DRAG.replace(' pointercancel', ''), `${CARRIES} b.ondrop = () => false`),
    [A_TO_B],
    dragAcross,
  ],
  'Space on a button': key(BUTTONS, 'Space'),
  'Enter on a button': key(BUTTONS, 'Enter'),
  'an arrow': key(BUTTONS, 'ArrowLeft'),
  'a sign': key(BUTTONS, '/'),
  'a letter in a field': key('<input id="a">', 'q'),
  'Enter in a form': key('<form id="b"><input id="a"></form>', 'Enter'),
  typing: [
    pageOf('<input id="a">', KEYS),
    [{ action: 'type', value: 'a 1', on: '#a' }],
    (page) => page.locator('#a').pressSequentially('a 1'),
  ],
  slider: [
    pageOf(
      '<input id="a" type="range" max="2" value="0">',
      'pointerdown mousedown input pointerup mouseup change click',
    ),
    [{ action: 'slide', value: '1', ...A }],
    click,
  ],
  menu: [
    pageOf('<select id="a"><option>x<option>y</select>', 'input change'),
    [{ action: 'choose', value: 'y', on: '#a' }],
    (page) => page.focus('#a').then(() => page.keyboard.press('ArrowDown')),
  ],
};

const timed = (steps) => [...steps.map((step, at) => ({ ms: 1000 * (at + 1), ...step })), { ms: 5000, action: 'wait' }];
const eventsIn = (text) => text.split(/\s+/).filter((word) => word.includes(','));

t.test('each gesture sends what real input sends', needs('chromium'), async (t) => {
  const visit = await visitor(t, 'chromium');
  const { browser, tree } = await launch(findBrowser());
  t.teardown(() => tree.end());
  const context = await browser.newContext(CONTEXT_OPTIONS);
  for (const [name, [html, steps, act]] of Object.entries(CASES)) {
    const page = await context.newPage();
    await page.setContent(html);
    await act(page);
    await page.waitForFunction(() => new Promise(requestAnimationFrame).then(() => log.textContent));
    const real = eventsIn(await page.textContent('#log'));
    await page.close();
    const { result } = await visit(pageSite(html), (tab) => tab.run('replay', { steps: timed(steps) }));
    t.strictSame(eventsIn(result), real, name);
  }
});

for (const engine of ['chromium', 'jsdom', 'happy-dom'])
  t.test(
    `${engine}: a page that polls its keys sees a tap, and a hold for as long as it lasts`,
    needsOf(engine),
    async (t) => {
      const html = `<p id="p">0</p><script>const down = new Set();
      onkeydown = (e) => down.add(e.code + e.keyCode); onkeyup = (e) => down.delete(e.code + e.keyCode);
      (function frame() { if (down.has('Space32')) p.textContent++; requestAnimationFrame(frame); })()</script>`;
      const visit = await visitor(t, engine);
      const frames = async (step) =>
        Number((await visit(pageSite(html), (tab) => tab.run('replay', { steps: timed([step]) }))).result);
      t.equal(await frames({ action: 'key', value: 'Space' }), 2);
      t.equal(await frames({ action: 'key', value: ' ', holdMs: 1000 }), 60);
    },
  );
