import { statSync } from 'node:fs';
import { programFiles } from '@benchpipe/processes';

/** A path in single quotes, in double quotes, or bare with its spaces escaped. */
const ABSOLUTE_PATHS = [/'(\/[^']+)'/g, /"(\/[^"]+)"/g, /(?<=^|[\s=<(;|&'"`])(\/(?:\\.|[^\s'"`;|&<>()])+)/g];

/** The files that a shell command names by absolute path, with what was installed along with them. No folder is among them. */
export function filesNamedIn(command: string): string[] {
  const paths = ABSOLUTE_PATHS.flatMap((pattern) => [...command.matchAll(pattern)].map(([, path = '']) => path));
  return paths.flatMap((written) => {
    const path = written.replace(/\\(.)/g, '$1');
    try {
      const stats = statSync(path);
      if (!stats.isFile() || /^\/(proc|dev|sys)\//.test(path)) return [];
      return stats.mode & 0o111 || path.includes('/node_modules/') ? programFiles(path) : [path];
    } catch {
      return [];
    }
  });
}
