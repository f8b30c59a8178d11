import { availableParallelism, loadavg } from 'node:os';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright';
import { build, preview } from 'vite';
import { CHROMIUM, findOrGetBrowser } from '../scripts/browser.mjs';

const MOST = { draws: 30, timesBare: 5 };
const BOARDS = { small: [42, 30], large: [133, 95] };
const SCENARIOS = ['fc-duel', 'company-objectives'];
const GAMES = 20;

const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

/** A trace stamps each mark with its thread's own CPU time, which stands still while other work has the core. */
async function timeBeat(page) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['blink.user_timing'] });
  const draws = await page.evaluate(() => cost.playBeat());
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const stamps = (mark) => traceEvents.filter(({ name }) => name === mark).map(({ tts }) => tts / 1000);
  const spans = (name) => {
    const starts = stamps(`${name} start`);
    return stamps(`${name} end`).map((end, index) => end - starts[index]);
  };
  const marking = median(spans('nothing'));
  if (Number.isNaN(marking)) throw new Error("This browser's trace has no thread times.");
  const script = spans('map').map((span) => span - marking);
  return { draws, script: median(script), slowest: Math.max(...script), bareScript: median(spans('bare')) - marking };
}

async function reportFrames(page) {
  const rows = [];
  for (const [action, view, board] of [
    ['moving', 'flat', 'small'],
    ['moving', 'flat', 'large'],
    ['moving', 'tilted', 'small'],
    ['moving', 'tilted', 'large'],
    ['firing', 'tilted', 'small'],
    ['firing, camera moving', 'tilted', 'small'],
  ]) {
    const given = [action, view === 'tilted', ...BOARDS[board]];
    await page.evaluate((given) => cost.prepareBeat(...given), given);
    const { draws, script, slowest, bareScript } = await timeBeat(page);
    rows.push({
      frame: `all ${action}, ${view}, ${BOARDS[board].join('x')}`,
      'draw calls': draws,
      'script ms': Number(script.toFixed(2)),
      'slowest ms': Number(slowest.toFixed(2)),
      'bare ms': Number(bareScript.toFixed(2)),
      'times bare': Number((script / bareScript).toFixed(1)),
      'within budget': draws <= MOST.draws && script / bareScript <= MOST.timesBare,
    });
  }
  console.table(rows);
}

/** The browser goes on compiling hot code for many games. That is no leak, so it is counted apart. */
async function weighHeap(session) {
  const chunks = [];
  const collect = ({ chunk }) => chunks.push(chunk);
  session.on('HeapProfiler.addHeapSnapshotChunk', collect);
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.off('HeapProfiler.addHeapSnapshotChunk', collect);
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  const bytes = { code: 0, data: 0 };
  for (let at = 0; at < nodes.length; at += fields.length)
    bytes[types[nodes[at + fields.indexOf('type')]] === 'code' ? 'code' : 'data'] +=
      nodes[at + fields.indexOf('self_size')];
  const megabytes = (kind) => Number((bytes[kind] / 1e6).toFixed(2));
  return { 'data MB': megabytes('data'), 'compiled code MB': megabytes('code') };
}

async function reportGames(page) {
  const session = await page.context().newCDPSession(page);
  const rows = [];
  for (let game = 1; game <= GAMES; game++) {
    const held = await page.evaluate((given) => cost.playGame(...given), [SCENARIOS[game % SCENARIOS.length], game]);
    if (game === 2 || game % 10 === 0) rows.push({ 'after game': game, ...held, ...(await weighHeap(session)) });
  }
  console.table(rows);
}

const [only] = process.argv.slice(2);
const configFile = fileURLToPath(new URL('vite.config.ts', import.meta.url));
await build({ configFile });
const server = await preview({
  configFile,
  preview: { host: '127.0.0.1', port: Number(process.env.HOLOTABLE_TEST_PORT ?? 4634) },
});
const browser = await chromium.launch({
  executablePath: await findOrGetBrowser(CHROMIUM),
  args: ['--disable-background-networking'],
});
try {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 }, reducedMotion: 'reduce' });
  page.on('pageerror', (error) => console.error(error.message));
  await page.goto(`${server.resolvedUrls.local[0]}cost.html`);
  await page.waitForFunction(() => window.cost);
  console.log(`Chromium ${browser.version()}, ${availableParallelism()} cores, load ${loadavg()[0].toFixed(1)}`);
  console.log(
    `1920x1080, 40 ships and 160 seekers. Budget: ${MOST.draws} draw calls, ${MOST.timesBare} times bare PixiJS.`,
  );
  if (only !== 'games') await reportFrames(page);
  if (only !== 'games')
    console.log(`Draw calls in two seconds at rest: ${await page.evaluate(() => cost.drawsAtRest())}`);
  if (only !== 'frames') await reportGames(page);
} finally {
  await browser.close();
  await server.close();
}
