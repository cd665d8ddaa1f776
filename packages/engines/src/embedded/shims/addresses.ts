// Reads what an address names, once.
import type { Answer, Use } from '../protocol.ts';
import { bridge, misled } from './link.ts';

const answers = new Map<string, Answer>();

export function absolute(address: string, base: string = document.baseURI): string {
  // These run to megabytes, and jsdom parses an address letter by letter.
  if (/^data:/i.test(address)) return address;
  try {
    return new URL(address.trim(), base).href;
  } catch {
    return address;
  }
}

export function read(address: string, as: Use, base?: string): Answer {
  const url = absolute(address, base);
  if (/^(?:blob|about|javascript):/i.test(url)) {
    if (as !== 'asset') misled('loads code from a blob: address', 'cannot do');
    return as === 'asset' ? '' : null;
  }
  if (/^data:/i.test(url)) return bridge.read(url, as);
  const key = `${as} ${url}`;
  if (!answers.has(key)) answers.set(key, bridge.read(url, as));
  return answers.get(key) ?? null;
}
