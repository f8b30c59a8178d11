import { duel } from './fc-scenarios';
import { expect, test } from './table';

const untilPlot = async (table) => {
  while ((await table.waitingFor()).kind !== 'plot') await table.goOn();
};

test('the curtain is down before anything private is in the page', async ({ page, table }) => {
  await table.open({ scenario: 'fc-duel', seed: 1 });
  await expect(table.curtain).toContainText('Secret orders for Concord');
  await expect(table.orders).toHaveCount(0);

  await untilPlot(table);
  await table.choice('Speed', '23').click();
  await table.choice('Photon A B C D', 'Proximity').click();
  await table.goOn();
  await expect(table.curtain).toContainText('Secret orders for Talon');
  await table.log.hover();
  await page.getByText('Every move').click();
  expect(await page.content()).not.toMatch(/proximity|speed 23/i);
});

test('a reload behind the curtain resumes there, with the curtain down and the sealed answer kept', async ({
  page,
  table,
}) => {
  await table.open({ scenario: 'fc-duel', seed: 1 });
  await untilPlot(table);
  await table.choice('Speed', '23').click();
  await table.goOn();
  await untilPlot(table);

  await page.reload();
  await expect(table.curtain).toContainText('Secret orders for Talon');
  expect(await page.content()).not.toMatch(/speed 23/i);
  await untilPlot(table);
  await table.goOn();
  await expect(table.log).toContainText('Meridian goes at speed 23');
});

test('undo of a sealed answer drops the curtain and never shows what was sealed', async ({ page, table }) => {
  await table.open({ scenario: 'fc-duel', seed: 1 });
  await untilPlot(table);
  await table.choice('Speed', '23').click();
  await table.goOn();

  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(table.curtain).toContainText('Secret orders for Concord');
  await table.goOn();
  await expect(table.button(/^Seal/)).toContainText('16');
});

test('with open hands there is no curtain', async ({ page, table }) => {
  await table.openScenario(duel(), () => page.getByText('Open hands', { exact: false }).first().click());
  const asked = [];
  while (asked.at(-1) !== 'move') {
    asked.push((await table.waitingFor()).kind);
    await table.goOn();
  }
  expect(asked).toContain('plot');
  expect(asked).not.toContain('curtain');
});

test('a lone player against random play needs no curtain', async ({ table }) => {
  await table.open({ scenario: 'fc-duel', seed: 1, players: 'human,random' });
  await expect(table.orders).toContainText('Concord');
  await expect(table.curtain).toHaveCount(0);
});
