import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';

const ROOT = new URL('../../', import.meta.url);

/** The command reference: the real `--help` of every tool and subcommand. */
export async function commandsPage(): Promise<string> {
  const tools = Object.keys(JSON.parse(readFileSync(new URL('package.json', ROOT), 'utf8')).bin);
  const sections = await Promise.all(tools.map((tool) => sectionsFor(tool)));
  return `# Commands

<!-- Written by \`npm run docs\` from each tool's --help. -->

${tools.map((tool) => `[${tool}](#${tool})`).join(' · ')}

Records go to stdout, and progress and errors to stderr. [record.md](record.md) has the exit codes, and
[install.md](install.md) the environment variables and shell completion.

${sections.flat().join('\n')}`;
}

async function sectionsFor(tool: string, ...command: string[]): Promise<string[]> {
  const name = [tool, ...command].join(' ');
  const { stdout } = await execa(process.execPath, [fileURLToPath(new URL(`bin/${tool}`, ROOT)), ...command, '--help']);
  const listed = /^Commands:\n(.*?)\n\n/ms.exec(stdout)?.[1] ?? '';
  const subcommands = [...listed.matchAll(new RegExp(`(?<=^  ${name} )[\\w-]+`, 'gm'))].map(([word]) => word);
  const below = await Promise.all(subcommands.map((word) => sectionsFor(tool, ...command, word)));
  return [`##${'#'.repeat(command.length)} ${name}\n\n\`\`\`text\n${stdout.trim()}\n\`\`\`\n`, ...below.flat()];
}
