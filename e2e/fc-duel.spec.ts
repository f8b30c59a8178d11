import { hexCentre, parseHexNumber } from '#geometry/hex';
import { peeking, turnOf, unfold } from './fc-play';
import { duel, standOff, tubes } from './fc-scenarios';
import { expect, test } from './table';

const centreOf = (number) => hexCentre(parseHexNumber(number));
const MOST_DECISIONS = 1500;

/** Takes the obvious next step each time, after `prepare` has had its say, for as long as `goesOn`. */
async function play(table, prepare, goesOn = async () => true) {
  let waiting = await table.waitingFor();
  for (let made = 0; waiting.kind !== 'result' && (await goesOn()); made++) {
    expect(made).toBeLessThan(MOST_DECISIONS);
    await prepare(waiting);
    waiting = await table.goOn();
  }
}

test('pace: with the curtain on, a turn of closing takes both players at most 20 inputs', async ({ page, table }) => {
  await table.open({ scenario: 'fc-duel', seed: 1 });
  const speeds = { concord: '9', talon: '10' };
  const chooseSpeed = ({ kind, seat }) => kind === 'plot' && table.choice('Speed', speeds[seat]).click();
  await play(table, chooseSpeed, async () => (await turnOf(page)) === 1);

  expect(await table.inputs()).toBeLessThanOrEqual(20);
  await table.log.hover();
  await page.getByText('Every move').click();
  await expect(table.log.getByText(/moves ahead/)).toHaveCount(9 + 10);
});

test('pace: with the curtain on, a turn of fire, drones and internal damage takes at most 60 inputs', async ({
  page,
  table,
}) => {
  const meridian = { hex: '2026', preloaded: true, shields: [6, 25, 22, 21, 22, 25] };
  await table.openScenario(duel({ meridian, shrike: { hex: '2006', shields: [6, 24, 19, 17, 19, 24] } }));
  const before = await table.inputs();
  let launched = false;
  async function orders({ kind, seat }) {
    if (kind === 'plot') await table.choice('Speed', seat === 'concord' ? '14' : '15').click();
    if (seat === 'talon' && ['call', 'fire'].includes(kind) && !launched) {
      await table.button('Every drone rack').click();
      launched = true;
    }
  }
  await play(table, orders, async () => (await turnOf(page)) === 1);

  expect((await table.inputs()) - before).toBeLessThanOrEqual(60);
  const earlier = table.log.getByRole('button', { name: 'Show earlier' });
  if (await earlier.isVisible()) await earlier.click();
  for (const line of [
    /Meridian declares .*photon/,
    /Shrike declares .*disruptor/,
    /Drone 1 reaches Meridian/,
    /takes \d+ on .* internal/,
  ]) {
    await expect(table.log.getByText(line).first()).toBeAttached();
  }
});

test('a duel is played from a late position to victory', async ({ page, table }) => {
  const lost = {
    leftWarp: 13,
    rightWarp: 13,
    forwardHull: 6,
    aftHull: 8,
    lab: 4,
    transporter: 4,
    battery: 4,
    excess: 4,
  };
  const shrike = { hex: '2010', speed: 4, shields: [2, 24, 19, 17, 19, 24], lost };
  await table.openScenario(
    duel({ start: { turn: 6 }, meridian: { weapons: tubes('standard'), overload: 16 }, shrike, dice: [1, 1, 1, 1] }),
  );

  await table.goOn();
  await table.choice('Speed', '12').click();
  await table.choice('Photon A B C D', 'Overload').click();
  await table.clickBoard(centreOf('2013'));
  await expect(table.orders).toContainText('Course plotted: 3 hexes');
  await play(table, () => {});

  await expect(table.result).toContainText('Victory for Concord');
  await expect(table.log).toContainText('Shrike has no frame left and is destroyed.');
  await page.getByRole('tab', { name: 'Shrike' }).click();
  await expect(
    page.getByRole('article', { name: 'Sheet of Shrike' }).getByRole('img', { name: 'frame: 0 of 5' }),
  ).toBeVisible();
});

test('a whole duel is played from the start page to victory @soak', async ({ page, table }) => {
  test.slow();
  await page.goto('.');
  await page.getByRole('link', { name: /^Cruiser duel/ }).click();
  await page.getByLabel('Name for Concord').fill('Port');
  await page.getByLabel('Seed for the dice').fill('3');
  await page.getByRole('button', { name: 'Begin' }).click();
  await table.ready();

  // Both close at a walk, then stop and fight it out.
  await play(table, async ({ kind, seat }) => {
    if (kind === 'plot')
      await table.choice('Speed', (await turnOf(page)) === 1 ? { concord: '16', talon: '17' }[seat] : '0').click();
    if (seat === 'talon' && ['call', 'fire'].includes(kind) && (await table.button('Every drone rack').isVisible())) {
      await table.button('Every drone rack').click();
    }
  });
  await expect(table.result).toContainText(/Victory for (Concord|Talon)/);
});

test('the plasma duel is played to its end @soak', async ({ page, table }) => {
  test.slow();
  await table.open({ scenario: 'fc-plasma', seed: 2 });
  // Both close for a turn, then stop. Nocturne launches whatever is ready.
  await play(table, async ({ kind, seat }) => {
    if (kind === 'plot')
      await table.choice('Speed', (await turnOf(page)) === 1 ? { veil: '12', concord: '13' }[seat] : '0').click();
    if (seat !== 'veil' || !['call', 'fire'].includes(kind)) return;
    const ready = table.orders.getByRole('button', { name: /^plasma-. [A-D]$/, disabled: false, pressed: false });
    for (const launcher of (await ready.all()).toReversed()) await launcher.click();
  });
  await expect(table.result).toContainText(/Victory for (Veil|Concord)/);
});

test('a course is given on the tilted map, and an illegal move says why @webgl', async ({ page, table }) => {
  await table.openScenario(
    duel({ start: { impulse: 2 }, meridian: { speed: 16, straight: 2 }, shrike: { hex: '0202', speed: 0 } }),
  );
  await page.getByRole('radio', { name: 'tilted' }).click();
  await table.button('Turn left').click();
  await expect(table.orders).toContainText('It needs 2 more hexes straight ahead before it can turn.');

  await table.answering(() => table.clickBoard(centreOf('2114')));
  await expect(page.getByRole('article', { name: 'Sheet of Meridian' })).toContainText('2114 A');
  await expect(page.locator('.impulse-strip [aria-current]')).toHaveText('8');
});

test('fc-madness/secrecy: the page is the same whatever the sealed mode, until its owner peeks', async ({
  page,
  table,
}) => {
  const pages = [];
  for (const mode of ['standard', 'proximity']) {
    await table.openScenario(standOff({ meridian: { weapons: tubes(mode) } }));
    pages.push(await page.getByRole('main').ariaSnapshot());
  }
  expect(pages[1]).toBe(pages[0]);
  await expect(table.orders.getByRole('table', { name: 'Odds' })).toContainText(/If standard.*If overload/);

  await peeking(table, async () => {
    await expect(table.orders).toContainText('Photon A is set to proximity');
    await expect(table.button('Fire 6')).toBeVisible();
  });
  await expect(table.button('Fire 10')).toBeVisible();
  expect(await page.getByRole('main').ariaSnapshot()).toBe(pages[0]);

  await table.press('Fire 10');
  await expect(table.log).toContainText('Meridian holds back photon A');
  await expect(page.getByRole('main')).not.toContainText('proximity');
});

test('fc-madness/bluff-penalty: drones are launched by a ship that acts without firing, and it is no bluff', async ({
  table,
}) => {
  await table.openScenario(standOff({ shrike: { energy: 30 } }));
  await table.button('Every drone rack').click();
  await unfold(table, 'Other actions');
  await table.orders.getByText(/^Tractors, marines/).click();
  await table.press('Act without firing');
  await table.press('Hold fire');
  await table.press('Done');
  await expect(table.log.getByText(/^Shrike launches/)).toHaveCount(3);
  await expect(table.log).not.toContainText('bluff');
});
