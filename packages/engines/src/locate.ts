import { SourceMap } from 'node:module';
import { decodeLoosely } from '@benchpipe/io';
import { excerptOf } from '@benchpipe/records/excerpt';
import { pathOn, type Resource, type Site } from './site.ts';
import type { Sightings } from './visit.ts';

type SeenError = Sightings['errors'][number];

/** The error with its file's short name, and its line as the author wrote it, with the lines round that. */
export async function located(error: SeenError, site: Site): Promise<SeenError> {
  const { file, line } = error;
  const named = { ...error, file: file?.split('/').pop() || undefined };
  const path = file && pathOn(file);
  const resource = path ? await site.read(path) : undefined;
  if (!line || (file && !resource)) return named;
  const written = resource ? lineAsWritten(resource, line) : line;
  const text = resource ? (resource.original?.text ?? decodeLoosely(resource.body)) : site.html;
  return { ...named, line: written, code: excerptOf(text, written) };
}

/** Stripping types drops lines. */
function lineAsWritten({ body, original }: Resource, line: number): number {
  if (!original?.map) return line;
  const indent = body.toString().split('\n')[line - 1]?.search(/\S/) ?? 0;
  const entry = new SourceMap(JSON.parse(original.map)).findEntry(line - 1, indent);
  return 'originalLine' in entry ? entry.originalLine + 1 : line;
}
