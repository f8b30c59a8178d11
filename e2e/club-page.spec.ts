import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { openProjector } from './projector';
import { test } from './server';
import { expect } from './table';

test('a finished game adds one result, which can be corrected, and outlasts the browser’s storage', async ({
  page,
  table,
  server,
}) => {
  await page.goto('?setup=mneme-duel');
  await page.getByLabel('Name for Patrol').fill('North');
  await page.getByLabel('Name for Corsairs').fill('<b>South</b>');
  await page.getByRole('button', { name: 'Begin' }).click();
  await table.ready();
  await page.getByRole('button', { name: 'Game menu' }).click();
  await page.getByRole('menuitem', { name: /North/ }).click();
  await page
    .getByRole('alertdialog')
    .getByRole('button', { name: /concede/i })
    .click();
  await table.result.waitFor();
  await expect.poll(() => existsSync(join(server.data, 'club-results.json'))).toBe(true);
  await page.reload();
  await table.result.waitFor();
  const projector = await openProjector(page);

  await page.evaluate(() => localStorage.clear());
  await page.goto('?view=club');
  const results = page.getByRole('list', { name: 'Results' }).getByRole('listitem');
  await expect(results).toHaveText([/<b>South<\/b> beat North/]);
  const cellsOf = (name) => page.getByRole('row', { name }).getByRole('cell');
  await expect(cellsOf(/South/)).toHaveText(['1', '1', '0', '0', '2', '1516', '']);

  const projected = projector.getByRole('row', { name: /South/ }).getByRole('cell');
  await expect(projected).toHaveText(['1', '1', '0', '0', '2', '1516']);

  await page.getByRole('button', { name: /^Correct/ }).click();
  await page.getByRole('radio', { name: 'A draw' }).click();
  await page.getByRole('button', { name: 'Save the result' }).click();
  await expect(cellsOf(/South/)).toHaveText(['1', '0', '1', '0', '1', '1500', '']);
  await expect(projected).toHaveText(['1', '0', '1', '0', '1', '1500']);
});

test('a player who leaves the rest of a game to the captain keeps its result', async ({ page, table }) => {
  await page.goto('?setup=fc-duel');
  await page.getByLabel('Name for Concord').fill('North');
  await page.getByRole('radiogroup', { name: 'Who plays Talon' }).getByRole('radio', { name: 'Cadet' }).click();
  await page.getByLabel('Turns to play').fill('1');
  await page.getByRole('button', { name: 'Begin' }).click();
  await table.ready();
  await table.goOn();
  await page.getByRole('button', { name: 'Game menu' }).click();
  await page.getByRole('menuitem', { name: /^Players/ }).click();
  await page.getByRole('radio', { name: 'Captain' }).first().click();
  await page.keyboard.press('Escape');
  await table.result.waitFor({ timeout: 120_000 });
  await page.goto('?view=club');
  await expect(page.getByRole('row', { name: /North/ })).toBeVisible();
  await expect(page.getByRole('row', { name: /Cadet \(computer\)/ })).toBeVisible();
});
