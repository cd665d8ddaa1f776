import type { Price } from '@benchpipe/prices';
import { type Driver, Refusal, type Start, type Terms } from '../driver.ts';
import { askOnce } from '../home/errand.ts';
import type { Json } from '../home/files.ts';
import type { Home } from '../home/home.ts';
import type { Hire, Turn } from '../types.ts';
import { refuseEffort, refuseMissing, serverAt } from '../vetting.ts';
import { restoreConversation, saveConversation } from './conversation.ts';
import { opencodeReader } from './output.ts';
import { gatewayUrl, opencodeKeys, providerOf, setUpOpencode } from './setup.ts';

export const opencode: Driver = {
  terms,
  furnish: setUpOpencode,
  start,
  reader: opencodeReader,
  storedKeys: opencodeKeys,
};

/** A name on a line of its own, and then its details as indented JSON. */
const LISTED = /^(\S+)\n(\{$.*?^\})$/gms;

async function terms(hire: Hire): Promise<Terms> {
  refuseMissing('opencode', 'opencode-ai');
  const { model, price } = hire;
  const provider = providerOf(model);
  const list = await askOnce(provider, setUpOpencode, hire, () => ({
    // It may exit before a pipe has taken all of a long output.
    command: ['/bin/sh', '-c', 'opencode models --verbose > models && cat models'],
  }));
  const models = new Map([...list.matchAll(LISTED)].map(([, name = '', details = '']) => [name, details]));
  if (!models.has(model)) {
    const near = [...models.keys()].filter((known) => known.includes(model)).slice(0, 5);
    const advice =
      near.length > 0 ? `did you mean ${near.join(', ')}?` : 'name it as PROVIDER/MODEL, and log in to the provider';
    throw new Refusal(`"opencode models" has no model "${model}": ${advice}`);
  }
  const { api, cost, variants = {} }: Json = JSON.parse(models.get(model) ?? '');
  const effort = hire.effort === 'off' && 'none' in variants ? 'none' : hire.effort;
  refuseEffort(`${model} in opencode`, effort, Object.keys(variants));
  // It has zeros for a model that was added without a price.
  const isPriced = cost.input > 0 || cost.output > 0 || /[:-]free$/.test(model);
  const own: Price = { input: cost.input, output: cost.output, cachedInput: cost.cache?.read, source: 'opencode' };
  const server = await serverAt(gatewayUrl(provider) ?? api.url ?? '', api.id, price ?? (isPriced ? own : undefined));
  return { model, effort, ...server };
}

async function start(turn: Turn, { model, effort }: Terms, home: Home): Promise<Start> {
  const session = await restoreConversation(turn, home);
  return {
    command: [
      'opencode',
      ...['run', '--format', 'json', '--auto', `--model=${model}`, ...(effort ? [`--variant=${effort}`] : [])],
      // Only its log tells of a failed request that it is going to try again.
      ...['--print-logs', '--log-level', 'ERROR'],
      // Without a title, it would pay a model to make one up.
      ...(session ? [`--session=${session}`] : ['--title', 'benchpipe']),
    ],
    input: turn.prompt,
    saveConversation: (id) => saveConversation(turn, home, id),
  };
}
