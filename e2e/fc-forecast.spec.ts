import { expect, test } from './table';

const impulse = (page, number) => page.getByRole('button', { name: `Impulse ${number}`, exact: true });
const forecastOn = (page) => page.getByRole('region', { name: 'Forecast' });

test('the forecast follows the speeds being tried, and nothing of it outlasts the curtain', async ({ page, table }) => {
  await table.open({ scenario: 'fc-duel', seed: 1 });
  await table.goOn();
  const forecast = forecastOn(page);
  await table.choice('Speed', '12').click();
  await table.choice('Photon A B C D', 'Overload').click();
  await expect(table.orders).toContainText('6 short of a full volley. Speed 6 leaves enough.');

  await table.orders.locator('dfn', { hasText: 'capacitor' }).hover();
  await expect(page.getByRole('tooltip')).toContainText('only phasers can use');

  // They start 35 hexes apart, bow to bow, and Shrike was at speed 16.
  await impulse(page, 32).click();
  await expect(forecast).toContainText('Impulse 32, range 7');
  await expect(forecast).toContainText('overloaded photon');
  await forecast.getByRole('button', { name: 'More speed for Shrike' }).click();
  await expect(forecast).toContainText('Impulse 32, range 6');
  await impulse(page, 32).press('ArrowLeft');
  await expect(forecast).toContainText('Impulse 31, range 8');

  await table.goOn();
  await expect(table.curtain).toBeVisible();
  await expect(forecast).toBeHidden();
  await expect(page.getByRole('rowheader')).toHaveText([/Meridian 16/, /Shrike 16/]);
});

test('a newcomer is coached from the start page to a close overloaded volley @soak', async ({ page, table }) => {
  await page.goto('.');
  await page.getByRole('button', { name: 'Play your first duel', exact: true }).click();
  await table.ready();
  const coach = page.getByRole('region', { name: 'Coach' });
  async function plotAsAdvised() {
    const [, speed] = (await coach.innerText()).match(/Choose speed (\d+) and Overload/);
    await table.choice('Speed', speed).click();
    await table.choice('Photon A B C D', 'Overload').click();
  }

  await plotAsAdvised();
  await table.goOn();
  await expect(coach).toContainText('Go straight on.');
  await table.goOn();
  await page.reload();
  await expect(coach).toContainText('Timing a volley');
  await expect(table.choice('Photon A B C D', 'Overload')).toBeChecked();
  await plotAsAdvised();
  const [, best] = (await coach.innerText()).match(/Press (\d+) on the strip/);
  await impulse(page, best).click();
  await forecastOn(page)
    .getByRole('button', { name: `Stop me on ${best}` })
    .click();
  await table.goOn();

  while (!(await coach.innerText()).includes('Press Fire'))
    await ((await coach.innerText()).includes('Hold fire.') ? table.press('Hold fire') : table.goOn());
  await table.goOn();
  await expect(table.log).toContainText('overloaded photon');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });

  test('in the first duel, a tap on the strip opens the forecast, with the order still in reach', async ({
    page,
    table,
  }) => {
    await page.goto('.');
    await page.getByRole('button', { name: 'Play your first duel', exact: true }).tap();
    await expect(page.getByRole('region', { name: 'Coach' })).toContainText('Choose speed 6');
    await table.orders.locator('dfn').first().tap();
    await expect(page.getByRole('tooltip')).toContainText('What engines and reactors make');
    await impulse(page, 16).tap();
    // From 35 hexes, at speeds 16 and 12.
    await expect(forecastOn(page)).toContainText('Impulse 16, range 21');
    await table.button(/^Seal speed/).click({ trial: true });
  });

  test('the chart’s quiz plays its answer out', async ({ page }) => {
    await page.goto('?view=chart&ships=8_16');
    await page.getByRole('button', { name: 'Class quiz' }).tap();
    await page.getByRole('button', { name: 'Ship 1' }).tap();
    await expect(page.getByRole('region', { name: 'Class quiz' })).toContainText(
      'Ship 2, at speed 16, moves on impulse 2.',
    );
    await expect(page.locator('tr[aria-current] th')).toHaveText('2');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
