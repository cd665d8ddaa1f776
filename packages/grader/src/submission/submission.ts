import { join } from 'node:path';
import type { Suite } from '@benchpipe/records';
import { readFolder, type Snapshot } from './snapshot.ts';

export type Layout = NonNullable<Suite['workspace']>;

/** Where the work is: a whole workspace, the work's own folder, or a plan alone. */
export interface Place {
  kind: 'workspace' | 'folder' | 'plan';
  path: string;
}

/** The work, read once. Checks look at this and at copies of it, so none can change the workspace. */
export interface Submission extends Snapshot {
  place: Place;
  layout: Layout;
  /** The deadline for each run of model-written code. */
  timeoutMs: number;
}

export async function readSubmission(place: Place, layout: Layout, timeoutMs: number): Promise<Submission> {
  const snapshot = await readFolder(place.path, place.kind === 'workspace' ? layout.folder : '.');
  return { ...snapshot, place, layout, timeoutMs };
}

/** A file's text as a person sees it: no byte order mark, and `\n` line ends. */
export function textOf(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
}

export function planPath({ kind, path }: Place, { planFile = '' }: Layout): string {
  return kind === 'plan' ? path : join(path, planFile);
}
