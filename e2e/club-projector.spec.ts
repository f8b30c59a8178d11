import { at, lastTurn } from './company-table';
import { standOff } from './fc-scenarios';
import { cameraOf, heardBy, openProjector, setProjector } from './projector';
import { expect, test } from './table';

const untilPlot = async (table) => {
  while ((await table.waitingFor()).kind !== 'plot') await table.goOn();
};

test('no secret reaches the projector: two different sealed plots send it the same messages', async ({
  page,
  table,
}) => {
  const heard = [];
  for (const [speed, photons] of [
    ['23', 'Proximity'],
    ['12', 'Standard'],
  ]) {
    await table.open({ scenario: 'fc-duel', seed: 1 });
    const projector = await openProjector(page);
    await untilPlot(table);
    await expect(projector.getByRole('status')).toHaveText(/Concord.*Talon to decide\s+Secret orders/);
    const before = (await heardBy(projector)).length;

    await table.choice('Speed', speed).click();
    await table.choice('Photon A B C D', photons).click();
    await page.mouse.move(700, 300 + Number(speed));
    await page.mouse.wheel(0, 10 * Number(speed));
    await table.goOn();
    await expect(projector.getByRole('status')).toHaveText(/^\W*Talon to decide/);

    const messages = await heardBy(projector);
    expect(messages.slice(before).map(({ type }) => type)).not.toContain('camera');
    expect(JSON.stringify(messages)).toContain('"secrets":{}');
    expect(JSON.stringify(messages)).not.toMatch(/"secrets":\{[^}]/);
    heard.push(messages.slice(before));
    await projector.close();
  }
  expect(heard[0]).toEqual(heard[1]);
});

test('a lone player’s secrets stay off the projector too', async ({ page, table }) => {
  await table.open({ scenario: 'fc-duel', seed: 1, players: 'human,random' });
  const projector = await openProjector(page);
  await untilPlot(table);
  await table.goOn();
  await expect(projector.getByRole('log')).toContainText('goes at speed');
  const messages = await heardBy(projector);
  expect(JSON.stringify(messages)).not.toMatch(/"secrets":\{[^}]/);
  expect(messages.flatMap(({ overlays = [] }) => overlays)).toEqual([]);
});

test('it catches up after either window reloads, and animates while the laptop’s is covered', async ({
  page,
  table,
}) => {
  await table.openScenario(standOff({ dice: [1, 1, 1, 1] }));
  const projector = await openProjector(page, { width: 1024, height: 768 });
  await expect(projector.getByRole('heading', { level: 1 })).toHaveText('Turn 2 of 10 Impulse 10');
  await expect(projector.getByRole('complementary', { name: 'Forces' })).toContainText(
    /Shrike.*Speed.*Energy.*Shields.*Ready/,
  );
  await expect(projector.locator('.impulse-strip thead .now')).toHaveText('10');
  await expect(projector.getByRole('region', { name: 'Goal and score' })).toContainText('Concord 0');
  await page.reload();
  await table.ready();
  await expect(projector.getByRole('status')).toContainText('Concord to decide');

  await page.getByRole('radio', { name: 'slow' }).click();
  await page.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }));
  await projector.evaluate(() => {
    const request = window.requestAnimationFrame;
    window.framesDrawn = 0;
    window.requestAnimationFrame = (draw) => request((time) => draw(time, window.framesDrawn++));
  });
  await table.press(/^Fire \d/);
  while ((await table.waitingFor()).kind === 'fire') await table.press('Hold fire');
  await expect(projector.getByRole('log')).toContainText('hit Shrike');
  await expect.poll(() => projector.evaluate(() => window.framesDrawn)).toBeGreaterThan(10);

  await projector.reload();
  await expect(projector.getByRole('status')).toContainText('Talon to decide');
  await expect(projector.getByRole('log')).toContainText('Shrike');
});

test('its camera mirrors or stays locked, and the presenter points, pings and measures', async ({ page, table }) => {
  await table.openScenario(standOff());
  const projector = await openProjector(page);
  const isMirrored = async () => (await cameraOf(projector)).target.x === (await cameraOf(page)).target.x;
  await setProjector(page, 'Mirrors mine');
  await page.mouse.click(640, 150);
  await page.keyboard.press('ArrowLeft');
  await table.camera();
  await expect.poll(isMirrored).toBe(true);

  await setProjector(page, 'Locked to this view');
  const locked = (await cameraOf(page)).target;
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('i');
  await page.mouse.click(640, 300);
  const drawn = async () =>
    (await heardBy(projector)).flatMap(({ type, overlays }) => overlays?.map(({ kind }) => kind) ?? type);
  await expect.poll(drawn).toEqual(expect.arrayContaining(['ping', 'pointer']));
  await page.keyboard.press('m');
  await page.mouse.click(600, 400);
  await expect.poll(drawn).toContain('ruler');
  expect(await isMirrored()).toBe(false);
  expect((await cameraOf(projector)).target).toEqual(locked);

  // Another tab's game is not seen through this one's lock, and gives the projector back when it closes.
  const other = await page.context().newPage();
  await other.goto('?scenario=mneme-duel');
  await expect(projector.getByRole('heading', { level: 1 })).toContainText('Round 1');
  await expect.poll(async () => (await cameraOf(projector)).target).not.toEqual(locked);
  await other.goto('about:blank');
  await expect(projector.getByRole('status')).toContainText('Concord to decide');
  await expect.poll(async () => (await cameraOf(projector)).target).toEqual(locked);
});

test('calibrated to a table, a square measures six inches, and the calibration is remembered', async ({
  page,
  table,
}) => {
  await table.openScenario(
    lastTurn({ marines: [at('B2', 'citadel')], machines: [{ ...at('K7', 'citadel'), id: 'other' }] }),
  );
  const projector = await openProjector(page, { width: 1000, height: 700 });
  await setProjector(page, 'Calibrate to the table');
  const corners = {
    'Top left': [200, 50],
    'Top right': [800, 50],
    'Bottom right': [950, 650],
    'Bottom left': [50, 650],
  };
  for (const [name, [x, y]] of Object.entries(corners)) {
    await projector.getByRole('button', { name: `${name} corner` }).hover();
    await projector.mouse.down();
    await projector.mouse.move(x, y);
    await projector.mouse.up();
  }
  await projector.getByLabel('Table width').fill('90');
  await projector.getByRole('button', { name: 'Done' }).click();
  await projector.reload();
  await projector.locator('canvas[data-camera]').waitFor();

  // The bottom edge is 900 pixels and 90 inches long, so six inches along it are 60 pixels.
  const squareAlongTheEdge = () =>
    projector.locator('canvas').evaluate(({ parentElement: sheet, dataset }) => {
      const matrix = new DOMMatrix(sheet.style.transform);
      const across = (x) => (({ x, w }) => x / w)(matrix.transformPoint({ x, y: sheet.clientHeight }));
      return [across(0), across(JSON.parse(dataset.camera).state.scale)].map(Math.round);
    });
  await expect.poll(squareAlongTheEdge).toEqual([50, 110]);
  await page.keyboard.press('Equal');
  await projector.mouse.wheel(0, 300);
  expect(await squareAlongTheEdge()).toEqual([50, 110]);

  const pinch = () =>
    document.body.dispatchEvent(new WheelEvent('wheel', { ctrlKey: true, bubbles: true, cancelable: true }));
  expect(await projector.evaluate(pinch), 'the browser is left to zoom').toBe(false);
  await expect(projector.getByRole('alert')).toHaveCount(0);
  await projector.setViewportSize({ width: 1000, height: 600 });
  await expect(projector.getByRole('alert')).toContainText('Not to scale');
  await projector.setViewportSize({ width: 1000, height: 700 });
  await expect(projector.getByRole('alert')).toHaveCount(0);
});

test('a fleet at many speeds leaves the map most of the screen', async ({ page, table: _ }) => {
  await page.goto('?scenario=fc-fleet&seed=1&players=random');
  const projector = await openProjector(page);
  await expect(projector.getByRole('rowheader', { name: /League moves/ })).toBeVisible({ timeout: 120_000 });
  expect((await projector.locator('.state-of-play').boundingBox()).height).toBeLessThan(720 / 4);
});
