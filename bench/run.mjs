import { availableParallelism, loadavg } from 'node:os';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright';
import { build, preview } from 'vite';
import { findOrGetBrowser } from '../scripts/browser.mjs';

const MOST = { draws: 30, timesBare: 5 };
const BOARDS = { small: [42, 30], large: [133, 95] };
const SCENARIOS = ['fc-duel', 'company-objectives'];
const GAMES = 20;

async function reportFrames(page) {
  const rows = [];
  for (const [action, view, board] of [
    ['moving', 'flat', 'small'],
    ['moving', 'flat', 'large'],
    ['moving', 'tilted', 'small'],
    ['moving', 'tilted', 'large'],
    ['firing', 'tilted', 'small'],
  ]) {
    const given = [action, view === 'tilted', ...BOARDS[board]];
    const { draws, script, bareScript, whole } = await page.evaluate((given) => cost.frames(...given), given);
    rows.push({
      frame: `all ${action}, ${view}, ${BOARDS[board].join('x')}`,
      'draw calls': draws,
      'script ms': Number(script.toFixed(2)),
      'bare ms': Number(bareScript.toFixed(2)),
      'times bare': Number((script / bareScript).toFixed(1)),
      'with raster ms': Math.round(whole),
      'within budget': draws <= MOST.draws && script / bareScript <= MOST.timesBare,
    });
  }
  console.table(rows);
}

async function reportGames(page) {
  const session = await page.context().newCDPSession(page);
  const rows = [];
  for (let game = 1; game <= GAMES; game++) {
    const held = await page.evaluate((given) => cost.playGame(...given), [SCENARIOS[game % SCENARIOS.length], game]);
    if (game !== 2 && game % 4 !== 0) continue;
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
    const megabytes = (bytes) => Number((bytes / 1e6).toFixed(1));
    rows.push({
      'after game': game,
      ...held,
      'heap MB': megabytes(usedSize),
      'arrays MB': megabytes(backingStorageSize),
    });
  }
  console.table(rows);
}

const configFile = fileURLToPath(new URL('vite.config.ts', import.meta.url));
await build({ configFile });
const server = await preview({
  configFile,
  preview: { host: '127.0.0.1', port: Number(process.env.HOLOTABLE_TEST_PORT ?? 4634) },
});
const browser = await chromium.launch({
  executablePath: await findOrGetBrowser(),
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
  await reportFrames(page);
  console.log(`Draw calls in two seconds at rest: ${await page.evaluate(() => cost.drawsAtRest())}`);
  await reportGames(page);
} finally {
  await browser.close();
  await server.close();
}
