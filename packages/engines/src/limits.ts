import { afterShell, type Command } from '@benchpipe/processes';

export const HEAP_LIMIT_MB = 1024;

/** What the watchdog allows a page. */
export const LIMITS = {
  /** For all the engine's processes together. The heap's limit leaves out buffers. */
  memoryMb: 1536,
  /** Processor time in which game time stands still. */
  silenceMs: 10_000,
};

/** The watchdog looks only now and then. This holds in between, for each process. */
const KERNEL_LIMIT_MB = 3072;

export function withKernelLimit(command: Command): Command {
  return afterShell([`ulimit -d ${KERNEL_LIMIT_MB * 1024}`, 'ulimit -c 0'], command);
}
