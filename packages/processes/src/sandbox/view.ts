import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isInside, linksOn, privateFolders, realPaths } from '../paths.ts';
import { ownCode } from './node.ts';
import { PROGRAMS, SYSTEM, systemSecrets } from './system.ts';

/** What code sees of the disk, beside the system. Where paths nest, the innermost decides. Missing ones are passed over. */
export interface View {
  readable?: string[];
  writable?: string[];
  /** Kept from it even where they lie in a folder that it has, as other runs do. */
  hidden?: string[];
}

export interface Reach extends View {
  network?: boolean;
  /** For a program of our choosing that needs none of the system's settings. It starts faster, and sees less. */
  programsOnly?: boolean;
}

/** A view as a sandbox needs it: real paths, the outermost first, and the links that lead to them. */
export interface Layout {
  layers: [path: string, right: Right][];
  links: [link: string, target: string][];
}

type Right = 'read' | 'write' | 'none';

export function layoutOf({ readable = [], writable = [], hidden = [], programsOnly }: Reach): Layout {
  const [base, secrets] = programsOnly ? [PROGRAMS, []] : [SYSTEM, systemSecrets()];
  const shown = [...ownCode(), ...readable];
  // The user's folders may lie among the system's, as /usr/src/app does. One that is the system's stays in sight.
  const system = realPaths(base);
  const unasked = privateFolders().filter((folder) => !system.some((needed) => isInside(needed, folder)));
  const given = (paths: string[], right: Right): Layout['layers'] => paths.map((path) => [path, right]);
  // For one path, the later of these wins.
  const rights = new Map([
    ...given(system, 'read'),
    ...given([...unasked, ...secrets], 'none'),
    ...given(realPaths(shown), 'read'),
    ...given(realPaths([...hidden, ...readable.flatMap(envFilesIn)]), 'none'),
    ...given(realPaths(writable), 'write'),
  ]);
  const layers: Layout['layers'] = [];
  const rightAt = (path: string): Right => layers.findLast(([folder]) => isInside(path, folder))?.[1] ?? 'none';
  for (const [path, right] of [...rights].sort(([a], [b]) => a.length - b.length)) {
    const outer = rightAt(path);
    const isShared = right === 'none' && outer === 'write' && unasked.includes(path);
    if (right !== outer && !isShared) layers.push([path, right]);
  }
  const linked = [...base, ...shown, ...writable].filter((path) => realPaths([path]).some((real) => real !== path));
  return { layers, links: [...new Map(linked.flatMap(linksOn))].filter(([link]) => rightAt(link) === 'none') };
}

/** A folder of scripts that is on PATH often has their keys beside them. */
function envFilesIn(folder: string): string[] {
  try {
    return readdirSync(folder).flatMap((name) => (/^\.env/.test(name) ? [join(folder, name)] : []));
  } catch {
    return [];
  }
}
