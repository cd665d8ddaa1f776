import { readdirSync, readFileSync } from 'node:fs';
import type { Metafile } from 'esbuild';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;
const RULE = '-'.repeat(80);

/** The licence texts of every outside package that has code in the bundles. Nearly all of them demand this. */
export function bundledLicences(bundles: Metafile[]): string {
  const files = bundles.flatMap(({ outputs }) => Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs)));
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file.replace(/^[\w-]+:/, ''))?.[0] ?? []));
  const entries = [...folders].map(entryFor).sort();
  return `${['The files in this folder hold code from these packages.', ...entries].join(`\n\n${RULE}\n`)}\n`;
}

function entryFor(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => LICENCE_FILE.test(file))
    .map((file) => readFileSync(`${folder}/${file}`, 'utf8').trim());
  if (texts.length === 0) throw new Error(`${name} has no licence text to ship, so it cannot be bundled`);
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}
