// Runs before a game that is to be watched: the player's own world and hand, and none of its choosing.
import { dateAt, type Message, PORT, type Port } from '@benchpipe/page';
import { install } from '@benchpipe/page/install';
import { whenLoaded } from '@benchpipe/page/world/loading';
import { track } from '@benchpipe/page/world/pending';
import { onOrder, takeHandedOn, tell } from '../frame/link.ts';
import { prepareFrame } from '../frame/prepare.ts';
import { HANDED_ON, type Load } from '../messages.ts';
import { imitateMachine } from './machine.ts';
import { installPace } from './pace.ts';
import { keepReaderOut } from './reader.ts';
import { replaySteps } from './steps.ts';

const load = takeHandedOn<Load>(HANDED_ON.load) as Load;
const loaded = whenLoaded();
const waitFor: Port['waitFor'] =
  (load) =>
  (...args) =>
    track(load(...args));
Object.defineProperty(window, PORT, { value: { waitFor } });
imitateMachine();
prepareFrame();
installPace(keepReaderOut());
onOrder('steps', ({ steps, first }) => loaded.then(() => replaySteps(steps, first)));
install({ ...load, now: dateAt(load.seed, load.sinceMs), realTime: false, layout: true, isWatched: true }, (json) => {
  const heard: Message = JSON.parse(json);
  if (heard.type === 'error') tell({ type: 'error', message: heard.error.message, line: heard.error.line });
});
tell({ type: 'ready' });
