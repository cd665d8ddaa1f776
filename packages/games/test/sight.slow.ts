// A look reads only what has changed. It must find what a first look would.
import { pageSite } from '@benchpipe/engines';
import fc from 'fast-check';
import t from 'tap';
import { needsOf, visitor } from './visits.ts';

const EDIT_MS = 100;

/** What a page may do to `a`, one of its elements. `b` is another, and `n` a number. */
const EDITS = [
  'a.lastChild?.nodeType === 3 ? (a.lastChild.data = n) : a.append(n)',
  'a.textContent = n',
  'a.childElementCount || (a.textContent = a.textContent)',
  'a.className = a.className',
  'a.classList.toggle("off")',
  'a.classList.toggle("marked")',
  'a.hidden = !a.hidden',
  'a.style.width = n + "px"',
  'a.style.display = n % 2 ? "none" : ""',
  'a.contains(b) || b.append(a)',
  'a.isConnected ? away(a) : back(a)',
  'host.textContent = "slotted " + n',
  'menu.selectedIndex = n % 2',
  'menu.options[n % 2].textContent = "option " + n',
  'field.value = n',
  'log.insertAdjacentHTML("afterbegin", ("<p>A line of the log, number " + n).repeat(15))',
];

const STYLE = '<style>.off { display: none } .marked::before { content: "mark " }</style>';

const pageOf = (edits, isStyled) => `${isStyled ? STYLE : ''}
<div class="one">first <span class="one">1</span></div>
<div class="one"><div class="one">second <b class="one">2</b></div><div class="one">third</div></div>
<div id="host">slotted</div><select id="menu"><option>tea<option>coffee</select><input id="field"><div id="log"></div>
<script>
  const all = [...document.querySelectorAll('.one')];
  const [host, menu, field, log] = ['host', 'menu', 'field', 'log'].map((id) => document.getElementById(id));
  const homes = new Map();
  const away = (one) => { homes.set(one, one.parentNode); one.remove() };
  const back = (one) => { if (homes.has(one) && !one.contains(homes.get(one))) homes.get(one).append(one) };
  host.attachShadow({ mode: 'open' }).innerHTML = '<p>around <slot></slot></p>';
  ${edits
    .map(
      ([edit, a, b, n], at) => `setTimeout((a, b, n) => { ${edit} }, ${at * EDIT_MS + 1}, all[${a}], all[${b}], ${n});`,
    )
    .join('\n')}
</script>`;

const element = fc.nat(5);
const anyEdits = fc.array(fc.tuple(fc.constantFrom(...EDITS), element, element, fc.nat(99)), {
  minLength: 4,
  maxLength: 14,
});
const onSecond = (...edits) => edits.map((edit) => [edit, 1, 0, 7]);
const EXAMPLES = [
  [onSecond('away(a)', 'a.textContent = n', 'back(a)'), true],
  [onSecond('a.hidden = true'), false],
];

for (const [engine, numRuns] of [
  ['chromium', 60],
  ['jsdom', 15],
  ['happy-dom', 15],
])
  t.test(`${engine}: looking after every edit ends on the text of one look at the end`, needsOf(engine), async (t) => {
    const visit = await visitor(t, engine);
    const property = fc.asyncProperty(anyEdits, fc.boolean(), async (edits, isStyled) => {
      const site = pageSite(pageOf(edits, isStyled));
      const steps = Array.from({ length: edits.length + 1 }, (_, at) => ({ ms: at * EDIT_MS, action: 'wait' }));
      const often = await visit(site, (tab) => tab.run('replay', { steps }));
      const once = await visit(site, (tab) => tab.run('replay', { steps: steps.slice(-1) }));
      t.strictSame([often.result, often.seen.errors], [once.result, []], edits.join('; '));
    });
    await fc.assert(property, { seed: Number(process.env.SEED ?? 14), numRuns, examples: EXAMPLES });
  });
