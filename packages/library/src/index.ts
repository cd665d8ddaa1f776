// `import 'benchpipe'`. Its types are in api.ts. Each function loads its code when it is first called, as a tool does.

export { score } from './score.ts';

export async function prompt(input: unknown, options?: unknown): Promise<unknown> {
  return (await import('./prompt.ts')).prompt(input, options);
}

export async function collect(input: unknown, options?: unknown): Promise<unknown> {
  return (await import('./collect.ts')).collect(input, options);
}

export async function verifyHtml(input: unknown, options?: unknown): Promise<unknown> {
  return (await import('./verify-html.ts')).verifyHtml(input, options);
}

export async function verifyFiles(input: unknown, options?: unknown): Promise<unknown> {
  return (await import('./verify-files.ts')).verifyFiles(input, options);
}

export async function table(input: unknown, options?: unknown): Promise<unknown> {
  return (await import('./table.ts')).table(input, options);
}
