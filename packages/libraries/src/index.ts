export { readLibraryFile } from './files.ts';
export { type LibraryFolder, openLibraryFolder } from './folder.ts';
export { isCdnAddress } from './hosts.ts';
export { type Answer, type LibraryKind, PageLibraries } from './page-libraries.ts';
