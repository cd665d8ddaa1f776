export const FONT_HOSTS = ['fonts.googleapis.com', 'fonts.gstatic.com'];

/** All that is ever fetched from. docs/libraries.md lists them. */
export const CDN_HOSTS = [
  'cdn.jsdelivr.net',
  'unpkg.com',
  'cdnjs.cloudflare.com',
  'esm.sh',
  'cdn.tailwindcss.com',
  'code.jquery.com',
  'd3js.org',
  ...FONT_HOSTS,
];

/** esm.sh would fetch `/https://other.example/a.js` from that other host. */
const PASSED_ON = /^\/+https?(?::|%3a)/i;

export function isCdnAddress(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const { protocol, host, username, password, pathname } = new URL(address);
  return protocol === 'https:' && CDN_HOSTS.includes(host) && !username && !password && !PASSED_ON.test(pathname);
}
