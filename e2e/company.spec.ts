import { answerOnMap, at, chips, clickSquare, lastTurn, rosterLine } from './company-table';
import { expect, test } from './table';

test('from a late position, a group move and a supported attack take the ruins and win', async ({ table }) => {
  await table.openScenario(
    lastTurn({
      marines: [at('D3', 'command-squad'), at('D4', 'flamer-squad'), at('C4', 'gun-walker'), at('H6', 'speeder')],
      machines: [at('F4', 'automata', { hits: 1 }), at('K7', 'citadel')],
      dice: [3, 3, 2],
    }),
  );
  await clickSquare(table, 'C4');
  await clickSquare(table, 'C7');
  await expect(table.orders).toContainText('Gun walker moves 1 square, and C7 is 3 away.');

  await answerOnMap(table, 'D3', 'E3');
  await answerOnMap(table, 'E4');
  await table.press('It stays');

  await clickSquare(table, 'F4');
  await expect(chips(table, /Primary/).first()).toHaveText(/Flamer squad/);
  await expect(chips(table, /Supporters/)).toHaveText(['Gun walker']);
  await expect(table.orders).toContainText('2D6 + 2 against armour 8');
  // 26 rolls in 36 make 6 or more.
  await expect(table.orders.getByRole('list', { name: 'Odds' })).toContainText('Eliminated 72%');
  await table.orders.getByText('2 more in range cannot support').click();
  await expect(table.orders).toContainText('Speeder cannot see past the building at G5.');

  expect(await answerOnMap(table, 'F4')).toEqual({ kind: 'order', seat: 'machines' });
  for (const line of ['Flamer squad advances into F4', 'Marines take the objective at F4', 'No more AP (needs 3+)'])
    await expect(table.log).toContainText(line);
  await table.press('End the turn');
  await expect(table.result).toContainText('Victory for Marines');
});

test('a gunship strikes a transport, a re-roll is risked, and the passengers bail out @webgl', async ({
  page,
  table,
}) => {
  await table.openScenario(
    lastTurn({
      marines: [at('A1', 'scouts'), at(undefined, 'gunship')],
      machines: [at('I5', 'raider-truck'), at(undefined, 'raider-mob', { aboard: 'raider-truck' })],
      dice: [6, 2, 5, 1, 2, 1],
    }),
  );
  await page.getByRole('radio', { name: 'tilted' }).click();
  await chips(table, /Can fly/).click();
  await clickSquare(table, 'I5');
  await clickSquare(table, 'H4');
  expect((await table.press('Attack (2 AP)')).kind).toBe('re-roll');
  await expect(table.orders).toContainText('As the dice lie, Raider truck is shaken.');
  expect(await table.press('Re-roll the lower die')).toEqual({ kind: 'bail-out', seat: 'machines' });
  await answerOnMap(table, 'J6');
  await expect(table.log).toContainText('Gunship flies to H4');
  await expect(table.log).toContainText('Raider mob bails out to J6');
});

test('troops are deployed aboard a carrier, driven out and set down, with ranges in inches', async ({
  page,
  table,
}) => {
  await table.openScenario(
    lastTurn({
      start: undefined,
      sides: [
        {
          id: 'marines',
          name: 'Marines',
          deploy: ['A1-D3'],
          units: [at(undefined, 'scouts'), at(undefined, 'armed-carrier')],
        },
        { id: 'machines', name: 'Machines', units: [at('K7', 'citadel')] },
      ],
      dice: [6, 1, 3],
    }),
  );
  await rosterLine(table, 'Armed carrier').click();
  await answerOnMap(table, 'A3');
  await rosterLine(table, 'Scouts').click();
  await answerOnMap(table, 'A3');
  await table.press('Deploy like this');

  await answerOnMap(table, 'A3', 'C5');
  await clickSquare(table, 'C5');
  await table.button('Unload').click();
  await answerOnMap(table, 'C6');
  await expect(table.log).toContainText('Scouts steps out at C6');
  await expect(
    page.getByRole('region', { name: /Action points/ }).getByRole('img', { name: 'rolled 3' }),
  ).toBeVisible();

  await page.getByRole('radio', { name: 'inches' }).click();
  await page.reload();
  await table.ready();
  await clickSquare(table, 'C6');
  await expect(table.orders.locator('.unit-card').getByRole('definition')).toHaveText(['6″', '10', '24″']);
});

test('company/flyer: a gunship can be placed over an enemy, to strike another or only to fly there', async ({
  table,
}) => {
  for (const [target, order] of [
    ['I5', 'Attack (2 AP)'],
    [undefined, 'Fly to H4 without attacking'],
  ]) {
    await table.openScenario(
      lastTurn({
        marines: [at('A1', 'scouts'), at(undefined, 'gunship')],
        machines: [at('I5', 'raider-truck'), at('H4', 'raider-mob')],
        dice: [6, 6, 1],
      }),
    );
    await chips(table, /Can fly/).click();
    if (target) await clickSquare(table, target);
    await table.orders.getByText('Fly over a unit').click();
    await clickSquare(table, 'H4');
    await table.press(order);
    await expect(table.log).toContainText('Gunship flies to H4');
  }
});

test('the army sheet only picks units, and a held supporter comes off every chip’s odds', async ({ table }) => {
  const marines = [at(undefined, 'gun-walker'), at(undefined, 'speeder')];
  await table.openScenario(
    lastTurn({
      start: undefined,
      sides: [
        { id: 'marines', name: 'Marines', deploy: ['B4-B5'], units: marines },
        { id: 'machines', name: 'Machines', units: [at('D5', 'raider-truck')] },
      ],
      dice: [6, 1],
    }),
  );
  for (const name of ['Gun walker', 'Speeder']) await rosterLine(table, name).click();
  await expect(table.orders).toContainText('Where does Speeder start?');
  await table.press('Swap with Gun walker');
  await table.press('Deploy like this');

  await clickSquare(table, 'D5');
  const primary = chips(table, /Primary/).first();
  const supported = await primary.textContent();
  await chips(table, /Supporters/).click();
  await expect(primary).not.toHaveText(supported);
  const [, miss] = (await table.orders.getByRole('list', { name: 'Odds' }).textContent()).match(/No effect (\d+)%/);
  await expect(primary).toContainText(`${100 - miss}%`);
});
