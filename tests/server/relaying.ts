import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { RELAY_LIMITS } from '#remote/relay-protocol';
import { createAppServer } from '#server/app-server';
import { Relay } from '#server/relay';

/** A socket as a page of that address would open it. */
export function dial(url, path, headers = {}) {
  const socket = new WebSocket(new URL(path, url), { headers: { origin: new URL(url).origin, ...headers } });
  socket.closed = new Promise((closed) => socket.on('close', (code, reason) => closed({ code, reason: `${reason}` })));
  socket.on('error', () => {});
  return socket;
}

export const nextFrom = async (socket) => JSON.parse((await once(socket, 'message'))[0]);

/** The two servers and the relay between them, on loopback, with a game in the data folder. */
export async function relaying(limits = {}, port = 0) {
  const root = mkdtempSync(join(tmpdir(), 'holotable-'));
  const [app, data] = [join(root, 'app'), join(root, 'data')];
  for (const folder of [app, data]) mkdirSync(folder);
  writeFileSync(join(app, 'index.html'), 'The app');
  writeFileSync(join(data, 'game-one.json'), '"Secrets"');
  const [forTable, forPhones] = [createAppServer(app, data), createAppServer(app, undefined)];
  const relay = new Relay(forTable, forPhones, { host: '127.0.0.1', port }, { ...RELAY_LIMITS, ...limits });
  await once(forTable.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    relay.close();
    forTable.close().closeAllConnections();
    rmSync(root, { recursive: true });
  });
  return { url: `http://127.0.0.1:${forTable.address().port}/`, forPhones };
}
