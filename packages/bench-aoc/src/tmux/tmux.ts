import { execa } from 'execa';

/** Runs one tmux command and returns its output. An argument that ends in `;` would end the command. */
export async function tmux(...args: string[]): Promise<string> {
  const escaped = args.map((arg) => arg.replace(/;$/, '\\;'));
  const { stdout, stderr, failed } = await execa('tmux', escaped, { stdin: 'ignore', reject: false, timeout: 30_000 });
  if (failed) throw new Error(`tmux ${args[0]}: ${stderr || 'failed'}`);
  return stdout;
}

/** A name as tmux must be given it. It would expand `#{...}`, and run `#(...)`. */
export function literal(name: string): string {
  return name.replaceAll('#', '##');
}
