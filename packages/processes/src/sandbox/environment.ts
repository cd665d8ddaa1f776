import { delimiter, resolve } from 'node:path';

/** Where toolchains and certificates are. Those that name a cache are left out, since it could not be written. */
const TOOLCHAINS =
  /^((JAVA|RUSTUP|ELAN|VOLTA|GHCUP|GEM|KOTLIN|SCALA)_HOME|(PYENV|RBENV|NODENV|GOENV)_(ROOT|VERSION)|(ASDF|MISE)_(DATA_)?DIR|RUSTUP_TOOLCHAIN|GOROOT|GOTOOLCHAIN|DOTNET_ROOT|CONDA_PREFIX|VIRTUAL_ENV|OPAMROOT|OPAM_SWITCH_PREFIX|CAML_LD_LIBRARY_PATH|GEM_PATH|CC|CXX|SDKROOT|DEVELOPER_DIR|(LD_)?LIBRARY_PATH|PKG_CONFIG_PATH|LOCALE_ARCHIVE|SSL_CERT_(FILE|DIR)|NODE_EXTRA_CA_CERTS|(CURL|REQUESTS)_CA_BUNDLE)$/;

/** The user's variables that have one of the names, or match one of the patterns. */
export function pickVariables(...wanted: (string | RegExp)[]): Record<string, string> {
  const isWanted = (name: string): boolean =>
    wanted.some((one) => (typeof one === 'string' ? one === name : one.test(name)));
  return Object.fromEntries(
    Object.entries(process.env).flatMap(([name, value = '']) => (isWanted(name) ? [[name, value]] : [])),
  );
}

export function toolchainEnvironment(): Record<string, string> {
  return pickVariables(TOOLCHAINS);
}

/** The folders on PATH, made absolute: the code starts in another folder, where relative ones would lead nowhere. */
export function programFolders(): string[] {
  return (process.env.PATH ?? '').split(delimiter).flatMap((folder) => (folder ? [resolve(folder)] : []));
}
