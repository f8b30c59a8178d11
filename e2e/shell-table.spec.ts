import { duel, standOff } from './fc-scenarios';
import { expect, test } from './table';

test('the map pans and zooms by mouse and by keys', async ({ page, table }) => {
  await table.openScenario(standOff());
  const state = async () => (await table.camera()).state;
  const start = await state();

  await page.mouse.move(700, 200);
  await page.mouse.down();
  await page.mouse.move(600, 200, { steps: 5 });
  await page.mouse.up();
  const dragged = await state();
  expect(dragged.target.x).toBeGreaterThan(start.target.x);

  await page.mouse.wheel(0, 300);
  await expect.poll(async () => (await state()).scale).toBeLessThan(start.scale);
  const wheeled = await state();
  await page.keyboard.press('Equal');
  await page.keyboard.press('ArrowDown');
  const keyed = await state();
  expect(keyed.scale).toBeGreaterThan(wheeled.scale);
  expect(keyed.target.y).toBeGreaterThan(wheeled.target.y);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('one finger pans and two pinch', async ({ page, table }) => {
    await table.openScenario(standOff());
    const session = await page.context().newCDPSession(page);
    async function touch(...frames) {
      for (const [index, xs] of [...frames, []].entries()) {
        const type = index === 0 ? 'touchStart' : xs.length > 0 ? 'touchMove' : 'touchEnd';
        await session.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x, id) => ({ x, y: 220, id })) });
      }
      return (await table.camera()).state;
    }
    const start = (await table.camera()).state;
    expect((await touch([700], [660], [600])).target.x).toBeGreaterThan(start.target.x);
    expect((await touch([600, 700], [580, 720], [540, 760])).scale).toBeGreaterThan(start.scale);
  });
});

test('a log line shows its dice and opens its rule', async ({ page, table }) => {
  await table.openScenario(standOff({ dice: [5] }));
  await table.press(/^Fire \d/);
  while ((await table.waitingFor()).kind === 'fire') await table.press('Hold fire');

  const exchange = table.log.getByRole('group').filter({ hasText: 'photon misses Shrike' });
  await exchange.locator('summary').click();
  const line = exchange.getByRole('listitem').filter({ hasText: 'photon misses Shrike' }).first();
  await expect(line.getByRole('img', { name: 'rolled 5' })).toBeVisible();
  await line.getByRole('button').click();
  await expect(page.getByRole('dialog')).toContainText('From the base game · fc-madness/photons');
});

test.describe('with animation', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('a player breaks in on the enemy’s plotted course with a key', async ({ page, table }) => {
    await table.openScenario(
      duel({ start: { impulse: 1 }, meridian: { hex: '0229', speed: 28 }, shrike: { hex: '4002', speed: 1 } }),
    );
    await table.button('Straight on').click();
    await page.getByRole('button', { name: /Talon break in/ }).waitFor();
    await page.keyboard.press('2');
    expect(await table.waitingFor()).toEqual({ kind: 'call', seat: 'talon' });
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Turn 1');
  });
});

test.describe('ending a game early', () => {
  for (const [item, button, outcome] of [
    ['Concede for Concord', 'Concede', /Victory for Talon.*Concession/],
    ['Stop and score', 'Stop and score', /Victory for Concord.*Stopped.*14 points/],
  ]) {
    test(item, async ({ page, table }) => {
      await table.openScenario(standOff({ shrike: { lost: { lab: 1 } } }));
      await page.getByRole('button', { name: 'Game menu' }).click();
      await page.getByRole('menuitem', { name: item }).click();
      await page.getByRole('button', { name: button }).click();
      await expect(table.result).toContainText(outcome);
    });
  }
});

test('a name stays text wherever it is shown', async ({ page, table }) => {
  const name = '<img src=x> & <b>';
  await table.openScenario(standOff({ meridian: { name } }), () => page.getByLabel('Name for Concord').fill(name));
  await expect(table.orders).toContainText(`Does ${name} fire`);
  await expect(page.locator('main :is(img, b)')).toHaveCount(0);
});

test('a bad address or file is refused with its cause', async ({ page }) => {
  for (const [query, cause] of [
    ['scenario=nowhere', 'There is no scenario "nowhere"'],
    ['scenario=fc-duel&seed=lucky', 'A seed is a whole number'],
    ['game=gone', 'There is no such game'],
  ]) {
    await page.goto(`?${query}`);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  await page.goto('.');
  const buffer = Buffer.from(duel({ shrike: { facing: 'G' } }));
  await page.locator('input[type=file]').setInputFiles({ name: 'mine.yaml', mimeType: 'text/yaml', buffer });
  await expect(page.getByRole('alert')).toContainText(
    /mine.yaml cannot be used.*line \d+, sides\[1\].ships\[0\].facing/s,
  );
});

test('the captain suggests a move with its reason, and takes over the rest of a game', async ({ page, table }) => {
  await table.openScenario(standOff({ turnLimit: 2, start: { turn: 2, impulse: 32 } }));
  await table.button('Suggest a move').click();
  await expect(table.orders).toContainText('Hold the peek key');
  await page.keyboard.down('p');
  await expect(table.orders).toContainText('now is the moment to attack Shrike');
  await page.keyboard.up('p');

  await page.getByRole('button', { name: 'Game menu' }).click();
  await page.getByRole('menuitem', { name: 'Players, dice and clock' }).click();
  for (const side of ['Concord', 'Talon'])
    await page
      .getByRole('radiogroup', { name: `Who plays ${side}` })
      .getByText('Captain')
      .click();
  await page.keyboard.press('Escape');
  await expect(table.result).toBeVisible();
  await expect(table.log).toContainText('Meridian declares');
});

test('after a click on a choice, Enter takes the obvious step; after a move to it by key, Enter presses it', async ({
  page,
  table,
}) => {
  await table.open({ scenario: 'fc-duel', seed: 1, hands: 'open' });
  await table.choice('Speed', '20').click();
  await table.answering(() => page.keyboard.press('Enter'));
  await expect(table.orders).toContainText('How fast does Shrike go?');

  await table.choice('Speed', '12').click();
  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(table.button('Seal speed 13')).toBeVisible();
});
