// Ends the agent of a tool that was killed. See guard.ts.
import { endTree } from './tree.ts';

await endTree(Number(process.argv[2]));
