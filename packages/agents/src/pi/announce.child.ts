// A pi extension. The session file shows that a request has failed, but not whether pi is trying again. This adds that.
import { ASKING } from '../output/reports.ts';

interface Pi {
  on: (event: 'agent_start', handler: () => void) => void;
  appendEntry: (type: string) => void;
}

export default function announce(pi: Pi): void {
  pi.on('agent_start', () => pi.appendEntry(ASKING));
}
