// Loaded before model-written code. Node's permission model covers files and processes, but not the network.
import dgram from 'node:dgram';
import dns from 'node:dns';
import { syncBuiltinESMExports } from 'node:module';
import net from 'node:net';

function refuse(): never {
  throw new Error('the network is off while the work is checked');
}

// Every client, fetch and TLS included, ends in one of these.
net.Socket.prototype.connect = refuse;
net.Server.prototype.listen = refuse;
for (const method of ['bind', 'connect', 'send'] as const) dgram.Socket.prototype[method] = refuse;
for (const holder of [dns, dns.promises, dns.Resolver.prototype, dns.promises.Resolver.prototype]) {
  const names = Object.getOwnPropertyNames(holder).filter((name) => /^(lookup|resolve|reverse)/.test(name));
  Object.assign(holder, Object.fromEntries(names.map((name) => [name, refuse])));
}
process.kill = (): never => {
  throw new Error('no signal may be sent while the work is checked');
};
syncBuiltinESMExports();
