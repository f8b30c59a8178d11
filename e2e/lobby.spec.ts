import { seatSix, TEAMS } from './lobby';
import { expect, test } from './table';

test('six players are seated by name in at most 12 presses, swap a ship, and get a rematch with sides swapped', async ({
  page,
  table,
}) => {
  await page.goto('?setup=fc-squadron');
  await seatSix(page);
  expect(await table.inputs()).toBeLessThan(12);
  const unitsOf = (name) => page.getByRole('list', { name: `Units of ${name}` });
  await expect(unitsOf('East')).toHaveText('Lantern');
  await unitsOf('East').getByRole('listitem').dragTo(unitsOf('North'));
  await page.reload();
  await expect(unitsOf('North')).toHaveText('ParamountLantern');

  await page.getByRole('button', { name: 'Begin' }).click();
  await table.ready();
  await table.goOn();
  await page.getByRole('button', { name: 'Game menu' }).click();
  await page.getByRole('menuitem', { name: /^Stop/ }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: /^Stop/ }).click();
  await expect(table.result).toContainText('Talon: Port, Helm and Keel');
  await table.result.getByRole('button', { name: 'Rematch, sides swapped' }).click();
  const names = page.getByRole('region', { name: 'Concord' }).getByLabel(/^Name for/);
  for (const [place, name] of TEAMS.Talon.entries()) await expect(names.nth(place)).toHaveValue(name);
});

test('forces are picked to a limit, and a side that is over it cannot begin', async ({ page, table }) => {
  await page.goto('?setup=fc-duel');
  await page.getByRole('button', { name: 'Choose forces for Talon' }).click();
  const picker = page.getByRole('dialog');
  await picker.getByLabel(/^Limit/).fill('150');
  await picker.getByLabel('Search the designs').fill('hive frigate');
  await picker.getByRole('button', { name: /^More/ }).click();
  await expect(picker).toContainText('200 of 150 points, in 2 units');
  await expect(picker).toContainText('50 over the limit');
  await picker.getByLabel(/^Limit/).fill('200');
  await picker.getByRole('button', { name: 'Done' }).click();
  await page.getByRole('button', { name: 'Begin' }).click();
  await table.ready();
  await table.goOn();
  await expect(page.getByRole('tab', { name: /Hive/ })).toBeVisible();
});

test('a mission and its length are set in the lobby, and the game is played to them', async ({ page, table }) => {
  await page.goto('?setup=fc-duel');
  await page.getByLabel('Turns to play').fill('3');
  await page.getByText('Mission: goals and late arrivals').click();
  await page.getByRole('radio', { name: 'Talon' }).click();
  await page.getByRole('button', { name: 'Place to hold' }).click();
  await page.getByRole('img', { name: 'The map' }).click();
  await page.getByRole('button', { name: 'Meridian' }).click();
  await page.getByRole('button', { name: 'Must survive' }).click();
  await page.getByRole('button', { name: 'Begin' }).click();
  await table.ready();
  const goals = page.getByRole('region', { name: 'Goal and score' });
  await expect(goals).toContainText(/Talon: be alone at .* turn 3/);
  await expect(goals).toContainText(/Concord: .*Meridian.* turn 3/);
  await expect(page.getByText('Turn 1 of 3').first()).toBeVisible();
});

test('a quick battle for one player is set against the captain', async ({ page }) => {
  await page.goto('?view=quick');
  await page.getByRole('radio', { name: 'Mneme space combat' }).click();
  await page.getByRole('radio', { name: '1', exact: true }).click();
  await page.getByRole('button', { name: 'Draw the forces' }).click();
  await expect(page.getByRole('region', { name: 'Orange' }).getByRole('radio', { name: 'Captain' })).toBeChecked();
  await expect(page.getByRole('button', { name: 'Begin' })).toBeEnabled();
});

test('cards print as their preview shows them, on A4 and on Letter', async ({ page, table: _ }) => {
  const headings = page.locator('.paper-page h2');
  for (const [scenario, pages] of [
    ['fc-duel', [/^Cruiser duel/, 'Concord Cruiser duel', 'Talon Cruiser duel']],
    ['fc-squadron', [/^Squadron/, /^Concord.*1 of 2/, /^Concord.*2 of 2/, /^Talon.*1 of 2/, /^Talon.*2 of 2/]],
  ]) {
    await page.goto(`?setup=${scenario}`);
    await page.getByRole('button', { name: 'Print cards' }).click();
    await expect(headings).toHaveText(pages);
    for (const format of ['A4', 'Letter'])
      expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(pages.length);
  }
});
