import { EventEmitter, once } from 'node:events';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { sha256 } from '@benchpipe/records';
import { root, scratch, shell } from '@benchpipe/testing';
import { cdnServer, file, redirect } from '@benchpipe/testing/cdn-server';
import t from 'tap';
import { importMapOf, replaceAddresses } from '../src/addresses.ts';
import { CDN_HOSTS } from '../src/hosts.ts';
import { isCdnAddress, openLibraryFolder, PageLibraries } from '../src/index.ts';

const PAGE = 'https://game.test/index.html';
const A = 'https://unpkg.com/a.js';

t.test('only the listed hosts, exactly, and the manual lists them', async (t) => {
  t.ok(isCdnAddress('https://UNPKG.com:443/a?b'));
  const others = `http://unpkg.com/a https://unpkg.com:8443/a https://me:pw@unpkg.com/a https://unpkg.com@other.test/a
    https://unpkg.com.other.test/a https://a.unpkg.com/a https://unpkg.com./a https://esm.sh/https://other.test/a.js unpkg.com/a`;
  t.strictSame(others.split(/\s+/).filter(isCdnAddress), []);
  const manual = readFileSync(join(root, 'docs/libraries.md'), 'utf8');
  t.strictSame(
    CDN_HOSTS.filter((host) => !manual.includes(`\`${host}\``)),
    [],
  );
});

t.test('finds the addresses that are written out', async (t) => {
  const html = `<script type=importmap>{"imports": {"x/": "https://esm.sh/x/", "x/deep/": "https://esm.sh/y/"},
    "scopes": {"https://game.test/": {"s": "https://esm.sh/scoped"}}}</script><script src=//unpkg.com/bare defer></script>
    <link href="https://fonts.googleapis.com/css?family=Open Sans&amp;display=swap"><style>@import url(https://unpkg.com/a.css);</style>
    <script>import 's'; import{a}from"x/deep/a.js"; import( \`x/b.js\` ); tag.src = 'https://unpkg.com/c.js#top'</script>`;
  const urls = [];
  t.equal(
    replaceAddresses(html, PAGE, importMapOf(html), ({ url }) => void urls.push(url)),
    html,
  );
  t.strictSame(urls.slice(4), [
    'https://unpkg.com/bare',
    'https://fonts.googleapis.com/css?family=Open%20Sans&display=swap',
    'https://unpkg.com/a.css',
    'https://esm.sh/scoped',
    'https://esm.sh/y/a.js',
    'https://esm.sh/x/b.js',
    'https://unpkg.com/c.js',
  ]);
});

t.test('keeps what the CDN says for good, and nothing of its troubles', async (t) => {
  const refusals = {
    busy: [{ status: 503 }, /answered HTTP 503/],
    empty: [file(''), /empty file/],
    page: [file('<p>', 'text/html'), /no script, style sheet or font/],
    away: [redirect('https://other.test/a.js'), /not on the list/],
    bomb: [file(gzipSync(Buffer.alloc(17 * 2 ** 20)), 'text/css', { 'content-encoding': 'gzip' }), /more than 16 MB/],
  };
  const { mirror, asked, close } = await cdnServer(t, {
    'unpkg.com/a.js': file('a', 'text/javascript', { 'set-cookie': 'id=1' }),
    'unpkg.com/silent': () => new Promise(() => {}),
    'unpkg.com/a': redirect('/a.js'),
    'cdnjs.cloudflare.com/f.woff2': file('f', 'application/octet-stream; charset=utf-8'),
    'fonts.googleapis.com/css2?family=None': { status: 400 },
    ...Object.fromEntries(Object.entries(refusals).map(([name, [reply]]) => [`unpkg.com/${name}`, reply])),
  });
  const dir = scratch(t);
  const folder = openLibraryFolder(dir, { mirror });
  const answers = [
    { url: A, sha256: sha256('a'), type: 'text/javascript', cors: false },
    { url: 'https://unpkg.com/a', redirect: A, cors: true },
    { url: 'https://cdnjs.cloudflare.com/f.woff2', sha256: sha256('f'), type: 'font/woff2', cors: true },
    { url: 'https://unpkg.com/none.js', missing: true },
    { url: 'https://fonts.googleapis.com/css2?family=None', missing: true },
  ];
  for (const answer of answers) t.strictSame((await folder.fetch(answer.url)).library, answer);
  for (const [name, [, reason]] of Object.entries(refusals))
    t.match((await folder.fetch(`https://unpkg.com/${name}`)).library.refused, reason);
  t.match((await folder.fetch('https://other.test/a.js')).library.refused, /not on the list/);
  t.equal(asked.length, 10);
  t.strictSame(
    asked.filter(({ method, headers }) => method !== 'GET' || headers.cookie || headers.referer),
    [],
  );
  t.match(asked[0].headers['user-agent'], /Chrome\/\d+/, 'Google Fonts gives others no woff2');
  const impatient = openLibraryFolder(dir, { mirror, seconds: 0.2 });
  t.match((await impatient.fetch('https://unpkg.com/silent')).library.refused, /took more than 0.2 s/);

  close();
  const offline = openLibraryFolder(dir, { mirror });
  t.strictSame(
    answers.map(({ url }) => offline.read(url).library),
    answers,
  );
  t.match((await offline.fetch('https://unpkg.com/busy')).library.refused, /could not be reached \(ECONNREFUSED\)/);
});

t.test('processes that share a folder serve the same file, and a damaged one says how to mend it', async (t) => {
  let version = 0;
  const asking = new EventEmitter();
  // Neither is answered until both have found the folder empty.
  const answer = async () => {
    const reply = file(`version ${version++}`);
    if (version === 1) await once(asking, 'again');
    else asking.emit('again');
    return reply;
  };
  const { mirror, env } = await cdnServer(t, { 'unpkg.com/a.js': answer });
  const dir = scratch(t);
  const open = () => openLibraryFolder(dir, { mirror });
  const input = `import { openLibraryFolder } from './packages/libraries/src/index.ts';
    console.log(String((await openLibraryFolder(${JSON.stringify(dir)}).fetch('${A}')).body));`;
  const fetchApart = () => shell('node --import tsx --input-type module', { cwd: root, env, input });
  const served = (await Promise.all([fetchApart(), fetchApart()])).map(({ stdout }) => stdout);
  t.equal(version, 2);
  t.match(served[0], /^version [01]$/);
  t.equal(served[1], served[0]);
  t.equal(readdirSync(join(dir, 'addresses')).length, 1);

  writeFileSync(join(dir, 'files', sha256(served[0])), 'changed');
  const [, entry] = /is damaged; delete (\S+) in/.exec(open().read(A).library.refused);
  writeFileSync(join(dir, entry), '{');
  t.match(open().read(A).library.refused, /is damaged/);
  rmSync(join(dir, entry));
  t.equal((await open().fetch(A)).body.toString(), 'version 2');
  t.throws(() => openLibraryFolder(join(dir, entry), { mirror }), /is a file, not a folder/);
});

t.test('a page gets only what it has written out, and only so much', async (t) => {
  const large = Array.from({ length: 30 }, (_, at) => `unpkg.com/${at}.woff2`);
  const { mirror, asked } = await cdnServer(t, {
    'unpkg.com/a.js': file('import "./b.js"'),
    'unpkg.com/b.js': redirect('/c.js'),
    'unpkg.com/c.js': redirect('/b.js'),
    ...Object.fromEntries(large.map((address) => [address, file(Buffer.alloc(8 * 2 ** 20, 1), 'font/woff2')])),
  });
  const html = `<script src="${A}"></script>${large.map((address) => `url(https://${address})`).join(' ')}`;
  const page = new PageLibraries(html, PAGE, openLibraryFolder(scratch(t), { mirror }));
  const refusal = async (url) => (await page.request(url, 'script')).library.refused;
  t.match(await refusal(`${A}?secret`), /puts together/);
  t.strictSame(asked, []);
  t.strictSame([await refusal(A), await refusal('https://unpkg.com/b.js')], [undefined, undefined]);
  t.match(await refusal('https://unpkg.com/c.js'), /in a circle/);

  const refusals = await Promise.all(large.map((address) => refusal(`https://${address}`)));
  t.equal(refusals.filter((why) => why === undefined).length, 7);
  t.ok(asked.length < 20, 'the rest are not even asked for');
  for (let at = 0; at < 1000; at++) await refusal(`https://other.test/${at}`);
  t.match(await refusal('https://unpkg.com/late.js'), /1000 files at most/);
  t.ok(page.listed().length < 40, 'the record stays small');
});
