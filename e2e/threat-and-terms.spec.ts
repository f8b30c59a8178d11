import { hexCentre } from '#geometry/hex';
import { squareCentre } from '#geometry/square';
import { at, clickSquare, lastTurn } from './company-table';
import { expect, test } from './table';

const GAMES = [
  { scenario: 'acta-patrol', kind: 'activate', term: 'AD', meaning: /^Attack dice/ },
  { scenario: 'mneme-duel', kind: 'orders', term: 'Thrust', meaning: /one Maneuver/ },
  { scenario: 'flashpoint-picket', kind: 'order', term: 'UCR', meaning: /^Universal Combat Rating/ },
  { scenario: 'company-objectives', kind: 'order', term: 'Armour', meaning: /matches it shakes/ },
];

for (const { scenario, kind, term, meaning } of GAMES) {
  test(`in ${scenario} a term explains itself, a weapon opens its table, and T shows the threat`, async ({
    table,
    page,
  }) => {
    await page.setViewportSize({ width: 1400, height: 1100 });
    await table.open({ scenario, seed: 1, players: 'human,captain' });
    for (let next = await table.waitingFor(); next.kind !== kind; ) next = await table.goOn();
    const sheet = page.getByRole('tabpanel');

    await sheet.locator('dfn').getByText(term, { exact: true }).first().focus();
    await expect(page.getByRole('tooltip')).toHaveText(meaning);
    // Or it would take the click meant for a button beneath it.
    await expect(page.getByRole('tooltip')).toHaveCSS('pointer-events', 'none');

    await sheet.locator('.weapon-link').first().click();
    await expect(page.getByRole('dialog').getByRole('columnheader', { name: 'Beyond' })).toBeVisible();
    await page.keyboard.press('Escape');

    await page.keyboard.press('t');
    if (kind === 'order') await sheet.getByRole('button').first().click();
    await expect(page.getByRole('region', { name: 'Threat' })).toContainText(/(Mean damage|Chance of harm) to/);
  });
}

for (const [scenario, link, meaning] of [
  ['acta-patrol', /^Shields \d/, /^Each point of damage takes one off the shields/],
  ['mneme-duel', /^M-drive/, /^The maneuver drive/],
]) {
  test(`in ${scenario} a term that opens its rule also explains itself on hover`, async ({ table, page }) => {
    await page.setViewportSize({ width: 1900, height: 1100 });
    await table.open({ scenario, seed: 1, players: 'human,captain' });
    if (scenario === 'acta-patrol') await table.goOn();
    const term = page.getByRole('tabpanel').getByRole('button', { name: link }).first();
    await page.mouse.move(5, 5);
    await term.hover();
    await expect(page.getByRole('tooltip')).toHaveText(meaning);
    await term.click();
    await expect(page.getByRole('dialog')).toBeVisible();
  });
}

test('the terms on a choice and on a fold’s heading explain themselves, and the fold still opens', async ({
  table,
  page,
}) => {
  await table.open({ scenario: 'fc-duel', seed: 1, players: 'human,captain' });
  await page.mouse.move(5, 5);
  await table.choice('Photon A B C D', 'Proximity').hover();
  await expect(page.getByRole('tooltip')).toContainText('takes 2 off the die');
  const fold = table.orders.getByText('Reverse and upkeep');
  await fold.focus();
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('tooltip', { name: /^Upkeep/ })).toBeVisible();
  await fold.click();
  await expect(table.orders.getByText('Go astern')).toBeVisible();

  await table.button(/^Seal speed/).hover();
  await expect(page.getByRole('tooltip', { name: /^Seal/ })).toBeVisible();
  // Firefox does not tell a term that is hidden that it has lost the focus.
  const term = table.orders.locator('dfn').first();
  await page.mouse.move(5, 5);
  await term.focus();
  await expect(page.getByRole('tooltip', { name: /^What engines/ })).toBeVisible();
  await term.evaluate((word) => {
    word.addEventListener('focusout', (event) => event.stopPropagation());
    word.hidden = true;
  });
  await expect(page.getByRole('tooltip')).toHaveCount(0);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('hints say Tap, and a fold says what the buttons mean', async ({ table }) => {
    await table.openScenario(lastTurn({ marines: [at('A5', 'support-squad')], machines: [at('D5', 'automata')] }));
    await clickSquare(table, 'A5');
    await expect(table.orders).toContainText('Tap a green square');
    await table.orders.getByText('What the buttons mean').tap();
    await expect(table.orders.getByText('Overwatch.', { exact: true })).toBeVisible();
  });
});

test('the threat waits while the pieces move, and shows in a pause', async ({ table, page }) => {
  await table.open({ scenario: 'fc-duel', seed: 1, players: 'human,captain' });
  await table.goOn();
  const threat = page.getByRole('region', { name: 'Threat' });
  await page.keyboard.press('t');
  await expect(threat).toContainText('Mean damage to');
  await page.getByRole('radio', { name: 'slow' }).click();
  await table.button(/^Straight on/).click();
  await expect(threat).toContainText('shows when play stops');
  await page.keyboard.press('h');
  await expect(threat).toContainText(/Mean damage to|Pick a unit/);
});

test('company/take-cover: T gives no order, and a move’s preview says what the unit would take', async ({
  table,
  page,
}) => {
  await table.openScenario(lastTurn({ marines: [at('A5', 'support-squad')], machines: [at('D5', 'automata')] }));
  await clickSquare(table, 'A5');
  await page.keyboard.press('t');
  await expect(page.getByRole('region', { name: 'Threat' })).toContainText('Chance of harm to Support');
  await expect(table.orders).toContainText('2 actions left');

  const { x, y } = (await table.camera()).project(squareCentre('B5'));
  await page.mouse.move(x, y);
  // 2D6 + 1 must reach armour 8.
  await expect(table.orders.getByLabel('Give and take')).toContainText('Take 58% at B5');
  await table.answering(() => page.keyboard.press('k'));
  await expect(table.log).toContainText('cover');
});

test('Mneme’s Range Check, Secure System, Work Around, Group Attack and boarding are ordered from the panel', async ({
  table,
}) => {
  const crew = 'captain: 1, navcomm: 1, engineer: 1, pilot: 1, gunner: 1';
  await table.openScenario(`
id: test
ruleset: mneme
title: Test
turnLimit: 2
map: { columns: 12, rows: 10 }
designs:
  - { id: sloop, name: Sloop, tons: 300, thrust: 3, driveTons: 10, ${crew}, mounts: [{ weapon: beam-laser, barrels: 2 }] }
sides:
  - { id: blue, name: Blue, ships: [{ id: a, name: Ace, design: sloop, hex: "0505", initiative: 12, spares: 20, damage: [{ system: drive, points: 5 }] }] }
  - id: red
    name: Red
    ships:
      - { id: b, name: Foe, design: sloop, hex: "0506", initiative: 9 }
      - { id: c, name: Mate, design: sloop, hex: "0507", initiative: 8 }
`);
  const officer = (name) => table.orders.getByRole('region', { name, exact: true }).getByRole('button').first();
  async function order(name, action) {
    if ((await officer(name).getAttribute('aria-expanded')) === 'false') await officer(name).click();
    await table.orders.getByRole('group').getByRole('button', { name: action, exact: true }).first().click();
    await expect(officer(name)).toContainText(action);
  }
  await order('NavComm', 'Range Check');
  await order('NavComm', 'Secure System');
  await order('Engineer', 'Work Around');
  await order('Gunner', 'Group Attack');
  await officer('Pilot').click();
  await table.clickBoard(hexCentre({ col: 5, row: 6 }));
  await order('Pilot', 'Dock or Board');
  await table.press('Give the orders');
  await expect(table.log).toContainText('Work Around');
});
