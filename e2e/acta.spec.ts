import { chip, drag, ship, skirmish, type } from './acta-table';
import { expect, test } from './table';

const reading = (table) => table.orders.locator('.helm-reading');

test('acta/movement and acta/measuring: a ship is dragged, keyed and typed along its course @soak', async ({
  table,
  page,
}) => {
  await table.openScenario(
    skirmish({ blue: [ship('ace', 'concord-cruiser', 20, 30)], red: [ship('foe', 'talon-cruiser', 20, 12)] }),
  );
  await table.press('We do');
  await drag(table, { x: 20, y: 30 }, { x: 22.83, y: 21.17 }, async () => {
    await expect(reading(table)).toHaveText('10″ of 12″ · Turn 6, 45° · 2″ to the next turn');
  });
  await page.keyboard.press('Escape');
  for (const key of ['w', 'e']) await page.keyboard.press(key);
  await expect(table.orders).toContainText('It needs 5″ more straight ahead before it turns.');
  await expect(table.button(/^Move/)).toBeDisabled();
  for (const key of ['Backspace', 'r']) await page.keyboard.press(key);
  await type(table, 'Run 1', '9.999');
  await expect(table.orders).toContainText(/Give ≈[\d.]+ to foe at 8.001″/);
  await table.press(/^Move/);
  await table.press('Stay');
  // Two dice: 1/3 of a point from 6s, and 8/9 from the other hits, whose total the front shield halves and rounds up.
  await expect(table.orders.getByRole('listitem').filter({ hasText: 'Phaser-1 FH' })).toContainText('2+ ≈1.2');
  await table.press(/^Fire$/);
  await expect(table.log).toContainText('Phaser-1 on foe at 8.001″');
});

test('acta/weapon-order and acta/defence-order: fire is reordered and split, and drones are shot down @webgl', async ({
  table,
  page,
}) => {
  const red = [ship('foe', 'concord-cruiser', 20, 12), ship('other', 'freelance-freighter', 26, 12)];
  const dice = [...[1, 3], 4, 2, 1];
  await table.openScenario(skirmish({ blue: [ship('ace', 'pride-frigate', 20, 32)], red, dice }));
  await page.getByRole('radio', { name: 'tilted' }).click();
  await table.goOn();
  for (let moves = 0; moves < 3; moves++) await table.press('Stay');
  await chip(table, 'Target', /foe/).click();
  await table.button('Split Drone (T)').click();
  await table.clickBoard({ x: 26, y: 12 });
  await table.press(/^Fire$/);
  await expect(table.orders).toContainText('How does foe meet 2 drones?');
  await table.choice('Defence', 'Phasers').click();
  await chip(table, 'Lines', /Phaser-1 \(FH\)/).click();
  await table.press('Use phasers');
  await table.choice('Defence', 'Tractors').click();
  await table.press('Use tractors');
  await expect(table.log).toContainText('foe stops 1 drone with its tractors');
  await expect(table.orders).toContainText('How does other meet 1 drone?');
  await table.press('Take the hit');
  await expect(table.log).toContainText('Drone strikes other for 1');
});

test('acta/decloak-reposition, acta/hit-and-run and acta/suicide-shuttle are ordered from the panel @soak', async ({
  table,
}) => {
  const blue = [
    ship('ghost', 'veil-frigate', 10, 24, { cloaked: true }),
    ship('raider', 'freelance-raider', 20, 22),
    ship('tender', 'bastion-frigate', 28, 22),
  ];
  await table.openScenario(
    skirmish({ blue, red: [ship('prize', 'freelance-freighter', 20, 14, { shields: 0 })], dice: [3, 3, 5, 4] }),
  );
  await table.goOn();
  await table.press('Stay');
  await chip(table, 'Special action', 'Disengage Cloak').click();
  await table.clickBoard({ x: 22, y: 30 });
  await table.press(/^Move/);
  await expect(table.log).toContainText(/ghost appears (6|5\.99\d)″ away/);
  await chip(table, 'Special action', 'Marines').click();
  await expect(table.orders).toContainText('In reach: prize.');
  await table.press(/^Move/);
  await table.press(/^Raid/);
  await expect(table.log).toContainText('Critical on prize: Weapons 1');
  await chip(table, 'Special action', 'Suicide Shuttle').click();
  expect(await table.press('Stay')).toMatchObject({ kind: 'shuttle' });
  await table.press(/^Fly/);
  await expect(table.log).toContainText('tender’s suicide shuttle flies');
});

test('acta-patrol is played from picking a fleet to its result', async ({ table }) => {
  test.slow();
  await table.open({ scenario: 'acta-patrol', seed: 2, players: 'human,captain' });
  await table.choice('Fleet', 'Bastion').click();
  await table.button('More Bastion dreadnought').click();
  for (const fleet of ['Talon', 'Bastion']) await table.choice('Fleet', fleet).click();
  await expect(table.button('Take this fleet')).toBeDisabled();
  await table.button('Less Bastion dreadnought').click();
  await table.goOn();
  await table.answering(() => drag(table, { x: 24, y: 42 }, { x: 24, y: 45 }));
  const asked = new Set();
  for (let next = await table.waitingFor(); next.kind !== 'result'; next = await table.goOn()) asked.add(next.kind);
  expect([...asked]).toEqual(expect.arrayContaining(['deploy', 'activate', 'attack']));
  await expect(table.result).toContainText(/Victory for|draw/i);
});

test('nothing that is chosen for a ship is dropped, from its typed heading to a held line', async ({ table, page }) => {
  const blue = [ship('ace', 'concord-cruiser', 20, 36), { id: 'mate', name: 'mate', design: 'concord-frigate' }];
  await table.openScenario(skirmish({ blue, red: [ship('foe', 'talon-cruiser', 20, 18)], dice: [6] }));
  await chip(table, 'Ship', 'mate').click();
  await table.orders.getByRole('textbox', { name: 'Heading' }).fill('45');
  expect(await table.press('Deploy like this')).toMatchObject({ kind: 'first-move' });
  await table.press('We do');

  const field = (name) => table.orders.getByRole('textbox', { name, exact: true });
  for (const key of ['b', 'd']) await page.keyboard.press(key);
  await expect(field('Run 1')).toHaveValue('11');
  await table.button('More shuttles').click();
  await chip(table, 'Special action', 'Evasive').click();
  await expect(table.orders).toContainText('Your course is cut to 6″, under Take Evasive Action.');
  await chip(table, 'Special action', 'Intensify').click();
  for (const other of ['mate', 'ace']) {
    await page.keyboard.press('n');
    await expect(table.orders).toContainText(`Where does ${other} go?`);
  }
  await expect(table.orders.getByRole('status', { name: 'shuttles' })).toHaveText('1');
  await table.press('Roll first');
  await expect(field('Run 1')).toHaveValue('11');
  await expect(field('Turn 1')).toHaveValue('15');
  await table.press(/^Move/);
  for (let moves = 0; moves < 2; moves++) await table.press('Stay');

  const photons = table.orders.getByRole('button', { name: /× Photon/ });
  await photons.click();
  await chip(table, 'Target', /foe/).click();
  await expect(photons).toHaveAttribute('aria-pressed', 'false');
});
