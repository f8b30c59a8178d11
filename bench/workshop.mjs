import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { ROOT } from '../scripts/tools.mjs';
import { launch, newPage, serve } from './browsing.mjs';

const RULESETS = ['fc-madness', 'acta', 'mneme', 'flashpoint', 'company'];
const UNITS = 100;
const ROUNDS = 3;

const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

/** The shipped units over and over, each under a new name. */
function listOf(ruleset) {
  const shipped = JSON.parse(
    execFileSync(process.execPath, ['scripts/holotable.mjs', 'units', ruleset, '--json'], { cwd: ROOT }),
  );
  const unit = (_, n) => ({ ...shipped[n % shipped.length], id: `own-${n}`, name: `Unit ${n}` });
  return {
    name: 'own.json',
    mimeType: 'text/plain',
    buffer: Buffer.from(JSON.stringify(Array.from({ length: UNITS }, unit))),
  };
}

/** Notes when a file is chosen, its preview is up, Import is pressed and the units are listed. */
function watchImport(units) {
  const times = {};
  window.times = times;
  window.addEventListener('change', () => Object.assign(times, { chosen: performance.now() }), true);
  window.addEventListener('keydown', () => Object.assign(times, { pressed: performance.now() }), true);
  new MutationObserver(() => {
    if (document.querySelector('.import-preview')) times.shown ??= performance.now();
    if (document.querySelectorAll('.item-list .row').length === units) times.listed ??= performance.now();
  }).observe(document.body, { childList: true, subtree: true });
}

/** In a fresh page, which has yet to load the readers. The owner's pause over the preview is left out. */
async function imported(browser, ruleset, file) {
  const page = await newPage(browser);
  await page.goto(`?view=workshop&ruleset=${ruleset}`);
  await page.getByText('None yet').waitFor();
  await page.evaluate(watchImport, UNITS);
  await page.locator('input[type=file]').setInputFiles(file);
  await page.getByRole('dialog').getByRole('button', { name: 'Import' }).press('Enter');
  await page.waitForFunction(() => window.times.listed);
  const { chosen, shown, pressed, listed } = await page.evaluate(() => window.times);
  return { page, ms: Math.round(shown - chosen + listed - pressed) };
}

async function exported(page, button) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: button }).click(),
  ]);
  return { name: download.suggestedFilename(), mimeType: 'text/plain', buffer: await readFile(await download.path()) };
}

const server = await serve();
const browser = await launch('--disable-3d-apis');
try {
  for (const ruleset of RULESETS) {
    const { page: first } = await imported(browser, ruleset, listOf(ruleset));
    const files = [await exported(first, 'Export CSV'), await exported(first, 'Export .xlsx')];
    await first.close();
    for (const file of files) {
      const times = [];
      for (let round = 0; round < ROUNDS; round++) {
        const { page, ms } = await imported(browser, ruleset, file);
        times.push(ms);
        await page.close();
      }
      console.log(`${file.name}: ${UNITS} units imported in ${median(times)} ms (${times.join(', ')})`);
    }
  }
} finally {
  await browser.close();
  server.kill();
}
