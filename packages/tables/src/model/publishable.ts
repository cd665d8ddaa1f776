// A report is published, so it names no folder of the user's machine, and no more of an agent's command than its program.
import { isAbsolute } from 'node:path';
import { sha256 } from '@benchpipe/records';

const HASH_SHOWN = 8;
/** Programs that only start the agent. */
const LAUNCHERS = /^(env|exec|nice|sudo|npx|bunx|uvx|node|tsx|python[\d.]*|(ba|z|da)?sh)$/;

/** `claude 1a2b3c4d`. The hash tells apart two commands that start one program. */
export function agentLabel(command: string): string {
  if (/^[\w.-]{1,24}$/.test(command)) return command;
  const words = command.replaceAll('[key removed]', '?').match(/(?:[^\s'";|&]|'[^']*'|"[^"]*")+/g) ?? [];
  const programs = words.filter((word) => !/^\w+=/.test(word)).map((word) => word.replace(/^.*\/|['"]/g, ''));
  // What follows a flag may be its value, and that may be a key.
  const [name = ''] = programs.filter((word) => !LAUNCHERS.test(word));
  const shown = /^\w[\w.-]{0,23}$/.test(name) ? name : LAUNCHERS.test(programs[0] ?? '') ? programs[0] : 'command';
  return `${shown} ${sha256(command).slice(0, HASH_SHOWN)}`;
}

/** An absolute path by its last steps: as few as tell it from the `others`. */
export function shortSource(source: string, others: string[] = []): string {
  if (!isAbsolute(source)) return source;
  const steps = source.split('/').filter(Boolean);
  const tails = steps.map((_, at) => `/${steps.slice(-at - 1).join('/')}`);
  return `…${tails.find((tail) => !others.some((other) => other !== source && other.endsWith(tail))) ?? source}`;
}
