import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'vite';
import { WebSocket } from 'ws';
import { parse, stringify } from 'yaml';
import { ROOT } from '../scripts/tools.mjs';
import { invitePhones, launch, newPage, serve } from './browsing.mjs';

const MOST_TAPS = Number(process.argv[2] ?? 400);
/** The table has come to rest if it asks someone and then sends nothing for so long. */
const QUIET_MS = 100;

const pause = () => new Promise((rested) => setTimeout(rested, QUIET_MS));
const percentile = (values, share) =>
  values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1];

/** Twelve seats, with two ships each. */
function fleetScenario() {
  const { sides, ...scenario } = parse(readFileSync(`${ROOT}/assets/scenarios/fc-fleet.yaml`, 'utf8'));
  const seated = ({ ships, ...side }) => ({
    ...side,
    seats: ships.filter((_, index) => index % 2 === 0).map(({ id, name }) => ({ id, name })),
    ships: ships.map((ship, index) => ({ ...ship, seat: ships[index - (index % 2)].id })),
  });
  return stringify({ ...scenario, sides: sides.map(seated) });
}

/** It only notes when each text comes, so that one client's reading never delays another's. */
async function connect(url, origin) {
  const socket = new WebSocket(url, { origin });
  const inbox = [];
  socket.on('message', (data) => inbox.push({ at: performance.now(), data }));
  await once(socket, 'open');
  return { socket, inbox };
}

async function takeSeat(link, Player) {
  const { origin, hash } = new URL(link);
  const [room, claim] = hash.slice(1).split('.');
  const phone = { ...(await connect(`${origin}/seat/${room}`, origin)), player: new Player() };
  phone.socket.send(JSON.stringify(phone.player.hello(claim)));
  return phone;
}

/** What each phone has been sent by the time that `isDone` holds and all is quiet. */
async function untilRest(phones, isDone) {
  const heard = phones.map(() => []);
  for (let isQuiet = false; !isQuiet || !isDone(); ) {
    await pause();
    for (const { socket, player } of phones) {
      if (player.problem || socket.readyState !== WebSocket.OPEN)
        throw new Error(player.problem ?? 'A phone was dropped.');
    }
    const news = phones.map(({ inbox }) => inbox.splice(0).filter(({ data }) => String(data) !== 'beat'));
    for (const [index, texts] of news.entries()) {
      heard[index].push(...texts);
      for (const { data } of texts) phones[index].player.hear(JSON.parse(data));
    }
    isQuiet = news.flat().length === 0;
  }
  return heard;
}

async function playFleet(phones) {
  const asked = () => phones.find(({ player }) => player.isAsked);
  const taps = [];
  await untilRest(phones, () => phones.every(({ player }) => player.isAsked));
  while (asked() && taps.length < MOST_TAPS) {
    for (const { socket } of phones) socket.send('beat');
    await pause();
    const { socket, player } = asked();
    const tap = JSON.stringify(player.answer());
    const tappedAt = performance.now();
    socket.send(tap);
    const heard = await untilRest(phones, () => player.isAnswered && (asked() || player.isOver));
    const since = (texts) => Math.max(...texts.map(({ at }) => at)) - tappedAt;
    const first = heard.flatMap((texts) => texts[0] ?? []);
    taps.push({ tap, news: first.map(({ data }) => String(data)), toNews: since(first), toRest: since(heard.flat()) });
  }
  return taps;
}

/** The same taps and the same news, through a server in another process that does nothing else. */
async function broadcastBare(taps, count) {
  const server = fork(new URL('phones/bare-broadcast.mjs', import.meta.url));
  server.send(taps.map(({ news }) => news));
  const [port] = await once(server, 'message');
  const clients = [];
  while (clients.length < count) clients.push(await connect(`ws://127.0.0.1:${port}/`));
  const times = [];
  for (const { tap, news } of taps) {
    await pause();
    const arrivals = clients.slice(0, news.length).map(({ socket }) => once(socket, 'message'));
    const tappedAt = performance.now();
    clients[0].socket.send(tap);
    await Promise.all(arrivals);
    times.push(performance.now() - tappedAt);
  }
  server.kill();
  return times;
}

/** The rules need Vite for their data files. It changes NODE_ENV, so the app must be built first. */
async function loadPlayer() {
  const vite = await createServer({
    root: ROOT,
    mode: 'test',
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
  return (await vite.ssrLoadModule('./bench/phones/player.ts').finally(() => vite.close())).Player;
}

const server = await serve();
// WebGL in software would swamp the table's own costs.
const browser = await launch('--disable-3d-apis');
try {
  const Player = await loadPlayer();
  const page = await newPage(browser);
  await page.goto('.');
  const file = { name: 'fleet.yaml', mimeType: 'text/yaml', buffer: Buffer.from(fleetScenario()) };
  await page.locator('input[type=file]').setInputFiles(file);
  await page.getByLabel('Seed for the dice').fill('1');
  await page.getByRole('button', { name: 'Begin' }).click();
  const phones = await Promise.all((await invitePhones(page)).map((link) => takeSeat(link, Player)));

  const taps = await playFleet(phones);
  await browser.close();
  const times = {
    'until all have the news (≤ 100)': taps.map(({ toNews }) => toNews),
    'a bare broadcast of that news': await broadcastBare(taps, phones.length),
    'until all that follows has been sent': taps.map(({ toRest }) => toRest),
  };
  const rounded = (values, share) => Number(percentile(values, share).toFixed(1));
  const toAll = taps.filter(({ news }) => news.length === phones.length).length;
  console.log(
    `fc-fleet, ${phones.length} phones, to ${phones[0].player.progress}: ${taps.length} taps, ${toAll} of them news to all`,
  );
  console.table(
    Object.entries(times).map(([from, values]) => ({
      'ms from a tap': from,
      median: rounded(values, 0.5),
      '95th percentile': rounded(values, 0.95),
    })),
  );
  const [real, bare] = Object.values(times).map((values) => percentile(values, 0.95));
  console.log(`Ratio to the bare broadcast, at the 95th percentile: ${(real / bare).toFixed(1)}`);
} finally {
  await browser.close();
  server.kill();
}
