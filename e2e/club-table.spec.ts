import { hexCentre } from '#geometry/hex';
import { standOff } from './fc-scenarios';
import { expect, test } from './table';

async function arrange(page, change) {
  await page.getByRole('button', { name: 'Game menu' }).click();
  await page.getByRole('menuitem', { name: 'Players, dice and clock' }).click();
  await change(page.getByRole('dialog', { name: 'Players, dice and clock' }));
  await page.getByRole('button', { name: 'Close' }).click();
}

test('a referee corrects the game, seats a late player and rewinds; all of it is logged', async ({ page, table }) => {
  await table.openScenario(standOff());
  await page.getByRole('button', { name: 'Referee', exact: true }).click();
  const referee = page.getByRole('region', { name: 'Referee' });
  const task = (name) => referee.getByRole('radio', { name, exact: true }).click();
  const lastLine = table.log.getByRole('listitem').last();

  await referee.getByRole('button', { name: 'Shrike' }).click();
  await referee.getByRole('button', { name: 'Move', exact: true }).click();
  await table.clickBoard(hexCentre({ col: 21, row: 13 }));
  await expect(lastLine).toContainText(/referee.*Shrike.*2113/);
  await referee.getByRole('button', { name: 'Turn Shrike left' }).click();
  await expect(lastLine).toContainText(/facing C/);
  await referee.getByRole('textbox').first().fill('7');
  await page.keyboard.press('Enter');
  await expect(lastLine).toContainText(/referee.*Shrike.* 7/);

  await task('Add');
  await referee
    .getByRole('button', { name: /frigate/i })
    .first()
    .click();
  await table.clickBoard(hexCentre({ col: 19, row: 15 }));
  await expect(page.getByRole('tablist', { name: 'Sheets' }).getByRole('tab')).toHaveCount(3);

  await task('Players');
  await referee.getByRole('textbox').fill('<i>Guest</i>');
  await referee.getByRole('button', { name: 'Meridian' }).click();
  await referee.getByRole('button', { name: 'Seat the new player' }).click();
  await expect(table.log).toContainText('<i>Guest</i> joins Concord');

  await task('Game');
  await referee.getByText('Splash').click();
  await expect(lastLine).toContainText('The referee switches off');
  await referee.getByRole('button', { name: 'Play on' }).click();
  await table.waitingFor();
  await page.reload();
  await expect(table.log).toContainText('<i>Guest</i> joins Concord');

  await page.getByRole('button', { name: 'Referee', exact: true }).click();
  await task('Rewind');
  await referee
    .getByRole('button', { name: /^Before: The referee.*2113/ })
    .last()
    .click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Rewind' }).click();
  await expect(lastLine).toContainText('The game was rewound');
  await expect(page.getByRole('tablist', { name: 'Sheets' }).getByRole('tab')).toHaveCount(2);

  await task('Game');
  await referee.getByRole('button', { name: 'Stop and score' }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Stop and score' }).click();
  await expect(table.result).toBeVisible();
});

test('real dice switched on in mid-game are corrected, handed back, and counted on the dice page', async ({
  page,
  table,
}) => {
  await table.openScenario(standOff());
  await arrange(page, async (options) => {
    await options.getByRole('region', { name: 'Concord' }).getByText('Real dice').click();
    await options.getByRole('radio', { name: '5 min' }).click();
  });
  await expect(page.getByRole('timer')).toHaveText(/^[45]:\d\d$/);
  await table.press(/^Fire \d/);
  while ((await table.waitingFor()).kind === 'fire') await table.press('Hold fire');

  for (const key of ['6', 'Backspace', '2']) await page.keyboard.press(key);
  await table.goOn();
  expect((await table.press('Roll the rest for me')).kind).not.toBe('dice');
  await table.log.locator('summary').first().click();
  await expect(
    table.log.getByRole('listitem').filter({ hasText: 'typed' }).last().getByRole('img'),
  ).toHaveAccessibleName('rolled 2');

  await page.getByRole('button', { name: 'Game menu' }).click();
  await page.getByRole('menuitem', { name: 'The dice so far' }).click();
  await expect(page.getByRole('region', { name: 'Dice of Concord' })).toContainText(/\d+ dice, averaging/);
  await expect(page.getByRole('region', { name: 'Dice of Talon' })).toContainText('No dice yet');
});

test('on one screen a secret is warned of first, and open hands are offered', async ({ page, table }) => {
  await table.open({ scenario: 'fc-duel', seed: 1, players: 'human,random' });
  await arrange(page, (options) => options.getByText('One screen').click());
  await expect(table.curtain).toContainText('The whole room sees this screen');
  await page.getByRole('button', { name: 'Play with open hands' }).click();
  await expect(table.orders).toContainText('Concord');
  await expect(table.curtain).toHaveCount(0);
});

test('a second tab must take the game over, and then has every move', async ({ page, context, table }) => {
  await table.openScenario(standOff());
  const second = await context.newPage();
  await second.goto(page.url());
  await expect(second.getByRole('heading')).toHaveText('This game is open in another tab');
  await table.press('Hold fire');
  const question = await table.orders.getByRole('heading').textContent();

  await second.getByRole('button', { name: 'Play here instead' }).click();
  await expect(second.getByRole('region', { name: 'Orders' }).getByRole('heading')).toHaveText(question);
  await expect(page.getByRole('heading')).toHaveText('This game is open in another tab');
});
