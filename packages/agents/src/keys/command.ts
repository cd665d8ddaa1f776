import { execa } from 'execa';

/** Runs the user's command for a key, such as `pass show acme`, which could not reach their files from inside the sandbox. */
export async function keyFromCommand(command: string, purpose: string): Promise<string> {
  const { stdout, failed } = await execa(command, { shell: true, stdin: 'ignore', reject: false, timeout: 60_000 });
  if (failed || stdout.trim() === '') throw new Error(`the command that gives ${purpose} failed`);
  return stdout.trim();
}
