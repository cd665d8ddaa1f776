// Clears up after a tool that was killed. See scratch.ts.
import { endProcesses } from './kill.ts';
import { ownerOf } from './marks.ts';
import { removeFolder } from './scratch.ts';

const [owner, folder] = process.argv.slice(2);
if (owner && folder) {
  await endProcesses(({ mark }) => ownerOf(mark) === Number(owner), true);
  removeFolder(folder);
}
