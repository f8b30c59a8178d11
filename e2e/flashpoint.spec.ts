import { expect, test } from './table';

const open = (table, scenario) => table.open({ scenario, seed: 1 });

/** Takes the defaults through the curtain, the hidden set-up and the scan. */
async function reachOrders(table) {
  let { kind } = await table.waitingFor();
  while (kind !== 'order') ({ kind } = await table.goOn());
}

async function pressIfOffered(table, name) {
  return (await table.button(name).count()) > 0 ? table.press(name) : undefined;
}

/** Launches, raises banks, makes for the middle and fires at whatever is in reach. */
async function playTurn(table, grid) {
  await pressIfOffered(table, /^Launch/);
  await pressIfOffered(table, /^Raise a bank/);
  await table.page.keyboard.press('a');
  const step = table.orders.locator(`[aria-label^="Move to ${grid}"]`);
  if ((await step.count()) > 0) {
    await table.orders.getByText('Grids', { exact: true }).click();
    await table.answering(() => step.click());
  }
  const targets = table.orders.getByRole('group', { name: 'Attack' }).getByRole('button');
  while ((await targets.count()) > 0) {
    await targets.first().click();
    const next = await table.press('Fire');
    if (next.kind === 'result') return next;
  }
  return table.press('End the turn');
}

test('the picket is played to its end by clicks', async ({ table }) => {
  test.slow();
  await open(table, 'flashpoint-picket');
  await reachOrders(table);
  let next = { kind: 'order' };
  while (next.kind === 'order') next = await playTurn(table, 'B3');
  await expect(table.result).toContainText('Victory for');
  await expect(table.log).toContainText('is destroyed');
});

test('a hidden set-up is scanned, an attack is previewed exactly, and the turn is copied as a post @webgl', async ({
  table,
  page,
}) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(table, 'flashpoint-picket');
  await table.goOn();
  await table.choice('Grid for Thorn', 'H3').click();
  let { kind } = await table.goOn();
  while (kind !== 'scan') ({ kind } = await table.goOn());
  await expect(page.locator('main')).not.toContainText('H3');
  await table.press(/^Swift/);
  await expect(table.log).toContainText('Warden (H2), Thorn (H3)');

  await page.getByRole('radio', { name: 'tilted' }).click();
  await table.button(/^Lancet/).click();
  // The middle of the board is in B3.
  await table.answering(() => table.clickBoard({ x: 16.5, y: 9.6 }));
  await expect(table.log).toContainText('→ B3 (2 AP)');
  await table.button(/^Thorn/).click();
  await expect(table.orders).toContainText('22 × 5/8 = 13');
  await expect(table.orders).toContainText('18 → 17');
  await table.press('Fire');
  await table.press('End the turn');

  await page.getByRole('button', { name: 'Forum post' }).click();
  await page.getByRole('button', { name: 'Copy' }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    '[i]Lancet, turbolasers: 22 × 5/8 = 13 (12 shield, 1 armor)[/i]',
  );
});

test('in the campaign a fleet jumps, and its battle opens', async ({ table, page }) => {
  await open(table, 'flashpoint-campaign');
  await table.button('Choose all: Haven').click();
  await table.press('Jump to Cinder');
  await table.press('No more orders today');
  await table.press('No more orders today');
  await reachOrders(table);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Day 1, round 1 of 8');
  await expect(table.button(/^Meridian/)).toContainText('6 AP');
});

const PRIZE = `
id: prize
ruleset: flashpoint
title: A prize
turnLimit: 4
start: { round: 1 }
sides:
  - id: blue
    name: Blue
    units:
      - { id: lancet, name: Lancet, design: frigate, grid: B3 }
      - { id: barge, name: Barge, design: assault-transport, grid: B3 }
      - { id: alpha, name: Alpha, design: elite-infantry, aboard: barge }
      - { id: bravo, name: Bravo, design: elite-infantry, aboard: barge }
  - id: red
    name: Red
    units:
      - { id: thorn, name: Thorn, design: gunship, grid: B3, shield: 0, systems: 1 }
      - { id: warden, name: Warden, design: frigate, grid: H1 }
`;

test('flashpoint/ion, flashpoint/boarding and flashpoint/deflag: a ship is disabled, towed, boarded and taken', async ({
  table,
}) => {
  await table.openScenario(PRIZE);
  await table.button(/^Thorn/).click();
  await table.button('Only ions').click();
  await table.press('Fire');
  await table.button(/^Lancet/).click();
  await table.press('Tow Thorn');
  await table.button('Back').click();
  await table.press('Board Thorn');
  for (const next of ['End the turn', 'End the turn', 'Keep the lock']) await table.press(next);
  await table.button(/^Thorn crew/).click();
  await table.press('Fire');
  await expect(table.log).toContainText('Thorn is deflagged, and now belongs to Blue');
});

test('flashpoint/patrol-duty: an attack with everything says that it ends a patrol, which can be kept', async ({
  table,
}) => {
  await table.openScenario(
    PRIZE.replace('- { id: barge,', '- { id: guard, name: Guard, design: bomber, grid: B3, patrol: true }\n      $&'),
  );
  await table.button(/^Thorn/).click();
  await expect(table.orders).toContainText('Firing ends the patrol of Guard.');
  await table.button('Stay on patrol').click();
  await expect(table.orders).not.toContainText('Firing ends');
  await table.press('Fire');
  await expect(table.log).toContainText('Lancet and Barge hit Thorn');
  await expect(table.log).not.toContainText('ends its patrol');
  await table.button(/^Guard/).click();
  await expect(table.orders).toContainText('Moving to another grid ends the patrol of Guard.');
});
