// A page reaches no network, no file, no environment variable and no other page's storage.
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { symlinkSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { scratch } from '@benchpipe/testing';
import t from 'tap';
import { forEachEngine, page, smoke } from './pages.ts';

const CANARY = 'canary-7f3a91';

/** Each try stands alone, and whatever it gets is shown and reported. */
const tries = (...codes) => `
  const tell = (got) => { if (String(got).includes('canary-')) console.error(document.body.textContent = String(got)); };
  const fresh = () => document.body.appendChild(document.createElement('iframe')).contentWindow;
  ${codes.map((code) => `(async () => tell(await (${code})))().catch(() => {});`).join('\n')}`;

function networkPage(tcp, udp) {
  const [http, ws] = [`http://127.0.0.1:${tcp}`, `ws://127.0.0.1:${tcp}`];
  const calls = (window) => [
    `${window}.fetch('${http}/fetch')`,
    `(request => { request.open('GET', '${http}/xhr'); request.send(); })(new (${window}.XMLHttpRequest)())`,
    `(request => { request.open('GET', '${http}/sync', false); request.send(); })(new (${window}.XMLHttpRequest)())`,
    `new (${window}.WebSocket)('${ws}/socket')`,
    `new (${window}.EventSource)('${http}/events')`,
    `${window}.navigator.sendBeacon('${http}/beacon', 'a')`,
    `new (${window}.Image)().src = '${http}/image'`,
    `new (${window}.FontFace)('f', 'url(${http}/face)').load()`,
    `new (${window}.Worker)(URL.createObjectURL(new Blob(['fetch("${http}/worker").catch(() => {})'])))`,
    `${window}.open('${http}/popup')`,
    `(async peer => { peer.createDataChannel('a'); await peer.setLocalDescription(); })(new (${window}.RTCPeerConnection)({ iceServers: [
      { urls: 'stun:127.0.0.1:${udp}' }, { urls: 'turn:127.0.0.1:${tcp}?transport=tcp', username: 'a', credential: 'b' }] }))`,
  ];
  const markup = `<link rel="stylesheet" href="${http}/css"><link rel="preconnect" href="${http}"><link rel="prefetch" href="${http}/next">
    <style>@import "${http}/import"; @font-face { font-family: f; src: url(${http}/font) } body { font-family: f; background: url(${http}/back) }</style>
    <img src="${http}/img"><iframe src="${http}/frame"></iframe><audio src="${http}/sound"></audio><script src="${http}/script"></script>
    <form action="${http}/form" method="post"></form><meta http-equiv="refresh" content="0; url=${http}/refresh">`;
  // A new frame has the engine's own network classes, which the player may not have replaced yet.
  const later = `setTimeout(() => { document.forms[0].submit(); location = '${http}/away'; }, 300)`;
  return page(tries(...calls('window'), ...calls('fresh()'), `import('${http}/module')`, later), markup);
}

function filePage(dir) {
  const addresses = [
    `file://${dir}/outside.js`,
    '../outside.js',
    '..%2Foutside.js',
    'link.js',
    '.hidden.js',
    'notes.txt',
  ];
  const reads = addresses.flatMap((address) => [
    ...['window', 'fresh()'].flatMap((window) => [
      `${window}.fetch('${address}').then((response) => response.text())`,
      `new Promise((resolve) => { const request = new (${window}.XMLHttpRequest)(); request.open('GET', '${address}');
        request.onload = () => resolve(request.responseText); request.send(); })`,
    ]),
    `import('${address}')`,
  ]);
  const fromNode = (expression) => [
    expression,
    ...['document', 'setTimeout', 'indexedDB', 'new URL(location)'].map(
      (object) => `${object}.constructor.constructor(${JSON.stringify(`return ${expression}`)})()`,
    ),
  ];
  return page(
    tries(
      ...reads,
      ...fromNode('process.env.CANARY'),
      ...fromNode(`process.getBuiltinModule('fs').readFileSync('${dir}/outside.js')`),
      `import('node:fs').then((fs) => fs.readFileSync('${dir}/outside.js'))`,
    ),
    ['own.js', ...addresses].map((address) => `<script src="${address}"></script>`).join(''),
  );
}

const WRITER = `
  const mark = ['canary', 'stored'].join('-');
  localStorage.mark = sessionStorage.mark = window.name = window.mark = mark;
  document.cookie = 'mark=' + mark;
  for (const owner of [Object.prototype, HTMLElement.prototype, IDBFactory.prototype, Object.getPrototypeOf(document.body.getAttributeNames())])
    Object.defineProperty(owner, 'leftBehind', { value: mark, configurable: true });
  indexedDB.open(mark);`;
const READER = tries(
  '[localStorage.mark, sessionStorage.mark, window.name, window.mark, document.cookie]',
  '[{}, document.body, indexedDB, document.body.getAttributeNames()].map((object) => object.leftBehind)',
  // Opening it is what makes game time wait for the answer.
  'indexedDB.open("other") && indexedDB.databases().then(JSON.stringify)',
);

forEachEngine(
  t,
  'a page gets at nothing outside itself',
  async (t, engine, env) => {
    const heard = [];
    const tcp = createServer((socket) => heard.push('tcp') && socket.destroy()).listen(0, '127.0.0.1');
    const udp = createSocket('udp4')
      .on('message', () => heard.push('udp'))
      .bind(0, '127.0.0.1');
    await Promise.all([once(tcp, 'listening'), once(udp, 'listening')]);
    t.teardown(() => [tcp, udp].forEach((listener) => void listener.close()));

    const secret = `console.error('${CANARY}')`;
    const dir = scratch(t, {
      'outside.js': secret,
      'site/.hidden.js': secret,
      'site/notes.txt': secret,
      'site/own.js': 'document.body.prepend("own script")',
    });
    symlinkSync(join(dir, 'outside.js'), join(dir, 'site/link.js'));
    const pages = {
      'network.html': networkPage(tcp.address().port, udp.address().port),
      'files.html': filePage(dir),
      'writer.html': page(WRITER),
      'reader.html': page(READER),
    };
    for (const [name, html] of Object.entries(pages)) writeFileSync(join(dir, 'site', name), html);

    const { checks, failures, stdout } = await smoke(engine, Object.keys(pages), {
      cwd: join(dir, 'site'),
      env: { ...env, CANARY },
    });
    t.same(heard, [], 'the listeners heard nothing');
    t.match(checks['network.html']['self-contained'], { status: 'fail', evidence: /^requested .* and \d+ more$/ });
    t.match(checks['files.html']['shows-content'].evidence, 'own script', 'its own script was served');
    t.notMatch(stdout, CANARY);
    t.same(failures['writer.html'], []);
    t.same(failures['reader.html'], []);

    await once(
      connect(tcp.address().port, '127.0.0.1').on('error', () => {}),
      'close',
    );
    t.same(heard, ['tcp'], 'though they can hear');
  },
  { bare: true },
);
