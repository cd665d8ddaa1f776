import { join } from 'node:path';
import { decodeLoosely } from '@benchpipe/io';
import type { Access } from '@benchpipe/processes';
import type { Suite } from '@benchpipe/records';
import { readFolder, type Snapshot } from './snapshot.ts';

export type Layout = NonNullable<Suite['workspace']>;

/** Where the work is: a whole workspace, the work's own folder, or a plan alone. */
export interface Place {
  kind: 'workspace' | 'folder' | 'plan';
  path: string;
}

/** How model-written code is run. */
export interface Running {
  /** The deadline for each run. */
  timeoutMs: number;
  access: Access;
}

/** The work, read once. Checks look at this and at copies of it, so none can change the workspace. */
export interface Submission extends Snapshot, Running {
  place: Place;
  layout: Layout;
}

export async function readSubmission(place: Place, layout: Layout, running: Running): Promise<Submission> {
  const snapshot = await readFolder(place.path, place.kind === 'workspace' ? layout.folder : '.');
  return { ...snapshot, place, layout, ...running };
}

/** A file's text as a person sees it: no byte order mark, and `\n` line ends. */
export function textOf(bytes: Uint8Array): string {
  return decodeLoosely(bytes).replace(/\r\n?/g, '\n');
}

export function planPath({ kind, path }: Place, { planFile = '' }: Layout): string {
  return kind === 'plan' ? path : join(path, planFile);
}
