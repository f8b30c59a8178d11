import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { networkAddresses, urlsOf } from '#server/addresses';
import { createAppServer } from '#server/app-server';
import { isFromOwnPage } from '#server/own-page';

async function serving() {
  const root = mkdtempSync(join(tmpdir(), 'holotable-'));
  const [app, data] = [join(root, 'app'), join(root, 'data')];
  mkdirSync(app);
  writeFileSync(join(app, 'index.html'), 'The app');
  const server = createAppServer(app, data).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
    rmSync(root, { recursive: true });
  });
  const { port } = server.address();
  const begin = (method, path, headers) =>
    request({
      host: '127.0.0.1',
      port,
      method,
      path,
      agent: false,
      headers: { origin: `http://127.0.0.1:${port}`, ...headers },
    });
  async function send(method, path, { body, ...headers } = {}) {
    const [response] = await once(begin(method, path, headers).end(body), 'response');
    return { status: response.statusCode, body: await text(response) };
  }
  return { root, app, data, port, begin, send };
}

const GAME = '/data/game-one.json';

test('a file is written, listed, read back and deleted, as an ordinary file', async () => {
  const { data, send } = await serving();
  const { body: version } = await send('PUT', GAME, { body: '{"turn":"één"}' });
  expect(readFileSync(join(data, 'game-one.json'), 'utf8')).toBe('{"turn":"één"}');
  expect(JSON.parse((await send('GET', '/data/')).body)).toMatchObject({
    folder: data,
    files: { 'game-one.json': { version } },
  });
  expect((await send('GET', GAME)).body).toBe('{"turn":"één"}');
  await send('DELETE', GAME);
  expect(readdirSync(data)).toEqual([]);
});

test('a page that has not seen the latest version cannot write over it', async () => {
  const { send } = await serving();
  const { body: first } = await send('PUT', GAME, { body: 'first' });
  expect((await send('PUT', GAME, { body: 'second', 'if-match': first })).status).toBe(200);
  expect((await send('PUT', GAME, { body: 'stale', 'if-match': first })).status).toBe(412);
  expect((await send('PUT', GAME, { body: 'blind' })).status).toBe(412);
  expect((await send('GET', GAME)).body).toBe('second');
});

test('a write that is cut off leaves the old file whole', async () => {
  const { data, begin, send } = await serving();
  const { body: version } = await send('PUT', GAME, { body: 'whole' });
  const cut = begin('PUT', GAME, { 'if-match': version, 'content-length': 100 }).on('error', () => {});
  await new Promise((sent) => cut.write('half', sent));
  cut.destroy();
  expect((await send('GET', GAME)).body).toBe('whole');
  expect(readdirSync(data)).toEqual(['game-one.json']);
});

test.each([
  ['another site', () => ({ origin: 'http://elsewhere.test' })],
  ['another port', (port) => ({ origin: `http://127.0.0.1:${port + 1}` })],
  ['a sandboxed page', () => ({ origin: 'null' })],
  [
    'a name pointed at loopback',
    (port) => ({ host: `elsewhere.test:${port}`, origin: `http://elsewhere.test:${port}` }),
  ],
  ['an address typed by hand', () => ({ 'sec-fetch-site': 'none' })],
])('%s can neither read, write nor delete', async (_, headersFor) => {
  const { port, send } = await serving();
  const { body: version } = await send('PUT', GAME, { body: 'mine' });
  for (const [method, path] of [
    ['GET', '/data/'],
    ['GET', GAME],
    ['PUT', GAME],
    ['DELETE', GAME],
  ]) {
    expect((await send(method, path, { 'if-match': version, ...headersFor(port) })).status).toBe(403);
  }
  expect((await send('GET', GAME)).body).toBe('mine');
});

test('another computer is refused whatever it claims, and so is a write with no Origin', () => {
  const own = {
    method: 'PUT',
    socket: { remoteAddress: '::1' },
    headers: { host: 'localhost:1', origin: 'http://localhost:1' },
  };
  expect(isFromOwnPage(own)).toBe(true);
  expect(isFromOwnPage({ ...own, socket: { remoteAddress: '192.168.1.9' } })).toBe(false);
  expect(isFromOwnPage({ ...own, headers: { host: 'localhost:1' } })).toBe(false);
});

test.each([
  '../game-out.json',
  '..%2fgame-out.json',
  'game-../../out.json',
  'game-a.json/',
  'notes.txt',
  '/game-a.json',
])('%s is no name for a file', async (name) => {
  const { root, data, send } = await serving();
  expect((await send('PUT', `/data/${name}`, { body: 'out' })).status).toBe(404);
  expect({ root: readdirSync(root), data: readdirSync(data) }).toEqual({ root: ['app', 'data'], data: [] });
});

test.each([{ 'content-length': 300_000_001 }, { 'transfer-encoding': 'chunked' }])(
  'a write with %j is refused before it is read',
  async (headers) => {
    const { begin } = await serving();
    const large = begin('PUT', GAME, headers).on('error', () => {});
    large.write('x');
    expect((await once(large, 'response'))[0].statusCode).toBe(413);
  },
);

test('a backward range, or a file that a rebuild has removed, does not stop the server', async () => {
  const { app, send } = await serving();
  expect(await send('GET', '/', { range: 'bytes=5-1' })).toEqual({ status: 200, body: 'The app' });
  rmSync(join(app, 'index.html'));
  expect((await send('GET', '/')).status).toBe(404);
  writeFileSync(join(app, 'index.html'), 'The new app');
  expect((await send('GET', '/')).body).toBe('The new app');
});

test('a server that listens everywhere gives addresses that can be used, the likeliest first', () => {
  const at = (address, internal = false) => [{ address, family: 'IPv4', internal }];
  const interfaces = {
    lo: at('127.0.0.1', true),
    docker0: at('172.17.0.1'),
    eth0: at('169.254.3.3'),
    wlan0: at('192.168.1.20'),
  };
  expect(urlsOf('0.0.0.0', 4632, networkAddresses(interfaces))).toEqual(
    ['127.0.0.1', '192.168.1.20', '169.254.3.3', '172.17.0.1'].map((host) => `http://${host}:4632/`),
  );
});
