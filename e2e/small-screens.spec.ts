import { expect, test } from './table';

const SCREENS = {
  'a phone': { viewport: { width: 390, height: 720 }, hasTouch: true },
  'a laptop at 200%': { viewport: { width: 640, height: 360 } },
};
const SCENARIOS = ['fc-squadron', 'acta-patrol', 'mneme-duel', 'flashpoint-picket', 'company-objectives'];

/** The parts whose content is wider than they are, or that reach past the window's side. */
function overflowing() {
  const parts = '.top-strip, .game-strip, .order-card, .panel-body, [role=tabpanel], .log, .pane-tabs';
  return [...document.querySelectorAll(parts)]
    .filter((part) => part.scrollWidth > part.clientWidth + 1 || part.getBoundingClientRect().right > innerWidth + 1)
    .map((part) => part.className || part.role);
}

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(`on ${screen}`, () => {
    test.use(options);

    for (const scenario of SCENARIOS) {
      test(`every pane of ${scenario} fits, with the main action in sight`, async ({ page, table }) => {
        await table.open({ scenario });
        if (await table.curtain.isVisible()) await table.goOn();
        const action = table.orders.locator('.panel-actions .button:enabled').last();

        for (const name of ['Orders', 'Sheets', 'Log', 'Map']) {
          await page.getByRole('radiogroup', { name: 'Pane' }).getByRole('radio', { name }).check();
          expect(await page.evaluate(overflowing), name).toEqual([]);
          await expect(action, name).toBeInViewport({ ratio: 1 });
          // A trial click fails if anything lies over the button.
          await action.click({ trial: true });
        }
      });
    }
  });
}

test('the replay’s strip fits at 1024 by 768, with every viewer offered', async ({ page, table }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await table.open({ scenario: 'fc-squadron', hands: 'open' });
  await page.getByRole('button', { name: 'Game menu' }).click();
  await page.getByRole('menuitem', { name: /^Replay/ }).click();
  await expect(page.getByRole('radio', { name: 'All secrets' })).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('link', { name: 'Back to the game' })).toBeInViewport({ ratio: 1 });
});
