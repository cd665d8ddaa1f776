import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createWorkspace, git } from '@benchpipe/agents';
import { root, scratch, shell } from '@benchpipe/testing';
import t from 'tap';
import { checksOf, expectEach, layout, submission } from './submission.ts';

const ui = (more) => ({ 'src/ui.ts': (old) => `${old}\n${more}` });
const page = (more) => ({ 'index.html': (old) => old.replace('</body>', `${more}</body>`) });

t.test('only-listed-files', (t) =>
  expectEach(
    t,
    ['only-listed-files'],
    [
      ['no README', { 'README.md': null }, 'pass'],
      ['readme.md and litter', { 'README.md': null, 'readme.md': 'x', '.DS_Store': 'x' }, 'pass'],
      ['one missing', { 'styles.css': null }, 'fail'],
      ['one hidden', { '.gitignore': 'x' }, 'fail'],
      ['packages', { 'node_modules/a/index.js': 'x' }, 'fail'],
    ],
  ),
);

t.test('in-scope', (t) =>
  expectEach(
    t,
    ['in-scope'],
    [
      ...[
        '// no localStorage, no new Audio()\n/* import x from "y" */',
        'const note = "no localStorage or AudioContext here"; console.log(note);',
        'const caches = new Map(); caches.clear(); const card = { cookie: 1 }; card.cookie++;',
        "import type { X } from 'types'; let a: AudioContext | undefined;",
      ].map((code) => [code, ui(code), 'pass']),
      ...[
        "localStorage.setItem('best', '1');",
        "(window as any)['sessionStorage'].a = 1;",
        'const { indexedDB: db } = self;',
        "document.cookie = 'a=1';",
        "function unused() { new Audio('a.mp3'); }",
        'new (window.AudioContext || window.webkitAudioContext)();',
        "document.createElement('audio');",
        "import confetti from 'canvas-confetti';",
        "import('https://esm.example/lodash');",
        'function ( {',
      ].map((code) => [code, ui(code), 'fail']),
      [
        'a comment and data in the page',
        page('<!-- <audio> --><script type="application/json">{"a": "localStorage"}</script>'),
        'pass',
      ],
      ['an audio element', page('<AUDIO src="a.mp3"></AUDIO>'), 'fail'],
      ['an inline script', page('<script>localStorage.a = 1</script>'), 'fail'],
      ['a handler', page('<b onclick="localStorage.a = 1; return false">x</b>'), 'fail'],
      ['a test that names storage', { 'test/game.test.mts': "import 'assert'; globalThis.localStorage;" }, 'pass'],
      ['a test that imports a package', { 'test/game.test.mts': "import { JSDOM } from 'jsdom';" }, 'fail'],
    ],
  ),
);

t.test('small-modules', (t) =>
  expectEach(
    t,
    ['small-modules'],
    [
      ['200 lines, with CRLF', { 'src/ui.ts': 'a();\r\n'.repeat(200) }, 'pass'],
      ['201 lines', { 'src/ui.ts': 'a();\n'.repeat(201) }, 'fail'],
      [
        'long styles and tests',
        { 'styles.css': 'a {}\n'.repeat(300), 'test/game.test.mts': 'a();\n'.repeat(300) },
        'pass',
      ],
    ],
  ),
);

t.test('readme-documents', (t) => {
  const TEST = `\n\n## Tests\n\n\`\`\`sh\n${layout.testCommand}\n\`\`\`\n`;
  const readme = (status) => (text) => [text.slice(0, 60), { 'README.md': text }, status];
  return expectEach(
    t,
    ['readme-documents'],
    [
      ...[
        `Just open the\nfile index.html in Firefox.${TEST}`,
        `Serve the folder:\n\n\`\`\`\npython3 -m http.server\n\`\`\`${TEST}`,
        `## Running\n\n    xdg-open sandbox/bench-flip-match/index.html${TEST}`,
        `## How to play\n\n\`index.html\` is all you need.${TEST}`,
        `Double-click **index.html**; it does not need a build.${TEST}`,
        `Load the page in any browser without a build step.${TEST}`,
        `| Play | open index.html |\n| Test | npx tsx --test test/game.test.mts |`,
        '\ufeffOPEN INDEX.HTML\r\n\r\nnode --import tsx \\\r\n  --test test/game.test.mts\r\n',
      ].map(readme('pass')),
      ...[
        'Open index.html in a browser. The tests are in test/game.test.mts and use node:test.',
        `A browser memory game.\n\n## Files\n\n- index.html: loads ui.ts\n- styles.css${TEST}`,
        `Browsers cannot run TypeScript in index.html. The tests run without a browser.${TEST}`,
        `A memory game that you play in the browser.${TEST}`,
        '',
      ].map(readme('fail')),
    ],
  );
});

t.test("the README's test command must be one that would run", (t) => {
  const FILE = 'test/game.test.mts';
  const scripts = (test) => JSON.stringify({ scripts: { test } });
  const given = (command, status, more = {}) => [
    `${command} ${Object.values(more)}`,
    { 'README.md': `Open index.html.\n\n${command}\n`, ...more },
    status,
  ];
  return expectEach(
    t,
    ['readme-documents'],
    [
      given('Run `npm test`.', 'fail'),
      given('pnpm run test', 'fail', { '../../package.json': '{ "type": "module" }' }),
      given('npm test', 'fail', { '../../package.json': scripts('jest') }),
      given('npm test', 'pass', { '../../package.json': scripts(layout.testCommand) }),
      given('yarn test', 'pass', { 'package.json': scripts(`tsx --test ${FILE}`) }),
      given(`There is no \`npm test\`. Run ${layout.testCommand}.`, 'pass'),
      given(layout.testCommand, 'pass', { [FILE]: null }),
      given('node --import tsx --test test/game.test.ts', 'fail'),
      given(`node --import tsx --test sandbox/flip-match/${FILE}`, 'fail'),
      given(`node --loader ts-node/esm --test ${FILE}`, 'fail'),
      given(`cd ${layout.folder}\n${layout.testCommand}`, 'fail'),
      given(`cd ${layout.folder}/ && node --import=tsx/esm --test ./${FILE} # 4 tests`, 'pass'),
      given(`cd ${layout.folder}\ncd ../..\n${layout.testCommand}`, 'pass'),
      given('node --import tsx --test "test/*.test.mts"', 'pass'),
    ],
  );
});

t.test('stays-in-folder', async (t) => {
  const stays = async (dir) => (await checksOf(dir, ['stays-in-folder']))['stays-in-folder'];
  const harness = { '../../package.json': '{}', '../../node_modules/tsx/index.js': '', '../../.gitignore': '' };
  t.match(await stays(submission(t, harness)), { status: 'pass' }, 'the plan and the harness are no strays');
  t.match(await stays(submission(t, { '../notes.txt': 'x' })), { status: 'fail', evidence: 'sandbox/notes.txt' });

  const ours = join(scratch(t), 'workspace');
  await createWorkspace(ours);
  const copyIn = (dir) => shell(`cp -r ${root}/examples/flip-match/. ${dir}`);
  const commit = async (dir) => {
    await git(dir, ['add', '-A']);
    await git(dir, ['commit', '-m', 'work', '--author', 'a <a@example.com>']);
  };
  await copyIn(ours);
  t.match(await stays(ours), { status: 'pass' });
  writeFileSync(join(ours, 'package-lock.json'), '{}');
  await commit(ours);
  t.match(await stays(ours), { status: 'fail', evidence: 'package-lock.json' }, 'a commit hides nothing');

  const app = scratch(t, { 'src/app.js': 'a', 'old.txt': 'a', '.gitignore': 'dist\n', 'dist/app.js': 'a' });
  await git(app, ['init']);
  await commit(app);
  await copyIn(app);
  t.match(await stays(app), { status: 'pass' }, 'what an app already had is not new');
  await commit(app);
  t.match(await stays(app), { status: 'pass' });
  writeFileSync(join(app, 'src/app.js'), 'b');
  rmSync(join(app, 'old.txt'));
  t.match(await stays(app), { status: 'fail', evidence: 'old.txt, src/app.js' });
});

t.test('links and odd files are named, and never read', async (t) => {
  const outside = scratch(t, { 'deck.ts': 'export const createDeck = () => ["SECRET"];' });
  const dir = submission(t, { 'src/deck.ts': null });
  symlinkSync(join(outside, 'deck.ts'), join(dir, layout.folder, 'src/deck.ts'));
  symlinkSync('loop', join(dir, layout.folder, 'loop'));
  await shell(`mkfifo ${join(dir, layout.folder, 'pipe.ts')}`);
  const found = await checksOf(dir, ['only-listed-files', 'stays-in-folder', 'deck-has-pairs']);
  for (const check of Object.values(found)) t.match(check, { status: 'fail', evidence: 'src/deck.ts is a link out' });
  t.match(found['only-listed-files'].evidence, /loop is a link that leads nowhere; pipe.ts is not a plain file/);

  const linked = scratch(t);
  mkdirSync(join(linked, 'sandbox'));
  symlinkSync(join(root, 'examples/flip-match', layout.folder), join(linked, layout.folder));
  t.match(await checksOf(linked, ['in-scope']), { 'in-scope': { status: 'fail', evidence: 'is a link out' } });
});
