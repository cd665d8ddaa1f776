// Gives pi a config folder of its own, with what it needs to reach one provider and nothing else of the user's.
import { copyFileSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { folderFiles, pickVariables, programFiles } from '@benchpipe/processes';
import type { Json } from '../home/files.ts';
import type { Furnishing } from '../home/home.ts';
import { providerLogins } from '../home/renewals.ts';
import { cloudVariables } from '../keys/clouds.ts';
import { keyFromCommand } from '../keys/command.ts';
import { keysInData } from '../keys/find.ts';
import type { Hire } from '../types.ts';
import { type ModelsFile, piConfigDir, readPiFile } from './config.ts';
import { renewLogin, surveyPi } from './survey.ts';

/** How to reach a provider. None of these changes what the model is told. */
const CONNECTION_SETTINGS = /^(retry|transport|http[A-Z]\w*|websocket\w*|lastChangelogVersion)$/;
const PI_VARIABLES = /^PI_(OFFLINE|SKIP_VERSION_CHECK|TELEMETRY|PACKAGE_DIR|CACHE_RETENTION)$/;
/** Newer pi keeps the models that it has fetched here. It writes to the file, so it gets a copy. */
const FETCHED_MODELS = 'models-store.json';
/** With --own-setup too, earlier conversations stay out of sight. */
const NEVER_LINKED = /^(sessions|auth\.json|models\.json|settings\.json)|\.(lock|log)$/;

/** Fills `dir`. `model` is pi's full name for it. */
export async function setUpPi(dir: string, { model, agent: { ownSetup } }: Hire): Promise<Furnishing> {
  const { models, suppliers, resources } = await surveyPi();
  const { provider = '', keyVariable = '' } = models[model] ?? {};
  const only = <T>(byProvider: Record<string, T> = {}): Record<string, T> =>
    Object.fromEntries(Object.entries(byProvider).filter(([name]) => ownSetup || name === provider));
  const keys: string[] = [];
  const logins = await withKeysFetched(only(await currentLogins(provider)), provider, keys);
  const providers = await withKeysFetched(only((readPiFile('models.json') as ModelsFile)?.providers), provider, keys);
  const settings = Object.entries(readPiFile('settings.json'));
  const kept = Object.fromEntries(settings.filter(([name]) => ownSetup || CONNECTION_SETTINGS.test(name)));
  for (const [name, content] of Object.entries({ auth: logins, models: { providers }, settings: kept })) {
    writeFileSync(join(dir, `${name}.json`), JSON.stringify(content, null, 2), { mode: 0o600 });
  }
  const linked = linkUsersFiles(dir, ownSetup);

  const supplying = suppliers.filter((supplier) => supplier.provider === provider);
  const paths = [...new Set(supplying.map(({ path }) => path))].filter((path) => existsSync(path));
  const named = variablesIn([logins[provider], providers[provider], supplying.map(({ config }) => config)], paths);
  const login = pickVariables(keyVariable, ...named, ...cloudVariables(provider));
  return {
    flags: ownSetup ? [] : ['--no-skills', ...providerExtension(dir, paths)],
    env: { ...pickVariables(PI_VARIABLES), ...login, PI_CODING_AGENT_DIR: dir },
    readable: [...linked, ...(ownSetup ? resources : paths).flatMap(filesAround)],
    logins: providerLogins(join(piConfigDir(), 'auth.json'), join(dir, 'auth.json')),
    keys: [
      ...keys,
      ...keysInData(logins),
      ...[keyVariable, ...variablesIn(providers[provider], [])].flatMap((name) => login[name] ?? []),
    ],
  };
}

/** The user's logins, with that of `provider` renewed if it had expired. */
async function currentLogins(provider: string): Promise<Json> {
  const read = (): Json => readPiFile('auth.json');
  const { type, expires } = read()[provider] ?? {};
  if (type === 'oauth' && Number(expires) <= Date.now()) await renewLogin(provider, Number(expires));
  return read();
}

/** `bin` holds the search tools that pi would otherwise download in every turn. */
function linkUsersFiles(dir: string, ownSetup: boolean): string[] {
  const users = piConfigDir();
  const names = existsSync(users) ? readdirSync(users) : [];
  if (names.includes(FETCHED_MODELS)) copyFileSync(join(users, FETCHED_MODELS), join(dir, FETCHED_MODELS));
  const linked = names.filter(
    (name) => name === 'bin' || (ownSetup && name !== FETCHED_MODELS && !NEVER_LINKED.test(name)),
  );
  for (const name of linked) symlinkSync(join(users, name), join(dir, name));
  return linked.map((name) => join(users, name));
}

/** A key may be a command, such as "!pass show acme". */
async function withKeysFetched<T>(
  byProvider: Record<string, T>,
  provider: string,
  keys: string[],
): Promise<Record<string, T>> {
  const fetch = async (value: unknown, field = ''): Promise<unknown> => {
    if (typeof value === 'string' && value.startsWith('!') && field !== 'name') {
      const key = await keyFromCommand(value.slice(1), `pi the key for ${provider}`);
      keys.push(key);
      return key;
    }
    if (typeof value !== 'object' || value === null) return value;
    const entries = await Promise.all(
      Object.entries(value).map(async ([name, inner]) => [name, await fetch(inner, name)]),
    );
    return Array.isArray(value) ? entries.map(([, inner]) => inner) : Object.fromEntries(entries);
  };
  return provider in byProvider ? { ...byProvider, [provider]: (await fetch(byProvider[provider])) as T } : byProvider;
}

/** The variables that a provider's settings name, as "NAME" or with a dollar sign, and that its extensions read. */
function variablesIn(settings: unknown, extensions: string[]): string[] {
  const inSettings = [...(JSON.stringify(settings) ?? '').matchAll(/:"(\w+)"|\$\{?(\w+)/g)];
  const inCode = extensions.flatMap((path) => [
    ...readFileSync(path, 'utf8').matchAll(/process\.env(?:\.(\w+)|\[['"](\w+))/g),
  ]);
  return [...inSettings, ...inCode]
    .flatMap(([, one, other]) => one ?? other ?? [])
    .filter((name) => !/^(HOME|PATH|PWD|TMPDIR)$/.test(name));
}

/** Loads the user's extensions with all but their providers switched off: no tool, hook or message reaches the model. */
function providerExtension(dir: string, paths: string[]): string[] {
  if (paths.length === 0) return [];
  const file = join(dir, 'providers.ts');
  const lines = [
    ...paths.map((path, at) => `import extension${at} from ${JSON.stringify(path)};`),
    'export default async function providers(pi) {',
    '  const isKept = (name) => /Provider$|^(events|exec|getFlag)$/.test(String(name));',
    '  const only = new Proxy({}, { get: (_, name) => (isKept(name) ? pi[name] : () => {}) });',
    ...paths.map((_, at) => `  await extension${at}(only);`),
    '}',
  ];
  writeFileSync(file, `${lines.join('\n')}\n`);
  return ['--extension', file];
}

/** An extension or a skill, with the folder that it came in and the packages that it may import. */
function filesAround(path: string): string[] {
  const folder = dirname(path);
  const packages = [folder, dirname(folder)].flatMap((one) =>
    ['package.json', 'node_modules'].map((name) => join(one, name)),
  );
  return [path, ...programFiles(path), ...(folder === piConfigDir() ? [] : folderFiles(folder)), ...packages];
}
