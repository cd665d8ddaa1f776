// Files as people, Windows, spreadsheets and chat windows save them.
import t from 'tap';
import { readPageFile } from '../packages/io/src/index.ts';
import { readModelsFile } from '../packages/prompts/src/models/file.ts';
import { parseData } from '../packages/records/src/data-file.ts';
import { fromJsonLines, record, scratch, shell, toJsonLines, tool } from '../packages/testing/src/index.ts';

const utf16 = (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
const saved = (t, content) => `${scratch(t, { file: content })}/file`;

t.test('a page is decoded as a browser would', async (t) => {
  const page = (charset) => `<meta charset="${charset}">\n<p>Thé €5</p>`;
  const read = (content) => readPageFile(saved(t, content), 1000);
  t.equal(await read(utf16(page('utf-8'))), page('utf-8'));
  t.equal(await read(utf16(page('utf-8')).swap16()), page('utf-8'));
  t.equal(await read(Buffer.from(page('ISO-8859-1').replace('€', '\x80'), 'latin1')), page('ISO-8859-1'));
  t.equal(await read(Buffer.from('<meta charset=shift_jis>\x92\x83', 'latin1')), '<meta charset=shift_jis>茶');
  await t.rejects(read(Buffer.from('<p>Thé</p>', 'latin1')), /not UTF-8 text; save it as UTF-8, or name its encoding/);
  await t.rejects(read(Buffer.from('<p>Tea</p>', 'utf16le')), /not UTF-8 text/);
  const { stdout } = await tool('bench-verify-html', [
    '--engine',
    'jsdom',
    '--player',
    'smoke',
    saved(t, utf16(page('utf-8'))),
  ]);
  t.match(JSON.parse(stdout).checks[1].evidence, 'Thé €5');
});

t.test('a list of models', async (t) => {
  const read = async (content) => JSON.parse(JSON.stringify(await readModelsFile(saved(t, content))));
  for (const content of [
    utf16('a/x\nb/y\n'),
    'model\na/x\nb/y',
    'Model;;\na/x;;\nb/y;;',
    '"Model ID"\n"a/x"\nb/y;\n',
    '```\na/x\nb/y\n```\n',
    '-\u00a0a/x\n-\u00a0b/y\n',
  ])
    t.strictSame(await read(content), [{ model: 'a/x' }, { model: 'b/y' }], JSON.stringify(String(content)));
  const yaml = 'models:\n  - model: 4.1\n    label: 4.10\n    price: {input: 0.50, output: "2"}\n';
  for (const content of [
    yaml,
    utf16(yaml),
    `\`\`\`yaml\n${yaml}\`\`\``,
    yaml.replaceAll('  ', '\u00a0 '),
    yaml.replace('label: ', 'label:\u00a0'),
  ])
    t.strictSame(
      await read(content),
      [{ model: '4.1', label: '4.10', route: { price: { input: 0.5, output: 2 } } }],
      JSON.stringify(String(content)),
    );
  await t.rejects(read('- {model: a, price: {input: 0,5, output: 1,5}}'), /comma/);
  await t.rejects(read('- {model: a, thinking: true}'), /effort must be string/);
  await t.rejects(read(yaml.replace('0.50', '0,5')), /comma.*decimals with a point/);
  await t.rejects(read('- model: a\n  price:\n    input: 0,5\n    output: 2'), /price.input.*not a comma/);
  await t.rejects(read(`Here is the file:\n\n\`\`\`yaml\n${yaml}\`\`\``), /code fence/);
});

t.test('a no-break space in a prompt is part of what was paid for', async (t) => {
  for (const prompt of ['Titre\u00a0:\u00a0Bonjour', 'Make a page \u00a0with 10\u00a0000 coins'])
    t.equal(parseData(`title: Mine\u00a0\nprompt: ${prompt}\n`, 'suite.yaml').prompt, prompt);
});

t.test('records', async (t) => {
  const checks = [{ id: 'loads', status: 'pass', evidence: 'Thé' }];
  const metrics = { zest: 1, coinsPeak: 2, age: 3, coinsStart: 4 };
  const verifiers = { html: { engine: 'jsdom', version: '1' }, files: { version: '1' } };
  const records = ['a', 'b'].map((id) => record({ id, model: id, suite: 'mine', checks, metrics, verifiers }));
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const csv = async (input) => {
    const { stdout, stderr, exitCode } = await tool('bench-table', ['--format', 'csv'], { input });
    return { stdout, stderr, exitCode };
  };
  const clean = await csv(toJsonLines(records));
  t.match(clean, { exitCode: 0, stdout: ',coinsStart,coinsPeak,age,zest\n' });
  for (const [how, input] of Object.entries({
    'UTF-16': utf16(toJsonLines(records)),
    'an array on one line': JSON.stringify(records),
    'an array, indented': utf16(JSON.stringify(records, null, 2)),
    'as jq prints them': records.map((one) => JSON.stringify(one, null, 2)).join('\n'),
    'with their keys in another order': records.map((one) => JSON.stringify(one, reversed)).join('\n'),
  })) {
    t.strictSame(await csv(input), clean, how);
  }
  t.match(await csv(JSON.stringify(records, null, 2).slice(0, -30)), {
    exitCode: 2,
    stderr: /^bench-table: line 1: not JSON[^\n]*\n[^\n]*no records$/,
  });
});

t.test('overrides with quotes around a number, and none around a name', async (t) => {
  const cwd = scratch(t, {
    'o.yaml': '- {model: 4.10, row: Planning, points: "1", tag: 2026.10, trial: "1", reason: 42}',
  });
  const input = toJsonLines([
    record({ model: '4.10', tag: '2026.10', suite: 'flip-match', mode: 'plan', attempt: { status: 'timeout' } }),
  ]);
  t.match(fromJsonLines((await shell('bench-score --overrides o.yaml', { cwd, input })).stdout), [
    { score: { rubric: { planning: { points: 1, reason: '42' } } } },
  ]);
});
