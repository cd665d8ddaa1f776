export { InputError, reasonOf } from './errors.ts';
export { readPageFile, readTextFile } from './files.ts';
export { withoutFolders } from './folders.ts';
export { formatCost, formatSeconds, plain } from './format.ts';
export { becomeTool, isTool, notice, noticeIncomplete, noticeOnce, toolName, withNotices } from './notices.ts';
export { distPath, rootPath } from './paths.ts';
export { asUtf8, decodeLoosely, decodeText } from './text.ts';
