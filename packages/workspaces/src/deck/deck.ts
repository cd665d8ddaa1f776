import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { distPath } from '@benchpipe/io';
import { type CheckResult, fail, few, pass } from '../check-result.ts';
import { bundle } from '../running/bundle.ts';
import { inCopy } from '../running/copy.ts';
import { runRestricted } from '../running/restricted.ts';
import type { Submission } from '../submission/submission.ts';
import { findLabels } from './labels.ts';
import { type Card, MARK, type Shuffle, type Sighting } from './sighting.ts';

const sightings = new WeakMap<Submission, Promise<Sighting>>();

export async function deckHasPairs(submission: Submission): Promise<CheckResult> {
  const { error, decks } = await sightingOf(submission);
  if (error) return fail(error);
  const checksOf = decks.map((deck) => judgeDeck(deck, labelsOf(submission)));
  return checksOf.find(({ status }) => status === 'fail') ?? checksOf[0] ?? fail('createDeck() gave nothing');
}

/** Signatures vary, so any way of calling it that works is enough. */
export async function shuffleChangesOrder(submission: Submission): Promise<CheckResult> {
  const { shuffleError, shuffles } = await sightingOf(submission);
  if (shuffleError) return fail(shuffleError);
  const checksOf = shuffles.map((shuffle) => judgeShuffle(shuffle, labelsOf(submission)));
  const firstToRun = checksOf[shuffles.findIndex(({ error }) => !error)];
  const plain = shuffles[0]?.error ? undefined : checksOf[0];
  return checksOf.find(({ status }) => status === 'pass') ?? plain ?? firstToRun ?? checksOf[0] ?? fail('no shuffle');
}

function judgeDeck(deck: Card[], labels: string[]): CheckResult {
  const found = findLabels(deck, labels);
  if (!found) return fail(`createDeck() gave ${deck.length} cards with no label in common`);
  const seen = deck.map((card) => found.read(card) ?? 'no label').sort();
  const counts = [...new Set(seen)].map((label) => ({ label, count: seen.filter((one) => one === label).length }));
  const right =
    counts.length === labels.length &&
    counts.every(({ label, count }) => count === 2 && (found.numbered || labels.includes(label)));
  const gave = `createDeck() gave ${deck.length} cards: ${few(counts.map(({ label, count }) => `${count} of ${label.slice(0, 20)}`))}`;
  return right ? pass(gave) : fail(`${gave}; it must give two each of ${labels.join(', ')}`);
}

function judgeShuffle({ call, error, rounds }: Shuffle, labels: string[]): CheckResult {
  if (error) return fail(`${call} threw ${error.slice(0, 200)}`);
  let change: string | undefined;
  for (const round of rounds) {
    // By label, since a shuffle may number the cards afresh. Cards that no label tells apart go by all that they hold.
    const read = findLabels(round.before, labels)?.read;
    const told = read && new Set(round.before.map(read)).size > 1 ? read : JSON.stringify;
    const [before, after] = [round.before, round.after].map((deck) => deck.map((card) => told(card) ?? '?')) as [
      string[],
      string[],
    ];
    const shown = `${call} turned ${before.join(' ').slice(0, 80)} into ${after.join(' ').slice(0, 80) || 'nothing'}`;
    if (String(before.toSorted()) !== String(after.toSorted())) return fail(`${shown}, which are other cards`);
    if (String(before) !== String(after)) change ??= shown;
  }
  return change
    ? pass(change)
    : fail(`${call} left the order as it was, ${rounds.length} times out of ${rounds.length}`);
}

function labelsOf({ layout }: Submission): string[] {
  return layout.deck?.labels ?? [];
}

function sightingOf(submission: Submission): Promise<Sighting> {
  const sighting = sightings.get(submission) ?? probe(submission);
  sightings.set(submission, sighting);
  return sighting;
}

/** The probe lives in this package and runs on a copy, so nothing that the agent wrote can stand in for it. */
async function probe(submission: Submission): Promise<Sighting> {
  const { files, unread, layout } = submission;
  if (!layout.deck) throw new Error('the suite names no workspace.deck to probe');
  const { module, labels } = layout.deck;
  const nothing = (error: string): Sighting => ({ error, shuffleError: error, decks: [], shuffles: [] });
  if (!files.has(module)) return nothing(`${module} ${unread.get(module) ?? 'is missing'}`);
  return inCopy(layout.folder, files, async (root) => {
    const built = await bundle(files, module, join(root, layout.folder));
    if ('problem' in built) return nothing(`${module} does not compile: ${built.problem}`);
    await writeFile(join(root, 'deck.mjs'), built.code);
    const args = [distPath('deck-probe.child.js'), join(root, 'deck.mjs'), ...labels];
    const { stdout, ending } = await runRestricted(args, root, submission);
    const line = stdout.split('\n').findLast((one) => one.startsWith(MARK));
    return line ? JSON.parse(line.slice(MARK.length)) : nothing(`the probe of ${module} ${ending}, with no answer`);
  });
}
