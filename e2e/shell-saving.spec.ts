import { standOff } from './fc-scenarios';
import { downloaded } from './files';
import { expect, test } from './table';

/** Concord fires and Talon does not, which rests at Talon's choice of reinforcement. */
async function volley(table) {
  await table.press(/^Fire \d/);
  while ((await table.waitingFor()).kind === 'fire') await table.press('Hold fire');
}

test('a reload, and Continue on the start page, both resume exactly', async ({ page, table }) => {
  await table.openScenario(standOff());
  await volley(table);
  const before = await page.getByRole('main').ariaSnapshot();

  await page.reload();
  await table.ready();
  expect(await page.getByRole('main').ariaSnapshot()).toBe(before);

  await page.goto('.');
  await page.getByRole('link', { name: /A late duel.*Turn 2 of 10/ }).click();
  await table.ready();
  expect(await page.getByRole('main').ariaSnapshot()).toBe(before);
});

test('an exported game opens again where it was', async ({ page, table }) => {
  await table.openScenario(standOff());
  await volley(table);
  const question = await table.orders.getByRole('heading').textContent();
  await page.getByRole('button', { name: 'Game menu' }).click();
  const save = await downloaded(page, page.getByRole('menuitem', { name: 'Export this game' }));

  await page.goto('.');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(save) });
  await expect(table.orders.getByRole('heading')).toHaveText(question);
});

test('undo is free before the dice, and after them is a rewind that the log records', async ({ page, table }) => {
  await table.openScenario(standOff());
  const undo = () => page.getByRole('button', { name: 'Undo' }).click();
  await table.press('Hold fire');
  await table.answering(undo);
  await expect(table.orders).toContainText('Does Meridian fire');
  await expect(table.log).not.toContainText('rewound');

  await volley(table);
  await undo();
  await expect(page.getByRole('alertdialog')).toContainText('Dice have been rolled');
  await page.getByRole('button', { name: 'Rewind' }).click();
  await expect(table.log).toContainText('The game was rewound.');
  await expect(table.orders).toContainText('Does Shrike fire');
});

test('real dice are asked for one roll at a time, and the wait survives a reload', async ({ page, table }) => {
  await table.openScenario(standOff(), () => page.getByText('Real dice').first().click());
  await volley(table);
  await expect(table.orders).toContainText("Meridian's photon A at Shrike, range 4");
  await page.keyboard.press('4');
  await table.goOn();

  await page.reload();
  await expect(table.orders).toContainText("Meridian's photon B at Shrike");
  await expect(table.log.getByRole('listitem').last()).toHaveText(/photon hits Shrike for 8.*typed/);
});

/** Makes the next roll of fresh dice throw. */
function breakDice() {
  const real = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (words) => (words instanceof Int32Array ? null.roll() : real(words));
}

test('after an internal error the player is offered undo and export, and a reload does not loop on it', async ({
  page,
  table,
}) => {
  await table.openScenario(standOff({ dice: Array(12).fill(1), shrike: { shields: [1, 24, 19, 17, 19, 24] } }), () =>
    page.getByLabel('Seed for the dice').clear(),
  );
  await volley(table);
  await page.evaluate(breakDice);
  await table.button(/^Reinforce/).click();

  const fault = page.getByRole('alertdialog');
  await expect(fault).toContainText('Holotable hit an error');
  expect(JSON.parse(await downloaded(page, fault.getByRole('button', { name: 'Export' }))).format).toBe(
    'holotable-save',
  );
  await expect(fault.getByRole('button', { name: 'Undo' })).toBeEnabled();

  await page.reload();
  await expect(table.orders).toContainText('damage is about to hit Shrike');
  await expect(fault).toHaveCount(0);
});
