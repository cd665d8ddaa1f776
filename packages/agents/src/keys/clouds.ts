/** Providers whose login is several variables, by the names that pi and opencode give them. */
const LOGIN_VARIABLES: [provider: RegExp, variables: RegExp][] = [
  [/^amazon-bedrock/, /^AWS_/],
  [/^google-vertex/, /^(GOOGLE_(CLOUD|APPLICATION)|GCLOUD)_/],
  [/^azure/, /^AZURE_OPENAI_/],
  [/^cloudflare/, /^CLOUDFLARE_(API_KEY|ACCOUNT_ID|GATEWAY_ID)$/],
];

export function cloudVariables(provider: string): RegExp[] {
  return LOGIN_VARIABLES.flatMap(([name, variables]) => (name.test(provider) ? [variables] : []));
}
