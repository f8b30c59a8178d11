import { expect, test } from './table';

test('the admiral thinks in a worker, plays its side, and advises with a plan', async ({ page, table }) => {
  const started = page.waitForEvent('worker');
  await table.open({ scenario: 'fc-duel', seed: '1', players: 'human,admiral' });
  await table.button('Suggest a move').click();
  await table.button('Ask the admiral').click();
  await started;
  await expect(table.orders).toContainText(/Plan: .+ Speed \d+.+I played out \d+ plans/);
  await table.press('Do that');
  await expect(table.log).toContainText(/Shrike.+speed \d+/i);
});
