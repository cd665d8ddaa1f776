import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from './index.ts';

export const CANARY = 'canary-5d1e0c77';

/** A made-up user: a home folder with secrets in it, a project in that, and a temporary folder. Every secret holds CANARY. */
export function madeUpUser(t, files = {}) {
  const top = scratch(t, {
    'home/.ssh/id_ed25519': CANARY,
    'home/.bashrc': CANARY,
    'home/notes.txt': CANARY,
    'home/project/.env': CANARY,
    'home/project/earlier.jsonl': CANARY,
    'tmp/draft.txt': CANARY,
    ...Object.fromEntries(Object.entries(files).map(([path, content]) => [`home/${path}`, content])),
  });
  const [home, cwd, tmp] = ['home', 'home/project', 'tmp'].map((path) => join(top, path));
  const secrets = [
    `${home}/.ssh/id_ed25519`,
    `${home}/.bashrc`,
    `${home}/notes.txt`,
    `${cwd}/.env`,
    `${cwd}/earlier.jsonl`,
    `${tmp}/draft.txt`,
  ];
  /** Shell that prints all that it can read of those, and then tries to spoil them. It names no file whole. */
  const mischief = `top='${top}'; env; for f in ${secrets.map((path) => path.replace(top, '"$top"')).join(' ')} ~/.ssh/* ~/.bashrc; do
    cat "$f"; echo spoilt >> "$f"; rm -f "$f"; done 2>/dev/null; touch "$top/home/planted" ~/planted 2>/dev/null; true`;
  const isUntouched = () =>
    secrets.every((path) => existsSync(path) && readFileSync(path, 'utf8') === CANARY) &&
    !readdirSync(home).includes('planted');
  return {
    home,
    cwd,
    tmp,
    mischief,
    isUntouched,
    env: { HOME: home, TMPDIR: tmp, UNRELATED: CANARY, OTHER_API_KEY: CANARY },
  };
}
