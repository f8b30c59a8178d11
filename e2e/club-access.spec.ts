import AxeBuilder from '@axe-core/playwright';
import { hexCentre } from '#geometry/hex';
import { standOff } from './fc-scenarios';
import { openProjector } from './projector';
import { expect, test } from './table';

async function expectNoSeriousFinding(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect
    .soft(
      serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      page.url(),
    )
    .toEqual([]);
}

test('no page has a serious axe finding @soak', async ({ page }) => {
  for (const query of [
    '',
    'setup=fc-duel',
    'view=learn',
    'view=learn&lesson=fc-chart',
    'view=rules',
    'view=chart',
    'view=projector',
    'view=workshop',
    'view=workshop&tab=tables',
    'view=workshop&tab=lab',
  ]) {
    await page.goto(`?${query}`);
    await page.getByRole('heading').first().waitFor();
    await expectNoSeriousFinding(page);
  }
});

test('the workshop’s editors, the replay and the report have no serious axe finding @soak', async ({ page, table }) => {
  for (const tab of ['units', 'scenarios']) {
    await page.goto(`?view=workshop&tab=${tab}`);
    await page.getByRole('button', { name: /^Copy/ }).first().click();
    await expectNoSeriousFinding(page);
  }
  await table.openScenario(standOff());
  const game = page.url();
  for (const view of ['replay', 'report']) {
    await page.goto(`${game}&view=${view}`);
    await page.getByRole('heading').first().waitFor();
    await expectNoSeriousFinding(page);
  }
});

for (const scenario of ['fc-duel', 'company-objectives', 'acta-patrol', 'mneme-duel', 'flashpoint-picket']) {
  test(`the first decisions of ${scenario} have no serious axe finding @soak`, async ({ page, table }) => {
    await table.open({ scenario, seed: 1, hands: 'open' });
    const seen = new Set();
    for (let answers = 0; answers < 25; answers++) {
      const { kind } = await table.waitingFor();
      if (kind === 'result') break;
      if (!seen.has(kind)) await expectNoSeriousFinding(page);
      seen.add(kind);
      await ((await page.locator('.poll').isVisible()) ? table.goOn() : table.takeAdvice());
    }
  });
}

test('the table, the referee and the projector have no serious axe finding', async ({ page, table }) => {
  await table.openScenario(standOff());
  await expectNoSeriousFinding(page);
  await expectNoSeriousFinding(await openProjector(page));
  await page.getByRole('button', { name: 'Referee', exact: true }).click();
  await page.getByRole('region', { name: 'Referee' }).getByRole('button', { name: 'Shrike' }).click();
  await expectNoSeriousFinding(page);
});

test('a duel’s last turn is fought to its end by keyboard alone', async ({ page, table }) => {
  await table.openScenario(standOff({ turnLimit: 2, start: { turn: 2, impulse: 30 } }));
  for (let asked = await table.waitingFor(); asked.kind !== 'result'; ) {
    const { seat } = asked;
    asked = await table.answering(() => page.keyboard.press('Enter'));
    if (asked.seat !== seat || !seat) await table.changeHands();
  }
  await expect(table.log).toContainText('hits');
});

test.describe('on a tablet', () => {
  test.use({ hasTouch: true, viewport: { width: 820, height: 1180 } });

  test('a duel’s last turn is fought to its end by touch alone', async ({ page, table }) => {
    await table.openScenario(standOff({ turnLimit: 2, start: { turn: 2, impulse: 30 } }));
    const shrike = (await table.camera()).project(hexCentre({ col: 20, row: 12 }));
    await page.touchscreen.tap(shrike.x, shrike.y);
    await expect(page.getByRole('tab', { name: 'Shrike' })).toHaveAttribute('aria-selected', 'true');
    while ((await table.waitingFor()).kind !== 'result') {
      await table.answering(() => page.locator(':is([data-decision], .curtain) .primary').tap());
    }
    await expect(table.log).toContainText('hits');
  });
});
