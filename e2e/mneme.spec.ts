import { hexCentre } from '#geometry/hex';
import { expect, test } from './table';

const scenario = (dice) => `
id: test
ruleset: mneme
title: Test
turnLimit: 2
map: { columns: 16, rows: 12 }
dice: [${dice}]
designs:
  - { id: cutter, name: Cutter, tons: 100, thrust: 3, gunner: 1, missiles: 5, mounts: [{ weapon: missile-bay }] }
  - { id: sloop, name: Sloop, tons: 300, thrust: 2, captain: 1, pilot: 1, gunner: 1, sand: 4, mounts: [{ weapon: sandcaster }] }
sides:
  - { id: blue, name: Blue, ships: [{ id: jackdaw, name: Jackdaw, design: cutter, hex: "0406", initiative: 12 }] }
  - { id: red, name: Red, ships: [{ id: bulwark, name: Bulwark, design: sloop, hex: "1206", initiative: 9 }] }
`;

const region = (table, name) => table.orders.getByRole('region', { name, exact: true });

test('orders are given on the map and in the panel, and a reaction is bought with initiative @webgl', async ({
  table,
  page,
}) => {
  // Evade fails; then point defense, sand and its die, and the dodge.
  await table.openScenario(scenario([1, 2, 5, 5, 5, 5, 3, 6, 5]));
  await page.getByRole('radio', { name: 'tilted' }).click();
  await table.clickBoard(hexCentre({ col: 10, row: 6 }));
  await expect(table.orders).toContainText('That is 6 hexes, and Jackdaw can fly 4 with a Full Burn.');
  await table.clickBoard(hexCentre({ col: 6, row: 6 }));
  await expect(region(table, 'Pilot')).toContainText('Maneuver to 0606');
  await table.button(/^Gunner/).click();
  await table.button('More ramming thrust').click();
  await table.press('Give the orders');

  await expect(table.orders).toContainText('5 missiles closing on Bulwark');
  const sand = region(table, 'Cast Sand');
  await expect(sand).toContainText('Costs 2 initiative, for the Gunner at DM−1');
  await sand.getByRole('button', { name: /^Cast Sand/, pressed: false }).click();
  await table.press('Declare');
  await expect(table.log).toContainText(
    'Point Defense: 10 +1 Gunnery = 11 against 9 (8 +1 enemy Gunnery): success, Effect 2',
  );
  await expect(table.log).toContainText('Bulwark’s Captain drops to initiative 7');
  await expect(table.orders).toContainText('2 missiles about to hit Bulwark');
  const gunner = page.getByRole('table', { name: 'Bulwark’s crew' }).getByRole('row', { name: /^Gunner/ });
  await expect(gunner).toContainText('(−2)');
  await table.press('Declare');
  await expect(table.log).toContainText('Bulwark dodges, and takes no damage');
});

test('mneme/instructions: the dots show the minor action that an automated gunner costs the captain', async ({
  table,
}) => {
  await table.openScenario(
    scenario([]).replace('gunner: 1, missiles', 'captain: 1, pilot: 1, gunner: 1, automated: [gunner], missiles'),
  );
  const captain = region(table, 'Captain');
  await expect(captain).toContainText('Instructs 1 automated station');
  // Three, less two for its own significant action and one for the gunner.
  await expect(captain.getByRole('img')).toHaveAccessibleName('0 of 3 actions left');
});

test('the rulebook’s example is played as a lesson', async ({ table, page }) => {
  await page.goto('?view=learn');
  await page.getByRole('link', { name: /One salvo, three reactions/ }).click();
  await page.getByRole('button', { name: 'One', exact: true }).click();
  for (const outcome of ['two missiles are destroyed', 'failing by 4', 'back above half']) {
    await page.getByRole('button', { name: 'Next', exact: true }).click();
    await table.button('Declare').click();
    await expect(page.getByText(outcome)).toBeVisible();
  }
});

test('a duel against the captain is played to its end, in a few inputs a round', async ({ table }) => {
  await table.open({ scenario: 'mneme-duel', seed: 3, players: 'human,captain' });
  while ((await table.goOn()).kind !== 'result');
  await expect(table.result).toContainText(/Patrol|Corsairs/);
  const rounds = Number((await table.page.getByRole('heading', { level: 1 }).innerText()).match(/\d+/)[0]);
  expect((await table.inputs()) / rounds).toBeLessThanOrEqual(6);
});
