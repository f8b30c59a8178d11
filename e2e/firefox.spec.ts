import { test } from './firefox';
import { expect } from './table';

const SCENARIO = 'acta-patrol';
const ASKED = ':is([data-decision], .curtain, .outcome):not([inert] *)';

const textOf = (page, selector) => page.$eval(selector, ({ textContent }) => textContent);

async function press(page, selector) {
  // The shield takes a second click on the same spot for a slip.
  await page.waitForFunction(() => !document.querySelector('.click-shield'), { polling: 50 });
  await page.locator(selector).click();
}

/** Answers with the captain's advice until the game is over, and gives the number of answers. */
async function playToEnd(page) {
  for (let answers = 0; ; answers++) {
    const asked = await page.waitForSelector(ASKED, { timeout: 0 });
    if (await page.$('.outcome')) return answers;
    const steps = (await asked.$('.suggest')) ? ['.suggest', '::-p-text(Do that)'] : [`${ASKED} .primary`];
    for (const step of steps) await press(page, step);
    const isAnswered = (panel) => !panel.isConnected || document.querySelector('[role=alertdialog]');
    await page.waitForFunction(isAnswered, { polling: 50 }, asked);
    if (await page.$('[role=alertdialog]')) await press(page, '[role=alertdialog] .primary');
  }
}

test('in Firefox, a laptop and a phone play a game to its end on the projector @soak', async ({ firefox, server }) => {
  test.setTimeout(1_800_000);
  const errors = [];
  const watched = (page) => page.on('pageerror', ({ message }) => errors.push(message));

  const laptop = watched(await firefox.newPage());
  await laptop.goto(`${server.url}?scenario=${SCENARIO}&seed=1`);
  await press(laptop, '[aria-label="Invite phones"]');
  const link = await (await laptop.waitForSelector('a[data-seat]')).evaluate(({ href }) => href);
  await laptop.keyboard.press('Escape');

  const phone = watched(await (await firefox.createBrowserContext()).newPage());
  await phone.setViewport({ width: 390, height: 780 });
  await phone.goto(link.replace('127.0.0.1', 'table.test'));
  await phone.waitForSelector('[data-decision]');
  expect(await phone.evaluate(() => window.isSecureContext)).toBe(false);

  await press(laptop, '[aria-label="Open the projector window"]');
  const projector = watched(await (await firefox.waitForTarget((each) => each.url().includes('projector'))).page());
  for (const page of [laptop, phone, projector]) await page.waitForSelector('canvas[data-camera]');

  for (const answers of await Promise.all([laptop, phone].map(playToEnd))) expect(answers).toBeGreaterThan(5);
  const [verdict] = (await textOf(laptop, '.outcome')).match(/Victory for (Blue|Orange)|A draw/);
  expect(await textOf(phone, '.outcome')).toContain(verdict);
  await expect.poll(() => textOf(projector, '.headline')).toContain(verdict);

  await laptop.reload();
  await laptop.waitForSelector('.outcome');
  expect(await textOf(laptop, '.outcome')).toContain(verdict);
  expect(errors).toEqual([]);
});
