// A pi extension. It writes down what pi knows of its models and of the user's set-up, and ends pi before anything is asked.
import { writeFileSync } from 'node:fs';
import { DefaultResourceLoader, type ExtensionAPI, getAgentDir } from '@mariozechner/pi-coding-agent';
import type { Survey } from './survey.ts';

interface Registration {
  name?: string;
  config?: unknown;
  provider?: { id: string };
  extensionPath: string;
}

export default function survey(pi: ExtensionAPI): void {
  pi.on('session_start', async (_, { cwd, modelRegistry }) => {
    const { BENCH_SURVEY_FILE: file = '', BENCH_RENEW_LOGIN: expired } = process.env;
    if (expired) await modelRegistry.getApiKeyForProvider(expired);

    // Only a loader that is not yet part of a session still knows which extension registers which provider.
    const loader = new DefaultResourceLoader({ cwd, agentDir: getAgentDir() });
    await loader.reload();
    const { runtime, extensions } = loader.getExtensions();
    const native = (runtime as { pendingNativeProviderRegistrations?: Registration[] })
      .pendingNativeProviderRegistrations;
    const registrations: Registration[] = [...runtime.pendingProviderRegistrations, ...(native ?? [])];

    const found: Survey = {
      models: Object.fromEntries(
        modelRegistry.getAvailable().map(({ provider, id, baseUrl = '', cost }) => {
          const keyVariable = modelRegistry.getProviderAuthStatus?.(provider).label;
          return [`${provider}/${id}`, { provider, id, baseUrl, cost, keyVariable }];
        }),
      ),
      suppliers: registrations.map(({ name, provider, config, extensionPath }) => {
        return { provider: name ?? provider?.id ?? '', path: extensionPath, config };
      }),
      resources: [
        ...extensions.map(({ resolvedPath }) => resolvedPath),
        ...loader.getSkills().skills.map(({ filePath }) => filePath),
        ...loader.getPrompts().prompts.map(({ filePath }) => filePath),
      ],
    };
    writeFileSync(file, JSON.stringify(found));
    process.exit(0);
  });
}
