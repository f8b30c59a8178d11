import { expect } from './table';

export const turnOf = async (page) =>
  Number((await page.getByRole('heading', { level: 1 }).textContent()).match(/\d+/)[0]);
export const unfold = (table, name) => table.orders.locator('summary', { hasText: name }).click();

export async function goOnUntil(table, kind) {
  let waiting = await table.waitingFor();
  for (let made = 0; waiting.kind !== kind; made++) {
    expect(made).toBeLessThan(60);
    waiting = await table.goOn();
  }
}

/** Does something while the peek key is held. */
export async function peeking({ page }, act) {
  await page.keyboard.down('p');
  await act();
  await page.keyboard.up('p');
}

export const chooseCard = (table, title) => peeking(table, () => table.button(`Play ${title}`).click());
