import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { render } from '@benchpipe/tables/formats/markdown';
import { runReader } from '@benchpipe/tables/model/run';
import { sectionsOf } from '@benchpipe/tables/model/sections';
import { scratch } from '@benchpipe/testing';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { JSDOM } from 'jsdom';
import { marked } from 'marked';
import stringWidth from 'string-width';
import t from 'tap';
import { printed, rowsOf, run, table, unverified } from './fixtures.ts';

const HOSTILE = '=1+1 |<img src=x onerror=alert(1)>"\'&amp; [a](javascript:1) ]]> \u001b[2J\u009b\u202e\0\uffff\n# `x`';

const hostile = [
  run(HOSTILE, '', {
    ...{
      maker: HOSTILE,
      tag: HOSTILE,
      effort: HOSTILE,
      task: HOSTILE,
      prompt: { text: HOSTILE },
      metrics: { [HOSTILE]: -5 },
    },
    checks: [{ id: HOSTILE, status: 'fail', evidence: HOSTILE }],
    attempt: { html: '</script><img src=x><!--<script>', costUsd: 1 },
    play: {
      summary: HOSTILE,
      screenshot: 'x" onerror="alert(1)',
      coins: [0, 1],
      purchases: [{ second: 1, label: HOSTILE, price: 1 }],
    },
  }),
  unverified('  @SUM(A1)', { status: 'error', error: HOSTILE }, { suite: HOSTILE }),
];

const documentOf = (text, contentType = 'text/html') => new JSDOM(text, { contentType }).window.document;
const texts = (document, selector) => [...document.querySelectorAll(selector)].map((node) => node.textContent);

t.test('hostile text stays text', async (t) => {
  const output = {};
  for (const format of ['text', 'markdown', 'csv', 'json', 'html', 'junit']) {
    output[format] = await printed(hostile, format);
    t.notMatch(output[format], /[^\P{Cc}\n]|\u202e/u, `no control code in ${format}`);
  }
  t.ok(JSON.parse(output.json).some(({ model }) => model === HOSTILE));
  const cells = parse(output.csv).flat();
  t.same(
    cells.filter((cell) => /^\s*[=+@-]/.test(cell)),
    ['-5'],
    'only a number starts like a formula',
  );
  t.same(texts(documentOf(marked.parse(output.markdown)), 'img, a, code, h1'), []);
  const page = documentOf(output.html);
  t.same(texts(page, 'img, [onerror]'), []);
  t.equal(JSON.parse(inflateSync(Buffer.from(texts(page, '.game')[0], 'base64'))).page, hostile[0].attempt.html);
  t.match(texts(documentOf(output.junit, 'text/xml'), 'error')[0], '<img src=x onerror=alert(1)>');
});

t.test('any name comes back whole from markdown', async (t) => {
  const pieces = fc.constantFrom(...'\\`*_[]()<>|~#&!-+.:@a1 ', 'http://a.example', 'www.a.example', '&lt;');
  const names = fc
    .array(pieces, { minLength: 1, maxLength: 8 })
    .map((parts) => parts.join('').trim())
    .filter(Boolean);
  const holder = documentOf('').body;
  const property = fc.property(names, (name) => {
    const sections = sectionsOf([runReader('billed', 'words')(run(name))]);
    holder.innerHTML = marked.parse([...render({ sections, cost: 'billed', notes: {} })].join(''));
    return (
      [...holder.querySelectorAll('td:nth-child(2), h3')]
        .map((node) => !node.firstElementChild && node.textContent)
        .join() === `${name},${name}`
    );
  });
  t.doesNotThrow(() => fc.assert(property, { seed: 1, numRuns: 300 }));
});

t.test('wide characters line up', async (t) => {
  const text = await printed(
    ['通义千问', '👩‍🌾 farm', 'e\u0301', 'plain'].map((model) => run(model)),
    'text',
  );
  const starts = text
    .split('\n')
    .flatMap((line) => (line.includes('5 of 5') ? [stringWidth(line.split('5 of 5')[0])] : []));
  t.same(starts, [13, 13, 13, 13]);
});

t.test("JUnit fails only what is the model's doing", async (t) => {
  const records = [
    run('a', 'fupppf'),
    unverified('b', { status: 'error' }),
    unverified('c', { status: 'truncated' }),
    unverified('d'),
  ];
  const document = documentOf(await printed(records, 'junit'), 'text/xml');
  const totals = ['tests', 'failures', 'errors', 'skipped'].map((name) => document.documentElement.getAttribute(name));
  t.same(totals, ['13', '2', '1', '3']);
  t.same(texts(document, 'failure'), [
    'saw earns-coins',
    '0 of 5, truncated. The answer was cut off at its output limit.',
  ]);
});

t.test('markdown has the cards', async (t) => {
  const record = run('acme/a', 'f', {
    attempt: { effort: 'low', tokens: { input: 140, output: 8000, reasoning: 3000 } },
    metrics: { coinsEarned: 310, coinsEnd: 96, coinsPeak: 120, coinsStart: 0 },
    play: { summary: 'It bought a plot.' },
  });
  const markdown = await printed([record], 'markdown');
  t.match(markdown, '### acme/a\n\n**4 of 5.** It bought a plot.');
  t.match(markdown, 'Coins at start: 0 · Coins at peak: 120 · Coins at end: 96 · Earned in all: 310 · Tokens in: 140');
  t.match(
    markdown,
    'Tokens out: 8,000 · Of them thinking: 3,000 · Effort: low · Maker: acme\n\n- ✗ earns-coins: saw earns-coins',
  );
});

t.test('--notes', async (t) => {
  const dir = scratch(t, {
    'post.md':
      '\ufeff# My title\r\n\r\nMy intro.\r\n\r\n## Alpha\r\n\r\nMy *remark*.\r\n\r\n## Verdict\r\n\r\nMy view.\r\n',
    'post.yaml':
      'title: My title\nintro: My intro.\ncommentary: "## Verdict\\n\\nMy view."\nmodels: {A/X: My *remark*., b: lost}',
    'risky.md': '<script>alert(1)</script> [a](javascript:alert(1)) ![b](https://a.example/b.png)',
    'typo.yaml': 'titel: x',
  });
  const records = [run('a/x', '', { label: 'Alpha' })];
  const noted = (name, format) => table(records, '--notes', join(dir, name), '--format', format);
  const [fromMarkdown, fromYaml] = [await noted('post.md', 'markdown'), await noted('post.yaml', 'markdown')];
  t.match(
    fromMarkdown.stdout,
    /^# My title\n\nMy intro.\n\n## Tea Garden.*## Verdict\n\nMy view.*### Alpha\n\nMy \*remark/s,
  );
  t.equal(fromYaml.stdout, fromMarkdown.stdout);
  t.match(fromYaml.stderr, 'no model is named "b"');
  t.equal((await rowsOf(records, '--notes', join(dir, 'post.md')))[0].remark, 'My *remark*.');
  const page = documentOf((await noted('post.md', 'html')).stdout);
  t.same(texts(page, 'title, h1, .lede p, .remark em'), ['My title', 'My title', 'My intro.', 'remark']);
  t.equal(
    documentOf((await noted('risky.md', 'html')).stdout).querySelector('.lede p').innerHTML,
    '&lt;script&gt;alert(1)&lt;/script&gt; a <a href="https://a.example/b.png" rel="noreferrer">b</a>',
  );
  t.match(await noted('typo.yaml', 'text'), { exitCode: 2, stdout: /5 of 5/, stderr: /titel is not a known field/ });
});
