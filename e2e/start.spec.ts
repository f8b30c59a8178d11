import { readdirSync } from 'node:fs';
import { expect, test } from './table';

test('the start page pictures every game and scenario, and continues the latest game', async ({ page, table }) => {
  await table.open({ scenario: 'mneme-duel' });
  const address = page.url();
  await page.goto('.');
  await expect(page.locator('.game-shelf header img')).toHaveCount(5);
  const scenarios = page.locator('.game-shelf li');
  await expect(scenarios).toHaveCount(readdirSync(new URL('../assets/scenarios', import.meta.url)).length);
  await expect(scenarios.filter({ hasText: 'Cruiser duel' })).toContainText(/2 players\s+Up to 10 turns/);
  await expect(scenarios.filter({ hasText: 'The Cinder Reach' })).toContainText('Up to 5 days');
  await page.evaluate(() =>
    Promise.all([...document.images].map((image) => Object.assign(image, { loading: 'eager' }).decode())),
  );
  await page.getByRole('link', { name: /^Continue/ }).click();
  await expect(page).toHaveURL(address);
});

test('the live battle plays only where motion is wanted, and stores no game', async ({ page, table: _ }) => {
  await page.clock.install();
  await page.goto('.');
  await page.locator('.hero').waitFor();
  await page.clock.fastForward(5000);
  await page.waitForLoadState('networkidle');
  await expect(page.locator('canvas')).toHaveCount(0);

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.reload();
  await page.getByRole('button', { name: 'Pause the battle' }).click();
  await expect(page.locator('canvas[data-camera]')).toBeVisible();
  await expect(page.locator('.saved-games li')).toHaveCount(0);
});

test('a game loads no other game’s code', async ({ page, table }) => {
  const firsts = ['fc-duel', 'acta-patrol', 'mneme-duel', 'flashpoint-picket', 'company-objectives'];
  const gameOf = (name) => /^(fc|acta|mneme|flashpoint|company)-/.exec(name)?.[1] ?? [];
  for (const scenario of firsts) {
    await table.open({ scenario });
    const files = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    expect(new Set(files.flatMap((file) => gameOf(file.split('/').at(-1))))).toEqual(new Set([gameOf(scenario)]));
  }
});
