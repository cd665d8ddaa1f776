import { join } from 'node:path';
import { sha256 } from '@benchpipe/records';
import { fromJsonLines, scratch, toJsonLines, tool } from '@benchpipe/testing';
import { parse } from 'csv-parse/sync';
import { JSDOM } from 'jsdom';
import { marked } from 'marked';
import t from 'tap';
import { gridIn, printed, rowsOf, run, table } from './fixtures.ts';

const REASON = '=1 | <img src=x> *it* earns ]]>';
const PAGE = '<p>Tea';
const failed = run('a', 'f', { attempt: { html: PAGE } });

async function overruled(t, records, entry) {
  const file = join(scratch(t, { 'o.json': JSON.stringify([{ model: 'a', reason: REASON, ...entry }]) }), 'o.json');
  return fromJsonLines((await tool('bench-score', ['--overrides', file], { input: toJsonLines(records) })).stdout);
}

t.test("every format marks the check, quotes the reason as text and keeps the script's verdict", async (t) => {
  const records = await overruled(t, [failed], { check: 'earns-coins', status: 'pass' });
  const note = `set to pass by a person, where the script said fail: “${REASON}”`;
  const line = `Set to pass by a person: “${REASON}” The script said fail: saw earns-coins`;
  const documentOf = (text, contentType) => new JSDOM(text, { contentType }).window.document;

  const text = await printed(records, 'text');
  t.equal(gridIn(text, 'Tea Garden')[1][2], '5 of 5*');
  t.match(text, `* Overruled: earns-coins of a was ${note}`);
  t.equal(parse(await printed(records, 'csv'), { columns: true })[0].overruled, `earns-coins (trial 1) ${note}`);
  t.has((await rowsOf(records))[0].overruled, [{ check: 'earns-coins', status: 'pass', was: 'fail', reason: REASON }]);
  const junit = documentOf(await printed(records, 'junit'), 'text/xml');
  t.equal(junit.querySelector('[name=earns-coins] system-out').textContent, `overruled. ${line}`);

  const markdown = documentOf(marked.parse(await printed(records, 'markdown')));
  t.equal(markdown.querySelector('li').textContent, `✓ earns-coins (overruled): ${line}`);
  const page = documentOf(await printed(records, 'html'));
  t.equal(page.querySelector('.findings > .checks .overruled div').textContent, `earns-coins overruled ${line}`);
  for (const { body } of [markdown, page]) {
    t.match(body.textContent, note);
    t.match(body.textContent, new RegExp(`Page:? ?${sha256(PAGE).slice(0, 8)}`));
    t.equal(body.querySelector('img'), null);
  }
});

t.test("a baseline compares a person's verdicts, and says so", async (t) => {
  const baseline = await overruled(t, [failed], { check: 'earns-coins', status: 'pass' });
  const against = (records) => table(records, '--baseline', join(scratch(t, { old: toJsonLines(baseline) }), 'old'));
  t.match(await against([run('a')]), { exitCode: 0, stdout: /Nothing changed/ });
  const { exitCode, stdout } = await against([failed]);
  t.equal(exitCode, 1);
  t.same(gridIn(stdout, 'Against the baseline')[2], ['a', 'earns-coins', 'pass*', 'fail', 'regression']);
  t.match(stdout, '* A person overruled a check on that side');
});
