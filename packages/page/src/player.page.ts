import { PORT, type Port } from './protocol.ts';
import { tasks } from './tasks.ts';
import { settle } from './world/clock.ts';
import { installWorld } from './world/install.ts';
import { overhear } from './world/patch.ts';

const loaded = new Promise((resolve) =>
  overhear(document, 'readystatechange', () => document.readyState === 'complete' && resolve(0)),
);

const port: Port = {
  install: installWorld,
  async run(task, orders) {
    const play = tasks[task as keyof typeof tasks] as (orders: unknown) => Promise<unknown>;
    await loaded;
    await settle();
    const trace = await play(JSON.parse(orders));
    await settle();
    return JSON.stringify(trace ?? null);
  },
};

Object.defineProperty(window, PORT, { value: port });
