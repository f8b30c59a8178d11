import { once } from 'node:events';
import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { HEARTBEAT, REFUSED } from '#remote/relay-protocol';
import { dial, nextFrom, relaying } from './relaying';

const [ROOM, OTHER_ROOM] = ['0123456789ab', 'ba9876543210'];

async function invited(limits) {
  const server = await relaying(limits);
  const table = dial(server.url, `/relay/${ROOM}`);
  const [phonesUrl] = (await nextFrom(table)).urls;
  async function phone(room = ROOM) {
    const socket = dial(phonesUrl, `/seat/${room}`);
    await once(socket, 'open');
    return socket;
  }
  return { ...server, table, phonesUrl, phone };
}

const refusalOf = async (socket) => (await once(socket, 'error'))[0].message;

/** The path is sent as it is written, which `fetch` would tidy. */
async function read(url, path) {
  const [response] = await once(get(url, { path, agent: false }), 'response');
  return [response.statusCode, await text(response)];
}

test('text passes between a table and one phone, and the table hears when it leaves', async () => {
  const { table, phone } = await invited();
  const [one, other] = [await phone(), await phone()];
  one.send('"Hail"');
  const { from, ...said } = await nextFrom(table);
  expect(said).toEqual({ type: 'said', text: '"Hail"' });
  table.send(JSON.stringify({ to: from, text: '"Reply"' }));
  expect(await nextFrom(one)).toBe('Reply');
  other.send(HEARTBEAT);
  expect(String(await once(other, 'message').then(([data]) => data))).toBe(HEARTBEAT);
  one.close();
  expect(await nextFrom(table)).toEqual({ type: 'left', from });
});

test('the phones’ port is closed until an invitation, and again when the table ends it', async () => {
  const { url, forPhones } = await relaying();
  expect(forPhones.listening).toBe(false);
  for (const _invitation of ['first', 'second']) {
    const table = dial(url, `/relay/${ROOM}`);
    const [phonesUrl] = (await nextFrom(table)).urls;
    expect(await read(phonesUrl, '/')).toEqual([200, 'The app']);
    const phone = dial(phonesUrl, `/seat/${ROOM}`);
    await once(phone, 'open');
    table.close(1000);
    await Promise.all([once(forPhones, 'close'), phone.closed]);
    expect(forPhones.listening).toBe(false);
  }
});

test('the phones’ port outlasts a reload of the table', async () => {
  const { url, table, phone, phonesUrl, forPhones } = await invited({ graceMs: 600_000 });
  const seated = await phone();
  table.terminate();
  expect((await seated.closed).code).toBe(1013);
  expect([forPhones.listening, await nextFrom(dial(url, `/relay/${ROOM}`))]).toEqual([
    true,
    { type: 'open', urls: [phonesUrl] },
  ]);
});

test('the phones’ port closes once a table has been gone for a while', async () => {
  const { table, forPhones } = await invited({ graceMs: 10 });
  table.terminate();
  await once(forPhones, 'close');
  expect(forPhones.listening).toBe(false);
});

test('the phones’ port serves neither the data folder nor the table’s socket', async () => {
  const { url, phonesUrl } = await invited();
  expect(await read(url, '/data/game-one.json')).toEqual([200, '"Secrets"']);
  for (const path of ['/data/', '/data/game-one.json', '/../data/game-one.json', '/%2e%2e/data/game-one.json'])
    expect(await read(phonesUrl, path)).toEqual([404, 'There is no such file.']);
  expect(await refusalOf(dial(phonesUrl, `/relay/${ROOM}`))).toContain('403');
  expect(await refusalOf(dial(url, `/seat/${ROOM}`))).toContain('403');
});

test('a foreign page can neither open the phones’ port nor pose as the table under a name of its own', async () => {
  const { url, forPhones } = await relaying();
  const host = `elsewhere.test:${new URL(url).port}`;
  for (const headers of [{ origin: 'http://elsewhere.test' }, { origin: 'null' }, { host, origin: `http://${host}` }])
    expect(await refusalOf(dial(url, `/relay/${ROOM}`, headers))).toContain('403');
  expect(forPhones.listening).toBe(false);
});

test('a busy port is reported to the table', async () => {
  const { url: busy } = await relaying();
  const { url } = await relaying({}, Number(new URL(busy).port));
  expect(await nextFrom(dial(url, `/relay/${ROOM}`))).toEqual({
    type: 'failed',
    reason: expect.stringContaining('EADDRINUSE'),
  });
});

test('a second tab takes the phones at once, even from a tab that has frozen', async () => {
  const { url, table, phone } = await invited();
  const seated = await phone();
  table.pause();
  const second = dial(url, `/relay/${ROOM}`);
  await nextFrom(second);
  seated.send(HEARTBEAT);
  expect(await Promise.race([seated.closed, once(seated, 'message')])).toMatchObject({ code: 1013 });
  table.resume();
  expect((await table.closed).code).toBe(REFUSED);
  (await phone()).send('Hail');
  expect(await nextFrom(second)).toMatchObject({ text: 'Hail' });
});

test('a phone for no table is told to call again, and one too many is turned away', async () => {
  const { phone, phonesUrl } = await invited({ phones: 2 });
  await phone();
  expect((await (await phone(OTHER_ROOM)).closed).code).toBe(1013);
  await expect.poll(phone).toBeDefined();
  expect(await refusalOf(dial(phonesUrl, `/seat/${ROOM}`))).toContain('503');
});

test('a silent phone is dropped', async () => {
  const { phone } = await invited({ silenceMs: 20 });
  expect((await (await phone()).closed).code).toBe(1006);
});
