import { gzipSync } from 'node:zlib';
import { invitePhones, launch, newPage, serve } from './browsing.mjs';

const MAP = 'canvas[data-camera], .problem';
const SEEKS = 40;
const GAME_PATIENCE_MS = 30 * 60_000;

const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];
const mean = (values) => Math.round(values.reduce((sum, value) => sum + value, 0) / values.length);

async function scriptKilobytes(browser, address, selector) {
  const page = await newPage(browser);
  const bodies = [];
  page.on('response', (response) => response.request().resourceType() === 'script' && bodies.push(response.body()));
  await page.goto(address);
  await page.locator(selector).first().waitFor();
  await page.waitForLoadState('networkidle');
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  await page.close();
  return Math.round(bytes / 1000);
}

async function phoneKilobytes(browser, laptopsBrowser, scenario) {
  const laptop = await newPage(laptopsBrowser);
  await laptop.goto(`?scenario=${scenario}`);
  const [link] = await invitePhones(laptop);
  return scriptKilobytes(browser, link, MAP).finally(() => laptop.close());
}

async function heapMegabytes(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  return Math.round((await session.send('Runtime.getHeapUsage')).usedSize / 1e6);
}

/** Notes the size of all that each autosave writes. */
function watchWrites() {
  window.writes = [];
  const sizes = new WeakMap();
  for (const method of ['put', 'add']) {
    const write = IDBObjectStore.prototype[method];
    IDBObjectStore.prototype[method] = function (value, key) {
      if (!sizes.has(this.transaction)) sizes.set(this.transaction, window.writes.push(0) - 1);
      window.writes[sizes.get(this.transaction)] += JSON.stringify(value).length;
      return write.call(this, value, key);
    };
  }
}

/** From a move of the slider until the page and the map's frame have been worked out. */
async function timeSeek(share) {
  const slider = document.querySelector('input[type=range]');
  await new Promise((rested) => setTimeout(rested, 100));
  await new Promise(requestAnimationFrame);
  const started = performance.now();
  Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(slider, Math.round(share * slider.max));
  slider.dispatchEvent(new Event('input', { bubbles: true }));
  await new Promise(requestAnimationFrame);
  return performance.now() - started;
}

async function reportFleetGame(browser) {
  const page = await newPage(browser);
  await page.addInitScript(watchWrites);
  await page.goto('?scenario=fc-fleet&seed=1&players=random');
  await page.locator('.outcome').waitFor({ timeout: GAME_PATIENCE_MS });
  const [writes, played] = [await page.evaluate(() => window.writes.slice(1)), await heapMegabytes(page)];
  const tenth = Math.ceil(writes.length / 10);
  console.log(
    `fc-fleet, ${writes.length} autosaves: ${mean(writes.slice(0, tenth))} bytes each in the first tenth, ${mean(writes.slice(-tenth))} in the last`,
  );

  await page.getByRole('button', { name: 'Replay', exact: true }).click();
  await page.locator('.replay canvas[data-camera]').waitFor({ timeout: GAME_PATIENCE_MS });
  const seeks = [];
  for (let seek = 1; seek <= SEEKS; seek++) seeks.push(await page.evaluate(timeSeek, (seek * 0.618) % 1));
  console.log(
    `A seek in its replay (≤ 100 ms): median ${Math.round(median(seeks))} ms, slowest ${Math.round(Math.max(...seeks))} ms`,
  );
  console.log(`Heap (≤ 200 MB): ${played} MB at its end, ${await heapMegabytes(page)} MB in its replay`);
}

const server = await serve();
const [withWebGl, plain] = [await launch(), await launch('--disable-3d-apis')];
try {
  const rows = [{ page: 'start (≤ 200)', 'gzipped script, kB': await scriptKilobytes(withWebGl, '.', '.game-shelf') }];
  for (const scenario of ['fc-duel', 'acta-patrol', 'mneme-duel', 'flashpoint-picket', 'company-objectives']) {
    rows.push({
      page: `${scenario} (≤ 550)`,
      'gzipped script, kB': await scriptKilobytes(withWebGl, `?scenario=${scenario}`, MAP),
      'on a phone (no more)': await phoneKilobytes(withWebGl, plain, scenario),
    });
  }
  console.table(rows);
  // WebGL in software would swamp the page's own costs.
  if (process.argv[2] !== 'scripts') await reportFleetGame(plain);
} finally {
  await Promise.all([withWebGl.close(), plain.close()]);
  server.kill();
}
