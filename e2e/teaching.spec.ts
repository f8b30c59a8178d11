import { standOff } from './fc-scenarios';
import { expect, test } from './table';

test('the chart steps with a clicker, answers when a drone arrives, and is shared by its address', async ({ page }) => {
  await page.goto('?view=chart&ships=16.D&seekers=20.1.2.astern');
  const drone = page.getByRole('listitem', { name: 'Seeker 1' });
  await expect(drone).toContainText('Catches it on impulse 13 of turn 1');

  await page.keyboard.press('PageDown');
  await page.keyboard.press('PageDown');
  await expect(page.locator('tr[aria-current] th')).toHaveText('2');
  await expect(page.getByRole('status').first()).toHaveText('Ship 1 moves, then Seeker 1.');
  await expect(drone).toContainText('20 + 20 = 32 + 8: it moves');

  await page.getByText('Weapon delay').click();
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('tr[aria-current] th')).toHaveText('3');
  await page.keyboard.press('Space');
  await expect(page.getByRole('button', { name: 'Pause (Space)' })).toBeVisible();

  await page.getByRole('button', { name: 'More speed for Ship 1' }).click();
  await page.reload();
  await expect(page.getByLabel('speed for Ship 1', { exact: true })).toHaveText('17');
});

test('the chart prints on one page', async ({ page }) => {
  await page.goto('?view=chart');
  await page.getByRole('table').waitFor();
  for (const landscape of [false, true]) {
    expect((await page.pdf({ format: 'A4', landscape })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});

test('a lesson explains a wrong try, is finished by keyboard, and is remembered', async ({ page, table }) => {
  await page.goto('?view=learn&lesson=fc-turning');
  const lesson = page.getByRole('region', { name: 'Lesson' });
  async function choose(name) {
    await lesson.getByRole('button', { name, exact: true }).press('Enter');
  }
  async function steer(...keys) {
    for (const key of keys) {
      await table.orders.waitFor();
      const asked = await table.orders.elementHandle();
      await page.keyboard.press(key);
      await page.waitForFunction((element) => !element.isConnected, asked);
    }
  }

  await choose('3');
  await expect(lesson).toContainText('The hex already entered counts.');
  await choose('2');
  await choose('Next');
  await steer('w', 'w', 'q');
  await expect(lesson).toContainText('That was a left turn.');

  await choose('Try again');
  await steer('w', 'w', 'e');
  await choose('Next');
  await steer('d');
  await choose('Next');
  await choose('Straight ahead');
  await lesson.getByRole('button', { name: /^Next lesson/ }).waitFor();

  await page.goto('?view=learn');
  await expect(page.getByRole('img', { name: 'finished' })).toHaveCount(1);
  await expect(page.getByRole('link', { name: /Turning and slipping finished/ })).toBeVisible();
});

test('the rule reference is searched, and shows a rule with its origin and table', async ({ page }) => {
  await page.goto('?view=rules');
  await page.getByRole('searchbox').fill('fc-madness/disruptors');
  const rule = page.getByRole('article');
  await expect(rule).toHaveCount(1);
  await expect(rule).toContainText('From the base game');
  await expect(rule.getByRole('columnheader', { name: '16–25' })).toBeVisible();

  await page.getByRole('searchbox').fill('ship’s');
  await expect(page.getByRole('article', { name: 'Phaser capacitor' })).toBeVisible();
  await page.reload();
  await expect(page.getByRole('searchbox')).toHaveValue('ship’s');
});

test('in a game, a log line marks its table cell and the sequence of play lights the current step', async ({
  page,
  table,
}) => {
  await table.openScenario(standOff({ dice: [5] }));
  await table.press(/^Fire \d/);
  while ((await table.waitingFor()).kind === 'fire') await table.press('Hold fire');

  await table.log.getByText(/^Meridian’s .* hit Shrike/).click();
  await table.log
    .getByRole('button', { name: /photon misses Shrike/ })
    .first()
    .click();
  await expect(page.getByRole('dialog')).toContainText('5 against 4 or less');
  await expect(page.getByRole('dialog').locator('mark')).toHaveText('1–4');
  await page.keyboard.press('Escape');

  await page.getByRole('region', { name: 'Log' }).hover();
  await page.getByRole('radio', { name: 'Sequence of play' }).click();
  await expect(page.getByRole('region', { name: 'Sequence of play' }).locator('[aria-current]')).toHaveText(
    'Reinforce',
  );
});

test('the map cursor plays a lesson that is given on the map, by keyboard alone', async ({ page }) => {
  await page.goto('?view=learn&lesson=company-orders');
  const lesson = page.getByRole('region', { name: 'Lesson' });
  await lesson.getByRole('button', { name: 'Yes, with a leader' }).press('Enter');
  await lesson.getByRole('button', { name: 'Next' }).press('Enter');
  const spoken = page.locator('[aria-live].unseen');
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  await page.locator('[data-decision=order]').waitFor();
  await type('j');
  await expect(spoken).toContainText(/^B2 Command/);
  await type('Enter', 'ArrowRight', 'Enter');
  await page.locator('[data-decision=group-move]').waitFor();
  await type('ArrowLeft', 'ArrowUp', 'Enter', 'ArrowRight', 'Enter');
  await expect(lesson).toContainText('They need not stay beside the leader');
});

test('the impulse strip opens into the chart, and a greyed-out weapon opens its rule', async ({ page, table }) => {
  await table.openScenario(standOff({ meridian: { facing: 'D' } }));
  await page.getByRole('button', { name: 'The chart' }).click();
  await expect(page.getByRole('dialog').locator('tr[aria-current] th')).toHaveText('10');
  await page.keyboard.press('Escape');

  await page
    .getByRole('list', { name: 'Weapons' })
    .getByRole('button', { name: /Photon A/ })
    .click();
  await expect(page.getByRole('dialog').locator('mark')).toHaveText('1–4');
  await page.keyboard.press('Escape');

  await table.button('photon A').click();
  await table.button(/outside the FA arc/).click();
  await expect(page.getByRole('dialog')).toContainText('fc-madness/arcs');
});
