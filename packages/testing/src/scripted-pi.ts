import { scratch } from './index.ts';
import { scriptedModel } from './scripted-model.ts';

export { bash, hang, refuse, say, write } from './scripted-model.ts';

/**
 * A tool-calling model on loopback, and a pi config folder that knows only it. Pass `env` to whatever runs pi.
 *
 *     const pi = await scriptedPi(t, { 'local/steady': [write({ 'a.txt': 'hi' }), bash('cat a.txt')] });
 *
 * `scriptedModel` says what a script is.
 * Each response costs 1000 tokens in and 100 out, which is $0.0045. pi does not retry unless `settings` says so.
 */
export async function scriptedPi(t, scripts, { settings = {}, apiKey = 'scripted-key-0123456789', model = {} } = {}) {
  const { baseUrlOf, requests } = await scriptedModel(t, scripts);
  const names = Object.keys(scripts);
  const providers = {};
  for (const name of names) {
    const [provider, ...id] = name.split('/');
    providers[provider] ??= { baseUrl: baseUrlOf(provider), api: 'openai-completions', apiKey, models: [] };
    const cost = { input: 3, output: 15, cacheRead: 0, cacheWrite: 0 };
    providers[provider].models.push({ id: id.join('/'), reasoning: true, cost, ...model });
  }
  const retry = { enabled: false, provider: { maxRetries: 0 } };
  const dir = scratch(t, {
    'models.json': JSON.stringify({ providers }),
    'settings.json': JSON.stringify({ enabledModels: names, retry, ...settings }),
  });
  const env = { PI_CODING_AGENT_DIR: dir, PI_OFFLINE: '1', PI_SKIP_VERSION_CHECK: '1', PI_TELEMETRY: '0' };
  return { env, dir, requests, apiKey };
}
