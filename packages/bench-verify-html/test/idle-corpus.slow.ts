import { fromJsonLines, needs, scratch, tool } from '@benchpipe/testing';
import { missesOf, unpackCorpus } from '@benchpipe/testing/corpus';
import t from 'tap';
import { PEAKS } from './pages.ts';

const play = async (args) =>
  fromJsonLines(
    (await tool('bench-verify-html', ['--engine', 'chromium', '--no-screenshot', '--timeout', '10m', ...args])).stdout,
  );

const EVIDENCE = {
  'a1-x.html': [
    'earns-coins',
    /^leaves rose to \d+, but "Sell Leaves.*" was disabled whenever there were any; all \d+ controls were tried in every state that was reached/,
  ],
  'a3-x.html': ['still-moving', /^the balance stayed at 8 from \d+ s on, too little for another seed at 10;/],
  'a6-x.html': ['earns-coins', /^an invisible element covers every control/],
  'b3-x.html': ['earns-coins', /^the balance became NaN at \d+ s/],
  'b6-x.html': [
    'no-errors',
    /unhandled rejection: TypeError: from.getBoundingClientRect is not a function \(line 89\)$/,
  ],
  'b6-y.html': ['sells-upgrade', /stayed disabled;/],
  'c8-x.html': ['earns-coins', /^stopped on load: ReferenceError: GRID_SIDE is not defined \(line 79\)/],
};

for (const name of ['idle', 'idle-varied', 'controls']) {
  t.test(
    `corpus/${name}: every label, starting balance and kind of page comes out right`,
    needs('chromium'),
    async (t) => {
      const labels = unpackCorpus(name, scratch(t));
      // No label of a broken game is advisory, and a working one passes those checks or leaves them open.
      // One of the controls sells no upgrade and has no word of an idle game, so nothing could tell its kind.
      const kind = name === 'controls' ? ['--player', 'idle'] : [];
      const paths = (isWanted) => [...kind, ...labels.filter(isWanted).map(({ path }) => path)];
      const isWorking = ({ expect }) => !Object.values(expect).includes(false);
      const records = [
        ...(await play(paths(isWorking))),
        ...(await play(['--no-advisory', ...paths((label) => !isWorking(label))])),
      ];
      for (const label of labels) {
        const { checks, metrics, verifiers } = records.find(({ source }) => source === label.path);
        t.same(
          { player: verifiers.html.player, misses: missesOf(label, checks) },
          { player: 'idle', misses: [] },
          label.name,
        );
        if (isWorking(label))
          t.same(
            checks.filter(({ id, status }) => status === 'fail' && /upgrades-work|keeps-progress|looks-right/.test(id)),
            [],
          );
        if (!label.fault && 'start_coins' in label)
          t.equal(metrics.coinsStart, label.start_coins, `${label.name} starts with ${label.start_coins}`);
        if (label.name in PEAKS) t.equal(metrics.coinsPeak, PEAKS[label.name]);
        const [id, evidence] = EVIDENCE[label.name] ?? [];
        if (id) t.match(checks.find((check) => check.id === id).evidence, evidence);
      }
    },
  );
}

t.test(
  'a page and a seed give the same record whatever came before and however many run at once',
  needs('chromium'),
  async (t) => {
    const labels = unpackCorpus('idle', scratch(t)).filter(({ name }) => /^(b3|b6|b8|c1|c8|c10)\.html/.test(name));
    const paths = labels.map(({ path }) => path);
    const byName = (records) => Object.fromEntries(records.map((record) => [record.model, record]));
    const alone = byName(await play(['--jobs', '1', ...paths]));
    t.strictSame(byName(await play(['--jobs', '6', ...paths.toReversed()])), alone);
    const [reseeded] = await play(['--seed', '2', alone.c1.source]);
    t.notSame(reseeded.play.coins, alone.c1.play.coins, 'another seed gives other luck');
  },
);
