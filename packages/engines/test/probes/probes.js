// biome-ignore-all lint: it probes the ways that pages are written, good or not
// Each probe is something that ordinary games do, with what Chromium makes of it. A mismatch goes to console.error.
const stage = document.getElementById('stage');
const make = (html) => {
  stage.innerHTML = html;
  return stage.firstElementChild;
};
const styleOf = (html, name = 'display') => {
  make(html);
  return getComputedStyle(stage.querySelector('[data-it]') ?? stage.firstElementChild)[name];
};
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const next = (target, type) => new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
const setting = (html, name, value) => {
  const element = make(html);
  element[name] = value;
  return element;
};
document.addEventListener('DOMContentLoaded', () => order.push('ready'));
addEventListener('load', () => order.push('load'));

const PROBES = {
  order: [
    () => order.filter((step) => step !== 'module:4'),
    ['head:true', 'classic:classic.js', 'deferred', 'ready', 'onload', 'load'],
  ],
  module: [() => order.includes('module:4'), true],
  dynamicImport: [async () => typeof (await import('./maths.js')).twice, 'function'],
  globals: [
    () => [
      window.shared,
      window === globalThis,
      self === top,
      named.textContent,
      typeof process,
      typeof require,
      typeof module,
    ],
    [1, true, true, 'named', 'undefined', 'undefined', 'undefined'],
  ],
  written: [() => document.getElementById('written').previousElementSibling.localName, 'script'],
  textOfZero: [
    () => ['textContent', 'innerText', 'innerHTML'].map((name) => setting('<b>1</b>', name, 0).textContent),
    ['0', '0', '0'],
  ],
  textOfOthers: [
    () => [false, null, undefined, NaN].map((value) => setting('<b>1</b>', 'textContent', value).textContent),
    ['false', '', '', 'NaN'],
  ],
  markupOfOthers: [
    () => [null, undefined, 5, ['a', 'b']].map((value) => setting('<b>1</b>', 'innerHTML', value).textContent),
    ['', 'undefined', '5', 'a,b'],
  ],
  appendNumber: [
    () => {
      const b = make('<b></b>');
      b.append(0, 'a');
      b.prepend(1);
      b.appendChild(document.createTextNode(0));
      b.replaceChildren(...b.childNodes, 2);
      return b.textContent;
    },
    '10a02',
  ],
  nodeValue: [
    () => {
      const b = make('<b>1</b>');
      b.firstChild.nodeValue = 0;
      const first = b.firstChild.data;
      b.firstChild.textContent = 7;
      return [first, b.firstChild.data];
    },
    ['0', '7'],
  ],
  fragmentText: [
    () => {
      const part = document.createDocumentFragment();
      part.textContent = 0;
      return part.textContent;
    },
    '0',
  ],
  innerText: [() => make('<div> a  <b hidden>x</b>b<p>c</p></div>').innerText.split(/\n+/), ['a b', 'c']],
  entities: [() => make('<b>&times;&nbsp;&#x1F343;&amp;&rarr;&hearts; 1 < 2</b>').textContent, '×\u00a0🍃&→♥ 1 < 2'],
  looseMarkup: [
    () => make('<div><p>a<p>b<ul><li>c<li>d</ul><table><tr><td>e<td>f</table><span/>g</div>').innerHTML,
    '<p>a</p><p>b</p><ul><li>c</li><li>d</li></ul><table><tbody><tr><td>e</td><td>f</td></tr></tbody></table><span>g</span>',
  ],
  looseAttributes: [
    () => {
      const b = make('<b onclick=f(1,2) data-a=\'x>y\' class=a/b title="a"id=q>t</b>');
      return [b.getAttribute('onclick'), b.dataset.a, b.className, b.id];
    },
    ['f(1,2)', 'x>y', 'a/b', 'q'],
  ],
  rows: [
    () => {
      const body = make('<table><tbody></tbody></table>').tBodies[0];
      body.innerHTML = '<tr><td>1</td></tr>';
      body.insertRow().insertCell().textContent = 2;
      return [...body.rows].map((row) => row.cells[0].textContent);
    },
    ['1', '2'],
  ],
  adjacent: [
    () => {
      const b = make('<b></b>');
      b.insertAdjacentHTML('afterbegin', '<i>1</i><i>2</i>');
      b.insertAdjacentHTML('afterend', '<u>3</u><u>4</u>');
      return stage.textContent;
    },
    '1234',
  ],
  dataset: [
    () => {
      const b = make('<b data-plot-id="1"></b>');
      b.dataset.n = 0;
      delete b.dataset.plotId;
      return { ...b.dataset };
    },
    { n: '0' },
  ],
  classes: [
    () => {
      const b = make('<b class="a"></b>');
      b.classList.toggle('a', 0);
      b.classList.toggle('b', 1);
      b.classList.toggle('c', undefined);
      b.classList.toggle('d', null);
      b.classList.toggle('e', '');
      return b.className;
    },
    'b c',
  ],
  toggleAttribute: [
    () => {
      const b = make('<b a></b>');
      b.toggleAttribute('a', 0);
      b.toggleAttribute('b', 1);
      b.toggleAttribute('b', 1);
      b.toggleAttribute('c', null);
      return b.getAttributeNames();
    },
    ['b'],
  ],
  flags: [
    () => [0, 1, '', undefined].map((value) => setting('<button disabled></button>', 'disabled', value).disabled),
    [false, true, false, false],
  ],
  hidden: [() => [0, 1, null].map((value) => setting('<b hidden></b>', 'hidden', value).hidden), [false, true, false]],
  inlineStyle: [
    () => {
      const { style } = make('<b></b>');
      style.width = 5 + '%';
      style.opacity = 0;
      style.setProperty('--n', 0);
      style.display = 'none';
      style.display = '';
      return [style.width, style.opacity, style.getPropertyValue('--n'), style.display];
    },
    ['5%', '0', '0', ''],
  ],
  styleText: [
    () => {
      const b = setting('<b></b>', 'style', 'display:none');
      const first = b.style.display;
      b.style.cssText += ';display:flex';
      const second = b.style.display;
      b.style.display = null;
      return [first, second, b.style.display];
    },
    ['none', 'flex', ''],
  ],
  values: [
    () => [
      setting('<input>', 'value', 0).value,
      setting('<progress max=10></progress>', 'value', 2.5).value,
      setting('<meter></meter>', 'value', 0.5).value,
    ],
    ['0', 2.5, 0.5],
  ],
  select: [
    () => {
      const select = make('<select><option value=1>a<option value=2 selected>b<option>c</select>');
      const first = select.value;
      select.value = 1;
      const second = select.selectedIndex;
      select.add(new Option('d', 4));
      select.options[3].selected = true;
      return [first, second, select.value];
    },
    ['2', 0, '4'],
  ],
  selectors: [
    () => {
      make('<ul><li data-i=0><b class="a:b"></b><li data-i=1 hidden><li data-i=2></ul>');
      return [
        'li:not([hidden])',
        'li:has(> b)',
        ':scope > ul',
        '[data-i="1"] ~ li',
        'li:nth-child(2n+1)',
        ':is(ul, ol) > :last-child',
        '.a\\:b',
        "[data-i='0']",
      ].map((selector) => stage.querySelectorAll(selector).length);
    },
    [2, 1, 1, 1, 2, 1, 1, 1],
  ],
  collections: [
    () => {
      const list = make('<ul><li><li></ul>');
      const live = list.getElementsByTagName('li');
      list.append(document.createElement('li'));
      return [live.length, [...list.children].length, Array.from(list.querySelectorAll('li').entries()).length];
    },
    [3, 3, 3],
  ],
  template: [
    () => {
      make('<template><b onclick="this.id = 7">t</b></template>');
      stage.append(stage.firstChild.content.cloneNode(true));
      stage.lastChild.click();
      return stage.lastChild.id;
    },
    '7',
  ],
  svg: [
    () => {
      const svg = make('<svg viewBox="0 0 1 1"></svg>');
      svg.innerHTML = '<g data-i="1" onclick="this.id=2"><text>5</text></g>';
      const g = svg.firstChild;
      g.classList.add('a');
      g.style.opacity = 1;
      g.dispatchEvent(new MouseEvent('click'));
      g.firstChild.textContent = 0;
      return [g instanceof SVGElement, g.dataset.i, g.id, g.textContent, svg.getAttribute('viewBox')];
    },
    [true, '1', '2', '0', '0 0 1 1'],
  ],
  handlerOnce: [
    () => {
      const calls = [];
      const b = make('<button onclick="dataset.n = 1 + Number(dataset.n ?? 0)"></button>');
      b.click();
      b.onclick = function (event) {
        calls.push(this === b, event.currentTarget === b, window.event === event);
      };
      b.click();
      b.onclick = null;
      b.click();
      return [b.dataset.n, calls];
    },
    ['1', [true, true, true]],
  ],
  bubbling: [
    () => {
      const heard = [];
      const b = make('<div><b></b></div>').firstChild;
      const note = (name) => () => heard.push(name);
      const stop = new AbortController();
      const { signal } = stop;
      addEventListener('click', note('window'), { signal });
      document.addEventListener('click', note('capture'), { capture: true, signal });
      document.onclick = note('document');
      b.parentNode.onclick = note('parent');
      b.addEventListener('click', { handleEvent: note('self') }, { once: true });
      b.click();
      stop.abort();
      document.onclick = null;
      b.click();
      return heard;
    },
    ['capture', 'self', 'parent', 'document', 'window', 'parent'],
  ],
  rebuiltWhileBubbling: [
    () => {
      let heard = false;
      const b = make('<div><b></b></div>').firstChild;
      b.parentNode.onclick = () => (heard = true);
      b.onclick = () => b.remove();
      b.click();
      return heard;
    },
    true,
  ],
  ownTarget: [
    () => {
      class Bus extends EventTarget {}
      const bus = new Bus();
      let got;
      bus.addEventListener('a', (event) => (got = event.detail));
      bus.dispatchEvent(new CustomEvent('a', { detail: 0 }));
      return got;
    },
    0,
  ],
  label: [
    () => {
      let changes = 0;
      const label = make('<label><input type=checkbox><b>a</b></label>');
      label.onchange = () => changes++;
      label.lastChild.click();
      return [label.control.checked, changes];
    },
    [true, 1],
  ],
  radios: [
    () => {
      const [a, b] = make(
        '<form><input type=radio name=r value=a checked><input type=radio name=r value=b></form>',
      ).children;
      b.click();
      return [a.checked, a.form.elements.r.value, new FormData(a.form).get('r')];
    },
    [false, 'b', 'b'],
  ],
  submit: [
    () => {
      let by;
      const form = make('<form><input name=n value=3><button value=go><b>a</b></button></form>');
      form.onsubmit = (event) => {
        by = [event.submitter.value, form.elements.n.value];
        return false;
      };
      form.querySelector('b').click();
      return by;
    },
    ['go', '3'],
  ],
  byName: [
    () => {
      make('<form name=shop><input name=coins value=1><input name=name value=2><input id=byId value=3></form>');
      return [
        document.shop.coins.value,
        window.shop.name.value,
        document.forms.shop.byId.value,
        document.forms[0].length,
        document.getElementsByName('coins').length,
      ];
    },
    ['1', '2', '3', 3, 1],
  ],
  oldWays: [
    () => {
      const list = make('<ul><li id=one>a</li></ul>');
      list.outerHTML += '<a>b</a>';
      stage.lastChild.text = 0;
      return [
        stage.firstChild.children.one.id,
        stage.children.item(1).innerHTML,
        stage.firstChild.childNodes.item(0).nodeName,
      ];
    },
    ['one', '0', 'LI'],
  ],
  oldEvents: [
    () => {
      const event = new MouseEvent('click');
      let seen;
      const b = make('<b></b>');
      b.onclick = ({ srcElement, which }) => (seen = [srcElement === b, typeof which]);
      b.dispatchEvent(event);
      return seen;
    },
    [true, 'number'],
  ],
  moving: [
    () => {
      const list = make('<p><a></a><b></b><i></i></p>');
      const [a, b, i] = list.children;
      list.insertBefore(i, a);
      b.after(a, 'x');
      i.replaceWith(1, i.cloneNode());
      list.insertBefore(b, null);
      b.insertAdjacentText('afterend', 0);
      return list.innerHTML;
    },
    '1<i></i><a></a>x<b></b>0',
  ],
  reflected: [
    () => {
      const b = make('<button></button>');
      Object.assign(b, { title: 0, id: 1, className: 2, ariaLabel: 'a', role: 'tab', tabIndex: 3 });
      b.setAttribute('data-a', false);
      return ['title', 'id', 'class', 'aria-label', 'role', 'tabindex', 'data-a'].map((name) => b.getAttribute(name));
    },
    ['0', '1', '2', 'a', 'tab', '3', 'false'],
  ],
  output: [
    () => [setting('<output></output>', 'value', 0).textContent, setting('<textarea></textarea>', 'value', 0).value],
    ['0', '0'],
  ],
  details: [
    () => {
      const details = make('<details><summary><b>a</b></summary>b</details>');
      details.querySelector('b').click();
      return details.open;
    },
    true,
  ],
  hash: [
    async () => {
      make('<a href="#shop"><b>a</b></a>').firstChild.click();
      await next(window, 'hashchange');
      return location.hash;
    },
    '#shop',
  ],
  history: [
    () => {
      history.replaceState({ a: 1 }, '', '?tab=2');
      const seen = [history.state.a, new URLSearchParams(location.search).get('tab')];
      history.replaceState(null, '', 'index.html');
      return seen;
    },
    [1, '2'],
  ],
  dialog: [
    async () => {
      const dialog = make('<dialog><form method=dialog><button value=yes>y</button></form></dialog>');
      const closed = getComputedStyle(dialog).display;
      dialog.showModal();
      const modal = dialog.matches(':modal');
      dialog.querySelector('button').click();
      await next(dialog, 'close');
      return [closed, modal, dialog.open, dialog.returnValue];
    },
    ['none', true, false, 'yes'],
  ],
  popover: [
    () => {
      const button = make('<button popovertarget=p></button><div id=p popover></div>');
      const before = getComputedStyle(button.nextSibling).display;
      button.click();
      return [before, getComputedStyle(button.nextSibling).display];
    },
    ['none', 'block'],
  ],
  cascade: [
    () =>
      [
        '<b id=layered class=layered></b>',
        '<b class=by-variable></b>',
        '<i class=nest><b data-it></b></i>',
        '<p class=wide></p>',
        '<p class=narrow></p>',
        '<p class=strong style="display:flex"></p>',
        '<p class=imported></p>',
        '<p class=layered hidden></p>',
        '<b><i class=tip data-it></i></b>',
        '<input type=checkbox checked><p class=panel data-it></p>',
      ].map((html) => styleOf(html)),
    ['flex', 'none', 'none', 'block', 'none', 'none', 'none', 'flex', 'none', 'none'],
  ],
  inherited: [
    () => [
      styleOf('<p style="visibility:hidden"><b data-it></b></p>', 'visibility'),
      styleOf('<p style="font-size:2rem"><b style="font-size:50%" data-it></b></p>', 'fontSize'),
      getComputedStyle(stage).getPropertyValue('--time'),
    ],
    ['hidden', '16px', '2s'],
  ],
  pseudoText: [
    () =>
      [...getComputedStyle(make('<b class=priced data-price=5></b>'), '::after').content.matchAll(/"(.*?)"/g)]
        .map(([, text]) => text)
        .join(''),
    '5 🍃',
  ],
  fadesIn: [
    async () => {
      const b = make('<p class=fades></p>');
      await next(b, 'animationend');
      return getComputedStyle(b).opacity;
    },
    '1',
  ],
  animationEnd: [
    async () => {
      const b = make('<p style="--time:.2s"></p>');
      const start = Date.now();
      b.className = 'grows';
      const { animationName } = await next(stage, 'animationend');
      return [animationName, Date.now() - start >= 200];
    },
    ['appear', true],
  ],
  animate: [
    async () => {
      const b = make('<b></b>');
      await b.animate([{ opacity: 1 }, { opacity: 0 }], 20).finished;
      await new Promise((resolve) => (b.animate({ opacity: [1, 0] }, { duration: 20 }).onfinish = resolve));
      return true;
    },
    true,
  ],
  shadow: [
    () => {
      const calls = [];
      customElements.define(
        'x-plot',
        class extends HTMLElement {
          static observedAttributes = ['n'];
          #root = this.attachShadow({ mode: 'open' });
          connectedCallback() {
            this.#root.innerHTML =
              '<style>:host { display: flex } :host([n]) b { display: none }</style><b></b><slot></slot>';
          }
          attributeChangedCallback(...change) {
            calls.push(change.slice(0, 3));
          }
        },
      );
      const plot = make('<x-plot n=1><i></i></x-plot>');
      let target;
      stage.addEventListener('click', (event) => (target = event.target), { once: true });
      plot.shadowRoot.querySelector('b').click();
      return [
        calls,
        getComputedStyle(plot).display,
        getComputedStyle(plot.shadowRoot.querySelector('b')).display,
        target === plot,
        plot.firstChild.assignedSlot.localName,
      ];
    },
    [[['n', null, '1']], 'flex', 'none', true, 'slot'],
  ],
  adopted: [
    () => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync('b { display: none }');
      const root = make('<div></div>').attachShadow({ mode: 'closed' });
      root.adoptedStyleSheets = [sheet];
      root.innerHTML = '<b></b>';
      return getComputedStyle(root.firstChild).display;
    },
    'none',
  ],
  observer: [
    async () => {
      const b = make('<b></b>');
      const records = new Promise((resolve) => new MutationObserver(resolve).observe(b, { childList: true }));
      b.append('a');
      return (await records).length;
    },
    1,
  ],
  clone: [
    () => {
      const copy = structuredClone({ list: [1], map: new Map([[1, 2]]) });
      return [copy.list instanceof Array, copy.map.get(1), copy.constructor === Object];
    },
    [true, 2, true],
  ],
  storage: [
    () => {
      localStorage.a = 1;
      localStorage.setItem('b', {});
      return [
        localStorage.getItem('a'),
        localStorage.b,
        localStorage.getItem('c'),
        localStorage.c,
        Object.keys(localStorage).sort(),
      ];
    },
    ['1', '[object Object]', null, null, ['a', 'b']],
  ],
  cookies: [
    () => {
      document.cookie = 'a=1; max-age=99';
      document.cookie = 'b=2';
      document.cookie = 'a=; max-age=0';
      return document.cookie;
    },
    'b=2',
  ],
  database: [
    async () => {
      const opening = indexedDB.open('probe');
      opening.onupgradeneeded = () => opening.result.createObjectStore('s').put([1], 'k');
      await next(opening, 'success');
      const reading = opening.result.transaction('s').objectStore('s').get('k');
      await next(reading, 'success');
      return reading.result instanceof Array;
    },
    true,
  ],
  picture: [
    async () => {
      const image = new Image();
      const loaded = next(image, 'load');
      image.src = 'data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7';
      await loaded;
      return image.complete;
    },
    true,
  ],
  sound: [
    async () => {
      const audio = new (window.AudioContext || window.webkitAudioContext)();
      const tone = audio.createOscillator();
      tone.frequency.setValueAtTime(440, audio.currentTime + 0.1);
      tone.connect(audio.createGain()).connect(audio.destination);
      tone.start();
      await new Audio().play();
      return audio.sampleRate > 0;
    },
    true,
  ],
  scenery: [
    () => {
      const context = make('<canvas width=20></canvas>').getContext('2d');
      context.createLinearGradient(0, 0, 1, 1).addColorStop(0, 'red');
      context.fillRect(0, 0, 1, 1);
      return context.canvas.width;
    },
    20,
  ],
  sparkle: [
    () => {
      const b = make('<b></b>');
      b.style.left = `${stage.getBoundingClientRect().left}px`;
      void b.offsetWidth;
      b.className = 'a';
      b.scrollIntoView();
      return true;
    },
    true,
  ],
  screen: [
    () => [
      innerWidth,
      innerHeight,
      matchMedia('(prefers-reduced-motion: reduce)').matches,
      matchMedia('(min-width: 900px)').matches,
      document.hidden,
    ],
    [1280, 800, false, true, false],
  ],
  locale: [() => [(1234.5).toLocaleString(), new Date(0).getHours(), navigator.language], ['1,234.5', 0, 'en-US']],
  encoding: [
    () => [
      atob(btoa('é')),
      new TextDecoder().decode(new TextEncoder().encode('🍃')),
      CSS.escape('1 a:b'),
      crypto.randomUUID().length,
    ],
    ['é', '🍃', '\\31 \\ a\\:b', 36],
  ],
  worker: [async () => (await next(new Worker(URL.createObjectURL(new Blob(['postMessage(3)']))), 'message')).data, 3],
};

addEventListener('load', async () => {
  await sleep(1);
  for (const [name, [probe, expected]] of Object.entries(PROBES)) {
    const got = await Promise.race([Promise.resolve().then(probe).catch(String), sleep(1000).then(() => 'no answer')]);
    if (JSON.stringify(got) !== JSON.stringify(expected)) console.error(`${name}: ${JSON.stringify(got)}`);
  }
  console.error('done');
});
