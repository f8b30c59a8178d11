import { expect, test } from '@playwright/test';

test('the lab shows results only under the settings that gave them', async ({ page }) => {
  await page.goto('?view=workshop&ruleset=company');
  await page.getByText('Balance lab', { exact: true }).click();
  await page.getByRole('radio', { name: '20', exact: true }).click();
  await page.getByRole('button', { name: 'Play the games' }).click();
  const results = page.getByRole('row', { name: /Drawn/ });
  await results.waitFor();

  await page.getByRole('radio', { name: 'Random' }).first().click();
  await expect(results).toBeHidden();
  await expect(page.getByText('The settings have changed')).toBeVisible();
  await page.getByRole('radio', { name: 'Captain' }).first().click();
  await expect(results).toBeVisible();
});
