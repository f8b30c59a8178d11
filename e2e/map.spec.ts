import { hexCentre } from '#geometry/hex';
import { standOff } from './fc-scenarios';
import { expect, test } from './table';

/** Draws a frame and reads it back before the browser can clear it. */
const pictureOf = (page) =>
  page.locator('canvas').evaluate((canvas) => {
    canvas.dispatchEvent(new PointerEvent('pointerleave'));
    return new Promise((read) => requestAnimationFrame(() => read(canvas.toDataURL())));
  });

/** A frame is asked for while it is lost. */
const loseAndRestoreContext = (page) =>
  page.locator('canvas').evaluate(async (canvas) => {
    const context = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const once = (event) =>
      new Promise((heard) => canvas.addEventListener(event, () => setTimeout(heard), { once: true }));
    context.loseContext();
    await once('webglcontextlost');
    canvas.dispatchEvent(new PointerEvent('pointerleave'));
    await new Promise(requestAnimationFrame);
    context.restoreContext();
    await once('webglcontextrestored');
  });

async function measureBetweenShips(page, table) {
  await page.getByRole('button', { name: /^Ruler/ }).click();
  for (const row of [16, 12]) await table.clickBoard(hexCentre({ col: 20, row }));
  await expect(page.getByText('Ruler from 2016: 4 hexes')).toBeVisible();
}

test('without WebGL a tilted address plays flat, and the ruler measures', async ({ page, table }) => {
  await table.open({ scenario: 'fc-duel', camera: 'tilted' });
  expect((await table.camera()).state.tilt).toBe(0);
  await table.openScenario(standOff());
  await expect(page.getByRole('button', { name: /^Sound/ })).toHaveAttribute('aria-pressed', 'false');
  await measureBetweenShips(page, table);

  await page.goto('?scenario=fc-duel&camera=sideways');
  await expect(page.getByText('There is no camera "sideways". Choose from: flat, tilted.')).toBeVisible();
});

test.describe('with animation', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('a volley ends the same at every speed, with sound, and step by step', async ({ page, table }) => {
    async function volley(speed, watch = async () => {}, prepare = async () => {}) {
      await table.openScenario(standOff());
      await page.getByRole('radio', { name: speed }).click();
      await prepare();
      await table.press(/^Fire \d/);
      await table.answering(async () => {
        await table.button('Hold fire').click();
        await watch();
      });
      return table.log.textContent();
    }
    const instant = await volley('instant');
    expect(instant).toMatch(/(hits|misses) Shrike/);
    expect(await volley('fast', undefined, () => page.getByRole('button', { name: /^Sound/ }).click())).toBe(instant);

    const stepped = await volley(
      'normal',
      async () => {
        await expect(page.getByText(/^Paused/)).toBeVisible();
        await expect(table.log).not.toContainText(/(hits|misses) Shrike/);
        await page.getByRole('button', { name: /^One step/ }).click();
        await expect(table.log).toContainText(/(hits|misses) Shrike/);
        await page.getByRole('button', { name: /^Resume/ }).click();
      },
      () => page.getByRole('button', { name: /^Pause/ }).click(),
    );
    expect(stepped).toBe(instant);
  });
});

test('the tilted view orbits and picks, and a lost context comes back with the same picture @webgl', async ({
  page,
  table,
}) => {
  await table.openScenario(standOff());
  await page.getByRole('radio', { name: 'tilted' }).click();
  await page.getByRole('button', { name: /^Turn clockwise/ }).click();
  expect((await table.camera()).state).toMatchObject({ tilt: 48, orbit: 15 });
  await measureBetweenShips(page, table);

  const before = await pictureOf(page);
  // A blank picture packs into a few kilobytes.
  expect(before.length).toBeGreaterThan(200_000);
  await loseAndRestoreContext(page);
  expect((await pictureOf(page)) === before).toBe(true);
});

test('a context lost with shots in flight comes back with them, and the volley plays on @webgl', async ({
  page,
  table,
}) => {
  await table.openScenario(standOff());
  await table.press(/^Fire \d/);
  await page.getByRole('radio', { name: 'slow' }).click();
  // The test moves the page's time by hand, to stop at one moment of the flight.
  await page.evaluate(() => {
    window.now = performance.now();
    performance.now = () => window.now;
  });
  await table.button('Hold fire').click();
  const atRest = await pictureOf(page);
  await page.evaluate(() => {
    window.now += 800;
  });
  await page.getByRole('button', { name: /^Pause/ }).click();
  const inFlight = await pictureOf(page);
  expect(inFlight === atRest).toBe(false);
  await expect(table.log).not.toContainText(/(hits|misses) Shrike/);

  await loseAndRestoreContext(page);
  expect((await pictureOf(page)) === inFlight).toBe(true);
  await page.evaluate(() => delete performance.now);
  await page.getByRole('button', { name: /^Resume/ }).click();
  await expect(table.log).toContainText(/(hits|misses) Shrike/);
});

test('a context that never returns gives way to the flat map, and the player is told @webgl', async ({
  page,
  table,
}) => {
  await table.openScenario(standOff());
  await page.getByRole('radio', { name: 'tilted' }).click();
  await page
    .locator('canvas')
    .evaluate((canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext());
  await expect(page.getByRole('alert')).toContainText('the map is now flat', { timeout: 15_000 });
  await expect(page.locator('canvas[data-camera]')).toBeVisible();
  expect((await table.camera()).state.tilt).toBe(0);
  expect((await pictureOf(page)).length).toBeGreaterThan(100_000);
  await measureBetweenShips(page, table);
});
