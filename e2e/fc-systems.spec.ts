import { goOnUntil } from './fc-play';
import { duel } from './fc-scenarios';
import { expect, test } from './table';

const SHEET = [
  'Name,Fleet,Hull,Points,Size class,Move cost,Turn category,Damage control,Shields,Left warp,Bridge,Shuttle,Excess,Fighters,Stealth,weapons.id,Type,Arc',
  'Skiff,mine,frigate,70,4,1/2,B,2,18 16 14 12 14 16,12,1,2,4,2 x Gnat,yes,A,rail gun,FA+row4',
].join('\n');

test('fc-madness/own-weapons: a weapon that is typed in as a table arms a unit from a list', async ({
  page,
  table: _,
}) => {
  await page.goto('?view=workshop');
  await page.getByRole('radio', { name: 'Tables' }).click();
  await page.getByRole('button', { name: 'Heavy weapons' }).click();
  await page.getByLabel('New entry in heavy weapons').fill('Rail Gun');
  await page.keyboard.press('Enter');
  await page.getByLabel('Heavy weapons rail gun energy', { exact: true }).fill('3');
  await page.getByLabel('Heavy weapons rail gun bands 1').fill('12');
  for (const [row, figure] of Object.entries({ Hit: '4', Damage: '7' })) {
    await page.locator('summary').getByText(row, { exact: true }).first().click();
    await page.getByRole('button', { name: `Add to heavy weapons rail gun ${row}`.toLowerCase() }).click();
    await page.getByLabel(`Heavy weapons rail gun ${row} 1`).fill(figure);
  }

  await page.getByRole('radio', { name: 'Units' }).click();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'mine.csv', mimeType: 'text/csv', buffer: Buffer.from(SHEET) });
  await page.getByRole('dialog').getByRole('button', { name: 'Import' }).click();
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText(
    /2 Gnats.*Stealth.*Rail gun A\s*FA\+row4/is,
  );
});

test('fc-madness/esg: the panel says how many drones a charge destroys', async ({ table }) => {
  const drone = { launcher: 'shrike', target: 'meridian', hex: '2015', facing: 'D' };
  const meridian = { design: 'aegis-frigate', speed: 0, energy: 0 };
  await table.openScenario(
    duel({ start: { turn: 2, impulse: 10 }, meridian, shrike: { speed: 0 }, drones: [drone, drone] }),
  );
  await goOnUntil(table, 'esg');
  await expect(table.orders).toContainText('It destroys 2 of 2');
  await table.choice('ESG charge', '1').click();
  await expect(table.orders).toContainText('It destroys 0 of 2');
  await table.press('Use 1');
  await expect(table.log).toContainText('ESG turns 1 energy into 4 damage');
});
