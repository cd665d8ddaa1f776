import { install } from './install.ts';
import { sendSteps } from './log/log.ts';
import { PORT, type Port } from './protocol.ts';
import { settle } from './world/clock.ts';
import { whenLoaded } from './world/loading.ts';
import { track } from './world/pending.ts';

/** Offers `tasks` to the engine. Each runs once the page has loaded, and the steps that it took are sent after it. */
export function openPort(tasks: Record<string, (orders: never) => unknown>): void {
  const loaded = whenLoaded();
  const port: Port = {
    install,
    async run(task, orders) {
      await loaded;
      await settle();
      const result = await tasks[task]?.(JSON.parse(orders) as never);
      await settle();
      sendSteps();
      return JSON.stringify(result ?? null);
    },
    waitFor:
      (load) =>
      (...args) =>
        track(load(...args)),
  };
  Object.defineProperty(window, PORT, { value: port });
}
