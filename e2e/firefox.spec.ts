import { test } from './firefox';
import { expect } from './table';

const textOf = (page, selector) => page.$eval(selector, ({ textContent }) => textContent);

async function press(page, selector) {
  await page.bringToFront();
  // The shield takes a second click on the same spot for a slip.
  await page.waitForFunction(() => !document.querySelector('.click-shield'), { polling: 50 });
  await (await page.waitForSelector(selector)).click();
}

async function takeAdvice(page, asked) {
  await press(page, '.suggest');
  await press(page, '.suggestion button:last-child');
  const isAnswered = (panel) => !panel.isConnected || document.querySelector('[role=alertdialog]');
  await page.waitForFunction(isAnswered, { polling: 50 }, asked);
  if (await page.$('[role=alertdialog]')) await press(page, '[role=alertdialog] .primary');
}

/** One window at a time, since they share a mouse. Gives the number of answers from each. */
async function playToEnd(pages) {
  const answers = pages.map(() => 0);
  while (!(await pages[0].$('.outcome'))) {
    for (const [index, page] of pages.entries()) {
      const asked = await page.$('[data-decision]:has(.suggest):not([inert] *)');
      if (!asked) continue;
      await takeAdvice(page, asked);
      answers[index] += 1;
    }
  }
  return answers;
}

test('in Firefox, a laptop and a phone play a game to its end on the projector @soak', async ({ firefox, server }) => {
  test.setTimeout(1_800_000);
  const errors = [];
  const watched = (page) => page.on('pageerror', ({ message }) => errors.push(message));

  const laptop = watched(await firefox.newPage());
  await laptop.goto(`${server.url}?scenario=mneme-duel&seed=1&hands=open`);
  await press(laptop, '[aria-label="Invite phones"]');
  const link = await (await laptop.waitForSelector('a[data-seat]')).evaluate(({ href }) => href);
  await laptop.keyboard.press('Escape');

  const phone = watched(await (await firefox.createBrowserContext()).newPage());
  await phone.setViewport({ width: 390, height: 780 });
  await phone.goto(link.replace('127.0.0.1', 'table.test'));
  await phone.waitForSelector('.phone');
  expect(await phone.evaluate(() => window.isSecureContext)).toBe(false);

  await press(laptop, '[aria-label="Open the projector window"]');
  const projector = watched(await (await firefox.waitForTarget((each) => each.url().includes('projector'))).page());
  for (const page of [laptop, phone, projector]) await page.waitForSelector('canvas[data-camera]');

  for (const answers of await playToEnd([laptop, phone])) expect(answers).toBeGreaterThan(5);
  const [verdict] = (await textOf(laptop, '.outcome')).match(/Victory for [A-Z][a-z]+|A draw/);
  await phone.waitForSelector('.outcome');
  expect(await textOf(phone, '.outcome')).toContain(verdict);
  await expect.poll(() => textOf(projector, '.headline')).toContain(verdict);

  await laptop.reload();
  await laptop.waitForSelector('.outcome');
  expect(await textOf(laptop, '.outcome')).toContain(verdict);
  expect(errors).toEqual([]);
});
