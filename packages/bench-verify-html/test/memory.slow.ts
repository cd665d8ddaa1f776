import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { needs, root, scratch } from '@benchpipe/testing';
import { missesOf, unpackCorpus } from '@benchpipe/testing/corpus';
import t from 'tap';
import { BROKEN, FLIP_MATCHES, game, OTHER_GAMES } from './memory-games.ts';
import { checkOf, ENGINES, faultsOf, needsOf, play, verify } from './variants.ts';

const SUITE = ['--suite', 'flip-match'];
const NEEDS_LAYOUT = ['two-sided', 'flat-card', 'faded-flat', 'overlay-always-on'];

for (const engine of ENGINES) {
  const flags = ['--engine', engine];

  t.test(`${engine}: every label of corpus/flip-match comes out right`, needsOf(engine), async (t) => {
    const labels = unpackCorpus('flip-match', scratch(t));
    const { records } = await verify([...flags, ...SUITE, ...labels.map(({ path }) => path)]);
    for (const label of labels)
      t.same(missesOf(label, records.find(({ source }) => source === label.path).checks), [], label.name);
  });

  // The two embedded engines share all that the player reads, so one stands for both.
  if (engine === 'happy-dom') continue;

  t.test(`${engine}: a face may be hidden, and a win shown, in any way`, needsOf(engine), async (t) => {
    for (const [name, record] of Object.entries(await play(t, FLIP_MATCHES, [...flags, ...SUITE])))
      t.same(faultsOf(record), {}, name);
  });

  t.test(`${engine}: auto knows other memory games, and fails none for what it lacks`, needsOf(engine), async (t) => {
    const records = await play(t, OTHER_GAMES, flags);
    for (const [name, record] of Object.entries(records))
      t.same([record.verifiers.html.player, faultsOf(record)], ['memory', {}], name);
    t.match(checkOf(records['bare-bones'], 'counts-moves'), { status: 'fail', advisory: true });
    t.match(checkOf(records['reloads-itself'], 'new-game-reshuffles'), { status: 'pass' });
    t.match(checkOf(records['alert-then-deals'], 'new-game-resets'), { status: 'pass' });
  });

  t.test(`${engine}: a fault fails its own check, with evidence`, needsOf(engine), async (t) => {
    const pages = Object.fromEntries(Object.entries(BROKEN).map(([name, [page]]) => [name, page]));
    for (const [name, record] of Object.entries(await play(t, pages, [...flags, ...SUITE]))) {
      const [, expected, more] = BROKEN[name];
      const [id] = Object.keys(expected);
      const unsure = engine !== 'chromium' && NEEDS_LAYOUT.includes(name);
      t.match(faultsOf(record), unsure ? { [id]: /^unknown: .*use --engine chromium$/ } : expected, name);
      if (!more) t.same(Object.keys(faultsOf(record)), [id], `${name} fails nothing else`);
    }
  });
}

t.test('the example passes every check, and its record holds a page that plays alone', needs('chromium'), async (t) => {
  const typescript = unpackCorpus('flip-match', scratch(t)).find(({ name }) => name === 'f1').path;
  const { records } = await verify([...SUITE, '--screenshot', join(root, 'examples/flip-match'), typescript]);
  const [example, modules] = records;
  t.same(
    example.checks.filter(({ status }) => status !== 'pass'),
    [],
  );
  t.match(example.play, {
    summary: /^Found 4 of 4 pairs in (\d+) moves, and saw "You won in \1 moves"\.$/,
    screenshot: /^data:image/,
  });
  t.match(checkOf(modules, 'opens-without-build'), {
    status: 'fail',
    advisory: true,
    evidence: /does not run src\/ui\.ts$/,
  });
  const { alone } = await play(t, { alone: modules.play.page }, SUITE);
  t.same(faultsOf(alone), {});
  t.equal(alone.play.page, undefined, 'a page that stands alone is not stored twice');
});

t.test('the page for the report holds nothing from outside the folder', async (t) => {
  const dir = scratch(t, {
    'secret.js': 'document.title = "hush";',
    'game/index.html': `<script defer src="own.js"></script>${game()}<script type="module">import "../secret.js"</script>`,
    'game/own.js': 'document.title = "</script>mine";',
  });
  const { records } = await verify(['--engine', 'jsdom', '--player', 'smoke', join(dir, 'game/index.html')]);
  t.match(records[0].play.page, /mine/);
  t.notMatch(records[0].play.page, /hush|<\/script>mine/);
});

t.test(
  'what the player cannot read is unknown, and other pages are not taken for memory games',
  needs('chromium'),
  async (t) => {
    const noughts = `<title>Pairs of marks, shuffle</title><div id="b">${'<button style="width:50px;height:50px"></button>'.repeat(9)}</div>
    <script>let x; b.onclick = ({ target }) => (target.textContent ||= (x = !x) ? 'X' : 'O')</script>`;
    const todo = readFileSync(join(root, 'examples/todo-suite/answers/working.html'), 'utf8');
    const records = await play(t, { noughts, todo }, []);
    t.same(
      Object.values(records).map(({ verifiers }) => verifiers.html.player),
      ['smoke', 'smoke'],
    );

    const drawn =
      '<canvas id="c"></canvas><script>c.getContext("2d").fillRect(0, 0, 50, 50); c.onclick = () => {}</script>';
    const timed = game({
      more: 'setTimeout(() => { overlay.className = "on"; said.textContent = "Game over"; }, 3000)',
    });
    const blind = await play(t, { drawn, timed }, ['--player', 'memory']);
    t.match(checkOf(blind.drawn, 'matches-stay'), { status: 'unknown', evidence: /canvas/ });
    t.match(checkOf(blind.timed, 'wins-only-at-end'), { status: 'unknown', evidence: /Game over/ });
  },
);
