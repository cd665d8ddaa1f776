import { chooseEngine, visit } from '@benchpipe/engines';
import { needs } from '@benchpipe/testing';

export const needsOf = (engine) => (engine === 'chromium' ? needs('chromium') : {});

/** Gives a function that visits a site, and resolves to its steps, its sightings and what `play` returned. */
export async function visitor(t, name) {
  const engine = (await chooseEngine(name))();
  t.teardown(() => engine.close());
  return async (site, play, seed = 1) => {
    let result = null;
    const seen = await visit(engine, site, { seed, realTime: false, timeoutMs: 300_000, spentMs: 0 }, async (tab) => {
      result = await play(tab);
    });
    return { ...seen, result };
  };
}
