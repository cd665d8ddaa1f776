import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { sha256 } from '@benchpipe/records';
import { fromJsonLines, needs, record, scratch, toJsonLines, tool } from '@benchpipe/testing';
import { cdnServer, file, fromNpm } from '@benchpipe/testing/cdn-server';
import { ANIMATED_SCENE, PAGES, ROUTES } from '@benchpipe/testing/library-pages';
import t from 'tap';
import { page, smokeFlags } from './pages.ts';

const LIBRARIES = ['--libraries', 'libs'];
const needing = (url, attributes = '') => page('Library.start()', `<script src="${url}" ${attributes}></script>`);
const LIBRARY = file('Library = { start() {} }');

/** `others[model]` has the checks that did not pass. */
async function verifier(t, pages, routes) {
  const cdn = await cdnServer(t, routes);
  const cwd = scratch(t, pages);
  const verify = async (args, { engine = 'chromium', records } = {}) => {
    const options = { cwd, env: cdn.env, ...(records && { input: toJsonLines(records) }) };
    const files = records ? [] : Object.keys(pages).filter((name) => name.endsWith('.html'));
    const result = await tool('bench-verify-html', [...smokeFlags(engine), ...args, ...files], options);
    const all = fromJsonLines(result.stdout);
    const notPassed = (checks) =>
      checks
        .flatMap(({ id, status, evidence }) => (status === 'pass' ? [] : `${id} ${status}: ${evidence}`))
        .join('\n');
    return { ...result, all, others: Object.fromEntries(all.map(({ model, checks }) => [model, notPassed(checks)])) };
  };
  return { cdn, cwd, verify };
}

t.test('three.js, React and Tailwind', needs('chromium'), async (t) => {
  const { cdn, cwd, verify } = await verifier(t, PAGES, ROUTES);
  const refused = await verify([]);
  t.equal(refused.exitCode, 3);
  for (const [name, others] of Object.entries(refused.others)) {
    t.match(others, /no-errors unknown: the page was not given https:.*: add --libraries DIR/, name);
    t.notMatch(others, / fail:/, name);
  }
  for (const engine of ['jsdom', 'happy-dom'])
    for (const [name, others] of Object.entries((await verify(LIBRARIES, { engine })).others))
      t.ok(/no-errors unknown: .*--engine chromium/.test(others) && !/ fail:/.test(others), `${engine} ${name}`);
  t.strictSame(cdn.asked, [], 'nothing is fetched without the flag, or for an engine that is not served');

  const served = await verify(['--reuse', ...LIBRARIES], { records: refused.all });
  t.strictSame(served.others, { three: '', react: '', tailwind: '', lazy: '' }, 'a bare file stays bare as a record');
  const [three] = served.all[0].libraries.files;
  const build = fromNpm('three/build/three.module.js');
  t.match(three, { url: /three@0.170.0\/build\/three.module.js$/, sha256: sha256(build) });
  t.ok(build.equals(readFileSync(join(cwd, 'libs/files', three.sha256))));
  t.match(served.all[2].libraries.files.at(-1), { url: /gstatic/, type: 'font/woff2' });
  t.equal(cdn.asked.length, new Set(cdn.asked.map(({ address }) => address)).size, 'each is fetched once');

  cdn.close();
  const records = served.all;
  t.strictSame((await verify(LIBRARIES, { records })).all, records, 'offline, the records are the same');
  t.match((await verify(['--reuse', ...LIBRARIES], { records })).stderr, /kept the checks of 4/);
  const elsewhere = await verify(['--reuse', '--libraries', 'empty'], { records: [records[1]] });
  t.match(elsewhere.others.react, /^loads unknown: .*the CDN could not be reached/);
});

t.test('an animated three.js scene is judged in time by the default player', needs('chromium'), async (t) => {
  const { cdn, cwd } = await verifier(t, { 'three.html': ANIMATED_SCENE });
  const { stdout, exitCode } = await tool('bench-verify-html', [...LIBRARIES, 'three.html'], { cwd, env: cdn.env });
  const [{ checks, verifiers }] = fromJsonLines(stdout);
  t.strictSame([exitCode, verifiers.html.player, checks.filter(({ status }) => status !== 'pass')], [0, 'smoke', []]);
});

t.test('--repair blames no model for a library that was refused', needs('chromium'), async (t) => {
  const { verify } = await verifier(t, {}, { 'unpkg.com/down.js': { status: 502 } });
  const checks = ['loads', 'reacts', 'no-errors'].map((id) => ({ id }));
  const definition = { name: 'own', prompt: 'p', player: 'smoke', checks };
  const asked = { suite: 'own', definition, prompt: { text: 'p', sha256: sha256('p') } };
  const records = ['unpkg.com/down', 'other.test/unlisted', 'unpkg.com/missing'].map((name) =>
    record({ ...asked, id: name, model: name, attempt: { status: 'ok', html: needing(`https://${name}.js`) } }),
  );
  const repairs = async (args) => {
    const { all } = await verify(args, { records });
    const { stdout, stderr } = await tool('bench-prompt', ['--repair'], { input: toJsonLines(all) });
    t.notMatch(stderr, /no repair for|field/);
    return fromJsonLines(stdout).map(({ model, libraries }) => ({ model, libraries }));
  };
  t.strictSame(await repairs([]), []);
  t.strictSame(await repairs(LIBRARIES), [{ model: 'unpkg.com/missing', libraries: undefined }]);
});

t.test("the CDN's trouble is ours, and the page's mistake is its own", needs('chromium'), async (t) => {
  const pages = {
    'slow.html': needing('https://unpkg.com/slow.js'),
    'imported.html': page(`setTimeout(() => {
      document.head.appendChild(document.createElement('style')).textContent = '@import "https://unpkg.com/a.css";';
      setTimeout(() => getComputedStyle(document.body).marginTop === '3px' || console.error('time went on'), 50);
    }, 200)`),
    'down.html': needing('https://unpkg.com/down.js'),
    'unlisted.html': needing('https://other.test/a.js'),
    'missing.html': needing('https://unpkg.com/missing.js'),
    'integrity.html': needing('https://unpkg.com/a.js', `crossorigin integrity="sha256-${'A'.repeat(43)}="`),
    'cors.html': needing('https://unpkg.com/closed.js', 'crossorigin'),
    'typo.html': page('let let', '<script src="https://other.test/a.js"></script>'),
    'styled.html': page('oops()', '<link rel="stylesheet" href="https://other.test/a.css">'),
    'nosy.html': page(
      `fetch('https://unpkg.com/data.js').catch(() => {}); new Image().src = 'https://unpkg.com/picture.js';
      import('https://unpkg.com/a.js?' + key).catch(() => {})`,
      '<script src="key.js"></script>',
    ),
    'key.js': 'key = "private"',
  };
  const { cdn, verify } = await verifier(t, pages, {
    'unpkg.com/slow.js': () => delay(9000, LIBRARY),
    'unpkg.com/a.css': () => delay(300, file('body { margin: 3px }', 'text/css')),
    'unpkg.com/down.js': { status: 502 },
    'unpkg.com/a.js': LIBRARY,
    'unpkg.com/closed.js': file(LIBRARY.body, 'text/javascript', {}),
  });
  const { others } = await verify([...LIBRARIES, '--timeout', '8s']);
  t.strictSame([others.slow, others.imported], ['', '']);
  t.match(others, {
    down: /^loads unknown: .*HTTP 502; run it again later\nno-errors unknown: [^\n]*$/,
    unlisted: /^loads unknown: .*does not fetch from there.*\nno-errors unknown: [^\n]*$/,
    missing: /self-contained fail: requested \S+missing.js \(not found on the CDN\)\nno-errors fail/,
    integrity: /no-errors fail: .*Library is not defined/,
    cors: /no-errors fail: .*Library is not defined/,
    typo: /no-errors fail: .*SyntaxError/,
    styled: /no-errors fail: .*oops/,
    nosy: /self-contained fail: requested \S+data.js and 1 more\nno-errors unknown: .*puts together/,
  });
  t.strictSame(
    cdn.asked.filter(({ address }) => /private|data|picture|other/.test(address)),
    [],
  );
});

t.test('a suite that forbids libraries gets none, even just after a page that did', needs('chromium'), async (t) => {
  const { verify } = await verifier(t, {}, { 'unpkg.com/a.js': LIBRARY });
  const attempt = { status: 'ok', html: needing('https://unpkg.com/a.js') };
  const definition = { name: 'own', prompt: 'p', player: 'smoke', checks: [{ id: 'no-errors' }] };
  const forbidding = ['tea-garden', 'smoke', 'reaction-tap'].map((suite) => record({ suite, model: suite, attempt }));
  const records = [record({ suite: 'own', model: 'own', definition, attempt }), ...forbidding];
  const { all, others, stderr } = await verify(LIBRARIES, { records });
  t.equal(others.own, '');
  t.match(stderr, /the suite tea-garden forbids libraries/);
  for (const { model, libraries } of all.slice(1)) {
    t.match(others[model], /self-contained fail: requested https:\/\/unpkg.com\/a.js\nno-errors fail/);
    t.equal(libraries, undefined);
  }
});
