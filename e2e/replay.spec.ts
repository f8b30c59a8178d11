import { standOff } from './fc-scenarios';
import { chooseFile, downloaded } from './files';
import { expect, test } from './table';

const menu = async (page, name) => {
  await page.getByRole('button', { name: 'Game menu' }).click();
  await page.getByRole('menuitem', { name }).click();
};

/** Concord fires and hits, and Talon takes the damage. */
async function fight(table) {
  await table.openScenario(standOff({ dice: [1, 1, 1, 1] }));
  await table.press(/^Fire \d/);
  while ((await table.waitingFor()).kind === 'fire') await table.press('Hold fire');
  await table.goOn();
}

test('a replay is scrubbed, shows what a player missed, and branches without touching the original', async ({
  page,
  table,
}) => {
  await fight(table);
  const lastLine = table.log.getByRole('listitem').last();
  await menu(page, 'Replay');
  await expect(page.getByText('Secrets open once the game is over')).toBeVisible();
  const end = await lastLine.textContent();

  await page.getByRole('slider').fill('0');
  await expect(table.log.getByRole('listitem')).toHaveCount(0);
  await page.getByRole('button', { name: 'Next event' }).click({ clickCount: 2 });
  await expect(table.log.getByRole('listitem')).toHaveText([/seed 1/, 'Impulse 10', /Concord calls/]);
  await page.locator('.since').getByRole('button', { name: 'Concord' }).click();
  await expect(lastLine).toHaveText(end);

  await page.getByRole('slider').fill('0');
  await page.getByRole('button', { name: 'Try something else' }).click();
  await expect(table.orders).toContainText('Does Meridian fire');
  await expect(table.log).not.toContainText('hits');
  await page.goto('.');
  await page.getByRole('link', { name: /^A late duel Concord/ }).click();
  await expect(table.log).toContainText('hits Shrike');
});

test('a finished game opens its secrets, and its report is saved as a picture and as text', async ({ page, table }) => {
  await fight(table);
  await menu(page, 'Stop and score');
  await page.getByRole('alertdialog').getByRole('button', { name: 'Stop and score' }).click();
  await table.result.getByRole('button', { name: 'After-action report' }).click();
  await expect(page.getByRole('img', { name: /The tracks.*Concord lost 0%. Talon lost [1-9]/ })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Dice of Concord' })).toContainText('averaging');
  expect(await downloaded(page, page.getByRole('button', { name: 'Save as text' }))).toMatch(
    /photon hits Shrike.*\[1\]/,
  );
  expect(await downloaded(page, page.getByRole('button', { name: 'Save as a picture' }), 'latin1')).toMatch(/^.PNG/);

  await page.getByRole('link', { name: 'Replay' }).click();
  await expect(page.getByRole('radiogroup', { name: 'Seen as' }).getByRole('radio')).toHaveText([
    'Spectator',
    'Concord',
    'Talon',
    'All secrets',
  ]);
});

test('the library goes out and comes in as one file, and a cut-off one harms nothing', async ({ page, table }) => {
  await fight(table);
  await page.goto('.');
  const games = page.locator('.saved-games li');
  await expect(games.locator('.thumbnail path')).toHaveCount(2);
  const library = await downloaded(page, page.getByRole('button', { name: 'Export all' }));

  await chooseFile(page, 'games.json', library.slice(0, -500));
  await expect(page.getByRole('alert')).toContainText(/games.json cannot be used:\s+it is cut off/);
  await chooseFile(page, 'games.json', library);
  await expect(page.getByText('0 games added.')).toBeVisible();

  await page.getByRole('button', { name: 'Delete A late duel' }).click();
  await page.getByRole('button', { name: 'Delete', exact: true }).click();
  await expect(games).toHaveCount(0);
  await chooseFile(page, 'again.json', library);
  await games.getByRole('link').click();
  await expect(table.log).toContainText('hits Shrike');
});

test('when storage is full the table says so and offers export', async ({ page, table }) => {
  await table.openScenario(standOff());
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await table.press('Hold fire');
  await expect(page.getByRole('alert')).toContainText('storage is full');
  const save = await downloaded(page, page.getByRole('alert').getByRole('button', { name: 'Export' }));
  expect(JSON.parse(save).entries.length).toBeGreaterThan(1);
});
