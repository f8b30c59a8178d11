import { parse, stringify } from 'yaml';
import { hexCentre, parseHexNumber } from '#geometry/hex';
import { chooseCard, goOnUntil, unfold } from './fc-play';
import { duel, standOff } from './fc-scenarios';
import { expect, test } from './table';

const SHIELD_DOWN = [0, 24, 19, 17, 19, 24];
const ESCORT = { id: 'escort', name: 'Escort', design: 'concord-frigate', hex: '2416', facing: 'A', speed: 0 };

function withEscort(text) {
  const scenario = parse(text);
  scenario.sides[0].ships.push(ESCORT);
  return stringify(scenario);
}

async function expectOnSheet(page, name, text) {
  await page.getByRole('tab', { name }).click();
  await expect(page.getByRole('article', { name: `Sheet of ${name}` })).toContainText(text);
}

/** From Concord's call for activity to its panel for tractors, marines and the cloak. */
async function openSystems(table) {
  await unfold(table, 'Other actions');
  await table.orders.getByText(/^Tractors, marines/).click();
  for (let { kind } = await table.press('Act without firing'); kind !== 'systems'; ) {
    ({ kind } = await table.press('Hold fire'));
  }
}

const moving = (meridian, rest) =>
  duel({ start: { impulse: 2 }, meridian, shrike: { hex: '2006', speed: 0 }, ...rest });

test.describe('FC panels @soak', () => {
  test('a link outlasts the turn: cards are drawn apart, the grip is bid for, and the captive is shifted', async ({
    page,
    table,
  }) => {
    await table.openScenario(standOff({ start: { turn: 2, impulse: 32 }, shrike: { hex: '2014' } }));
    await openSystems(table);
    await table.button('Tractor Shrike').click();
    await table.press('Give the order');
    await table.press('Give way');
    await table.press('Done');

    await goOnUntil(table, 'draw');
    await table.button('Draw Engines').click();
    await table.press('Hold 1 card');
    await goOnUntil(table, 'auction');
    await table.press('Bid 1 for 2 energy');
    await table.press('Give way');
    await table.clickBoard(hexCentre(parseHexNumber('2015')));
    await table.press('Shift it to 2015');
    await expectOnSheet(page, 'Shrike', '2015 D');
  });

  test('a card lent to the enemy needs consent', async ({ table }) => {
    await table.openScenario(standOff({ meridian: { cards: ['leadership', 'helm'] } }));
    await unfold(table, 'Extra stops');
    await table.orders.getByText(/^Stop as the next impulse/).click();
    await table.press('Hold fire');
    await table.press('Hold fire');
    await chooseCard(table, 'Offer a card to another side');
    await expect(table.orders).toContainText('Helm from Meridian, by the Leadership of Meridian');
    expect(await table.goOn()).toEqual({ kind: 'consent', seat: 'talon' });
    await table.press('Accept');
    await expect(table.log).toContainText('Shrike accepts the card.');
  });

  test('a bluff is paid for by the ship that its player picks', async ({ table }) => {
    await table.openScenario(withEscort(standOff()));
    await unfold(table, 'Other actions');
    await table.press(/^Bluff/);
    expect((await table.press('Hold fire')).kind).toBe('penalty');
    await table.press(/^Escort/);
    await expect(table.log).toContainText(/Escort pays . energy for a bluff/);
  });

  test('the attacker shares out interference', async ({ page, table }) => {
    await table.openScenario(standOff({ meridian: { weapons: {} }, shrike: { energy: 0, capacitor: 0 } }));
    await page.getByRole('button', { name: /^Standing orders/ }).click();
    await page.getByText('Put interference on my weakest shots').first().click();
    await page.keyboard.press('Escape');
    const phasers = table.orders.getByRole('button', { name: /^phaser/, pressed: true });
    while ((await phasers.count()) > 1) await phasers.last().click();
    await table.choice('Ask me again at range', 'Next impulse').click();
    await table.press('Fire 1');
    await goOnUntil(table, 'interference');
    await table.orders.locator('label', { has: page.getByRole('switch', { checked: true }) }).click();
    await expect(table.button('Fire')).toBeDisabled();
    await table.orders.locator('label').last().click();
    await table.press('Fire');
    await expect(table.log.getByText(/\+1 for interference/)).toHaveCount(1);
  });

  test('a failed high energy turn opens a card window, and Helm saves the ship', async ({ table }) => {
    await table.openScenario(moving({ design: 'concord-dreadnought', energy: 20, cards: ['helm'] }, { dice: [6] }));
    await unfold(table, 'Decelerate');
    await table.choice('High energy turn', 'D↓').click();
    expect((await table.press('High energy turn to D')).kind).toBe('cards');
    await chooseCard(table, 'Steady the turn');
    await table.press('Play 1 card');
    await expect(table.log).toContainText('Meridian plays Helm');
    await expect(table.log).not.toContainText('breaks down');
  });

  test('a ship cancels a hex and pivots in place', async ({ page, table }) => {
    await table.openScenario(moving({ straight: 4 }));
    await unfold(table, 'Decelerate');
    await table.orders.getByText(/^Cancel this hex/).click();
    await table.press('Turn left');
    await expectOnSheet(page, 'Meridian', '2016 F');
  });

  test('a ship fills its mixed rack and goes astern', async ({ page, table }) => {
    await table.openScenario(duel({ meridian: { design: 'concord-destroyer' }, shrike: { hex: '2002', speed: 0 } }));
    await goOnUntil(table, 'plot');
    await unfold(table, 'Mixed rack G');
    await table.button('More drones in rack G').click();
    await unfold(table, 'Reverse');
    await table.orders.getByText(/^Go astern/).click();
    await table.choice('Speed', '4').click();
    await table.press('Seal speed 4');
    await goOnUntil(table, 'move');
    await table.press('Astern');
    await expect(table.log).toContainText('Meridian loads rack G with 3 drones and 2 ADD rounds.');
    await expectOnSheet(page, 'Meridian', '2017 A');
  });

  test('a ship cloaks, pays to stay cloaked, and keeps its plasma on rolling delay', async ({ table }) => {
    const meridian = { design: 'veil-cruiser', weapons: { A: { arming: 2 }, B: { arming: 2 } } };
    await table.openScenario(standOff({ start: { turn: 2, impulse: 32 }, meridian }));
    await openSystems(table);
    await table.button('Cloak for 14 energy').click();
    await table.press('Give the order');
    await table.press('Done');
    await goOnUntil(table, 'plot');
    await expect(table.orders.getByRole('switch', { name: /^Stay cloaked/ })).toBeChecked();
    await table.choice('Plasma-S A B', 'Delay').click();
    await table.press('Seal speed 0');
    await goOnUntil(table, 'call');
    await expect(table.log).toContainText('Meridian keeps launcher B on rolling delay.');
    while (!(await table.log.getByText('Meridian has vanished.').isVisible())) await table.press('Hold fire');
  });

  test('a manned shuttle is launched and lands again, and a suicide shuttle follows it', async ({ table }) => {
    const meridian = { suicideShuttle: 9, weapons: {} };
    await table.openScenario(standOff({ start: { impulse: 4 }, meridian, shrike: { hex: '2002', energy: 0 } }));
    await unfold(table, 'Other actions');
    await table.orders.getByText('Launch a manned shuttle').click();
    await table.choice('Facing of the shuttle', 'B↗').click();
    await table.press('Launch 1');
    await goOnUntil(table, 'move');
    await expect(table.page.getByRole('article', { name: 'Sheet of Shuttle 1' })).not.toContainText('Crippled');
    await unfold(table, 'Decelerate');
    await table.orders.getByText(/^Cancel this hex/).click();
    await unfold(table, 'Extra stops');
    await table.orders.getByText('Stop at the next call').click();
    await table.press('Stay in this hex');

    await table.orders.getByRole('radio', { name: 'Meridian' }).click();
    await unfold(table, 'Other actions');
    await table.orders.getByText(/^Launch the suicide shuttle \(18\)/).click();
    await table.orders.getByRole('radio', { name: 'Shuttle 1' }).click();
    await table.orders.getByText('Land on Meridian').click();
    await table.press('Launch 1 · Land 1');
    await expect(table.log).toContainText('Shuttle 1 lands on Meridian.');
    await expect(table.log).toContainText('Meridian launches Suicide shuttle 2 at Shrike.');
  });

  test('a raid and a boarding party pass the defender’s card windows', async ({ table }) => {
    const shrike = { shields: SHIELD_DOWN, cards: ['leadership'] };
    await table.openScenario(standOff({ start: { turn: 2, impulse: 32 }, shrike, dice: [1, 5, 1] }));
    await openSystems(table);
    await table.button('Raid Shrike').click();
    await table.choice('Box to raid', 'disruptor A').click();
    expect(await table.press('Give the order')).toEqual({ kind: 'cards', seat: 'talon' });
    await table.press('No card');
    await table.button('Send marines to Shrike').click();
    await table.press('Give the order');
    await table.press('No card');
    await table.press('Done');

    await goOnUntil(table, 'cards');
    await chooseCard(table, 'Rally the marines');
    await table.press('Play 1 card');
    await expect(table.log).toContainText("Meridian's raiders destroy Shrike's disruptor A, and come home.");
    await table.log.getByText(/Concord fights with/).click();
    await expect(table.page.getByRole('table', { name: /^Boarding/ })).toBeVisible();
  });

  test('a mixed rack is reloaded with another mix', async ({ table }) => {
    const meridian = { design: 'concord-destroyer', weapons: { G: { ammunition: 1, rounds: 2 } } };
    await table.openScenario(standOff({ start: { turn: 2, impulse: 32 }, meridian, shrike: { hex: '0202' } }));
    await goOnUntil(table, 'repair');
    await table.button('More rounds in rack G').click();
    await table.press('Repair');
    await expect(table.log).toContainText('Meridian loads rack G with 2 drones and 4 ADD rounds.');
  });

  test('fc-madness/card-destroyed-launcher: a card lets a raided launcher fire its bolt', async ({ table }) => {
    const weapons = { A: { arming: 3, mode: 'bolt' } };
    const meridian = { design: 'veil-cruiser', shields: SHIELD_DOWN, cards: ['damage-control'], energy: 10, weapons };
    await table.openScenario(standOff({ start: { turn: 2, impulse: 31 }, meridian, dice: [1, 1] }));
    await openSystems(table);
    await table.button('Raid Meridian').click();
    await table.choice('Box to raid', 'plasma-S A').click();
    await table.press('Give the order');
    await table.press('No card');
    await table.press('Done');
    await expect(table.log).toContainText("Shrike's raiders destroy Meridian's plasma-S A");

    expect(await table.press('Hold fire')).toEqual({ kind: 'call', seat: 'concord' });
    await expect(table.button('plasma-S A bolt')).toBeHidden();
    await unfold(table, 'Play a card');
    await chooseCard(table, 'Work a wrecked launcher');
    await table.button('Every phaser-1').click();
    await table.button('plasma-S A bolt').click();
    await table.press('Fire 1');
    await table.press('Hold fire');
    await expect(table.log).toContainText('Meridian plays Damage Control (work a wrecked launcher).');
    await expect(table.log).toContainText("Meridian's plasma-S bolt hits Shrike for 15");
  });
});
