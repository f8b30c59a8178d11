import { parse, stringify } from 'yaml';
import { chooseCard, goOnUntil, peeking, turnOf, unfold } from './fc-play';
import { duel, standOff } from './fc-scenarios';
import { expect, test } from './table';

const openHands = (page) => () => page.getByText(/^Open hands/).click();

test('pace: with group orders, a closing turn of twelve ships a side takes at most 60 inputs', async ({
  page,
  table,
}) => {
  test.slow();
  await table.open({ scenario: 'fc-fleet', seed: 1 });
  const speeds = { league: '8', pact: '9' };
  for (let waiting = await table.waitingFor(); (await turnOf(page)) === 1; ) {
    if (waiting.kind === 'plot') await table.choice('Speed', speeds[waiting.seat]).click();
    const forAll = table.button(/Same for the other|All ships straight on/);
    waiting = (await forAll.isVisible()) ? await table.answering(() => forAll.click()) : await table.goOn();
  }

  expect(await table.inputs()).toBeLessThanOrEqual(60);
  await page.getByRole('tab', { name: 'Fleet list' }).click();
  await page.getByRole('tabpanel').getByRole('button', { name: 'Finch' }).click();
  await expect(page.getByRole('article', { name: 'Sheet of Finch' })).toContainText('1234 B');
});

test('a freighter is held in a tractor, boarded and captured, which wins the game', async ({ table }) => {
  const shrike = {
    design: 'civilian-freighter',
    hex: '2015',
    energy: 3,
    shields: [0, 8, 8, 8, 8, 8],
    marines: { talon: 0 },
  };
  await table.openScenario(standOff({ start: { turn: 2, impulse: 32 }, shrike, dice: [6] }));
  await unfold(table, 'Other actions');
  await table.orders.getByText(/^Tractors, marines/).click();
  await table.press('Act without firing');
  await table.press('Hold fire');

  await table.button('Tractor Shrike').click();
  expect(await table.press('Give the order')).toEqual({ kind: 'auction', seat: 'talon' });
  await table.press('Bid 1');
  await table.press('Bid 2');
  await table.press('Give way');
  await table.button('Send marines to Shrike').click();
  await expect(table.orders).toContainText('Meridian drops shield #1');
  await table.press('Give the order');
  await goOnUntil(table, 'result');

  await expect(table.log).toContainText('Meridian holds Shrike at strength 2.');
  await expect(table.log).toContainText('Shrike is captured by Concord.');
  await expect(table.result).toContainText('Victory for Concord');
});

test('fc-madness/card-sharp-turn: the page offers the same cards whatever the hand, and only a held one plays', async ({
  page,
  table,
}) => {
  const pages = [];
  for (const card of ['engines', 'helm']) {
    await table.openScenario(
      duel({ start: { impulse: 2 }, meridian: { straight: 2, cards: [card] }, shrike: { hex: '2002', speed: 0 } }),
    );
    await unfold(table, 'Play a card');
    await peeking(table, () => expect(table.button('Play Sharp turn')).toBeEnabled({ enabled: card === 'helm' }));
    await expect(table.button('Play Sharp turn')).toBeDisabled();
    pages.push(await page.getByRole('main').ariaSnapshot());
  }
  await chooseCard(table, 'Sharp turn');
  await table.button('Turn left').click();
  expect(pages[1]).toBe(pages[0]);
  await expect(table.log).toContainText('Meridian plays Helm (sharp turn).');
  await expect(page.getByRole('article', { name: 'Sheet of Meridian' })).toContainText('1916 F');
});

test('a plasma torpedo is set to envelop, launched, and lands on six shields', async ({ page, table }) => {
  const meridian = { design: 'veil-cruiser', preloaded: true, speed: 0 };
  await table.openScenario(
    duel({ meridian, shrike: { speed: 0, hex: '2006' }, terrain: [{ kind: 'asteroids', hex: '2410', radius: 1 }] }),
    openHands(page),
  );
  await table.choice('Plasma-S A B', 'Enveloping').click();
  await unfold(table, 'Cards');
  await table.button('Draw Fire Control').click();
  await goOnUntil(table, 'call');
  while ((await table.waitingFor()).seat !== 'concord') await table.press('Hold fire');
  await table.button('plasma-S A').click();
  await table.press('Launch 1');
  await goOnUntil(table, 'brace');
  await table.goOn();
  await expect(table.log.getByText(/Shrike takes \d+ on (shield )?#\d/)).toHaveCount(6);
});

test('fc-madness/splash: a neighbour of the target is warned of before the shot', async ({ table }) => {
  const scenario = parse(standOff());
  scenario.sides[1].ships.push({
    id: 'escort',
    name: 'Escort',
    design: 'talon-frigate',
    hex: '2112',
    facing: 'D',
    speed: 0,
  });
  await table.openScenario(stringify(scenario));
  await expect(table.orders.getByRole('table', { name: 'Odds' })).toContainText(/Escort: splash \d\.\d, up to \d/);
});

test('with several ships, the fire panel brings its ship’s sheet forward and names the others’ shots', async ({
  page,
  table,
}) => {
  const scenario = parse(standOff());
  scenario.sides[0].ships.push({
    id: 'escort',
    name: 'Escort',
    design: 'concord-frigate',
    hex: '2015',
    facing: 'A',
    speed: 0,
  });
  await table.openScenario(stringify(scenario));
  await expect(page.getByRole('article')).toHaveAccessibleName('Sheet of Escort');
  await expect(table.orders).toContainText(/Also firing: Meridian, \d+ at Shrike/);
  await table.choice('Ship', 'Meridian').click();
  await expect(page.getByRole('article')).toHaveAccessibleName('Sheet of Meridian');
});

test('the Basic preset begins the duel with open hands and no cards', async ({ page, table }) => {
  await table.openScenario(duel(), async () => {
    await page.getByRole('radio', { name: 'Basic' }).click();
  });
  expect((await table.waitingFor()).kind).toBe('plot');
  await expect(table.orders).not.toContainText('Cards');
});

test('a ship makes an emergency stop, accelerates with a card, and then makes a tactical maneuver', async ({
  page,
  table,
}) => {
  const meridian = { speed: 1, energy: 30, cards: ['engines'] };
  await table.openScenario(standOff({ start: { impulse: 12 }, meridian, shrike: { hex: '2004' } }));
  await unfold(table, 'Other actions');
  await table.orders.getByText('Emergency stop or slowing').click();
  await unfold(table, 'Extra stops');
  await table.orders.getByText(/^Stop as the next impulse/).click();
  await table.press('Act without firing');
  await goOnUntil(table, 'brake');
  await table.orders.getByText(/^Stop Meridian/).click();
  await table.press('Stop 1 ship');

  await goOnUntil(table, 'accelerate');
  await chooseCard(table, 'Acceleration');
  await table.orders.getByText(/^Accelerate Meridian/).click();
  await table.goOn();
  await unfold(table, 'Extra stops');
  await table.orders.getByText(/^Stop after movement/).click();
  await table.press('Ahead');
  await goOnUntil(table, 'pivot');
  // It moved on impulse 13, so its first chance comes on 14.
  await expect(page.locator('.impulse-strip [aria-current]')).toHaveText('14');
  await table.press('Ask again next impulse');
  await goOnUntil(table, 'pivot');
  await table.choice('Meridian, tactical maneuver', 'B↗').click();
  await table.goOn();

  await expect(table.log).toContainText('Meridian makes an emergency stop');
  await page.getByRole('tab', { name: 'Meridian' }).click();
  await expect(page.getByRole('article', { name: 'Sheet of Meridian' })).toContainText('2015 B');
});

test('a ship at the edge leaves the map only by a button that says so', async ({ table }) => {
  await table.openScenario(
    duel({ start: { impulse: 2 }, meridian: { hex: '2001', speed: 16 }, shrike: { hex: '0229', speed: 0 } }),
  );
  await table.button(/^Straight on/).click();
  await expect(table.orders).toContainText('That takes Meridian off the map');
  await table.button('Leave the battle').click();
  await expect(table.result).toContainText('Victory for Talon');
});
