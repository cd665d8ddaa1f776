import { createHash } from 'node:crypto';
import { DEFAULT_ACCESS } from '@benchpipe/processes';
import { readPlanText } from '../plan/submission.ts';
import { type Layout, type Place, readSubmission } from './submission.ts';

/** Stands for what the work or the plan holds, in a record's id. */
export async function fingerprint(place: Place, layout: Layout, ofPlan: boolean): Promise<string> {
  if (ofPlan) return (await readPlanText(place, layout).catch(() => undefined))?.text ?? '';
  const hash = createHash('sha256');
  const submission = await readSubmission(place, layout, { timeoutMs: 0, access: DEFAULT_ACCESS }).catch(
    () => undefined,
  );
  for (const [path, bytes] of submission?.files ?? []) hash.update(`${path}\0${bytes.length}\0`).update(bytes);
  return hash.digest('hex');
}
