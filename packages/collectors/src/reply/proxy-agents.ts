// A module of its own, so that it loads only behind a proxy: the bundler gives a dynamic import of CommonJS no names.
export { HttpProxyAgent } from 'http-proxy-agent';
export { HttpsProxyAgent } from 'https-proxy-agent';
