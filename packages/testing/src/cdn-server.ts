// The public CDNs on loopback, for BENCH_CDN_MIRROR: real builds from npm, with each host's redirects and headers.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { root } from './index.ts';

const CORS = { 'access-control-allow-origin': '*' };

export const fromNpm = (path) => readFileSync(join(root, 'node_modules', path));
export const file = (body, type = 'application/javascript; charset=utf-8', headers = CORS) => ({
  body,
  headers: { 'content-type': type, ...headers },
});
export const redirect = (location, headers = CORS) => ({ status: 302, headers: { location, ...headers } });

const BUILT_IN = {
  // Tailwind's own host sends no CORS header.
  'cdn.tailwindcss.com/': () => redirect('/4', {}),
  'cdn.tailwindcss.com/4': () => file(fromNpm('@tailwindcss/browser/dist/index.global.js'), 'text/javascript', {}),
};

/** `routes` answer by `HOST/PATH`, with a reply or a function that gives one. `asked` lists what came. */
export async function cdnServer(t, routes = {}) {
  const asked = [];
  const server = createServer(async (request, response) => {
    const address = request.url.slice(1);
    asked.push({ address, method: request.method, headers: request.headers });
    const route = routes[address] ?? BUILT_IN[address] ?? npmPackage(address);
    const { status = 200, headers, body } = typeof route === 'function' ? await route() : route;
    response.writeHead(status, headers).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => void server.close().closeAllConnections();
  t.teardown(close);
  const mirror = `http://127.0.0.1:${server.address().port}`;
  return { mirror, env: { BENCH_CDN_MIRROR: mirror }, asked, close };
}

/** unpkg sends a range of versions on to the exact one. jsDelivr serves it in place. */
function npmPackage(address) {
  const [, host, name, range, path] =
    /^(unpkg\.com|cdn\.jsdelivr\.net\/npm)\/([\w-]+)@([\d.]+)\/(.+)/.exec(address) ?? [];
  if (!name || !existsSync(join(root, 'node_modules', name, path))) return { status: 404, headers: CORS };
  const { version } = JSON.parse(fromNpm(`${name}/package.json`));
  if (host === 'unpkg.com' && range !== version) return redirect(`/${name}@${version}/${path}`);
  return file(fromNpm(`${name}/${path}`));
}
