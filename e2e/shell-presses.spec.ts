import { createServer } from 'vite';
import { standOff } from './fc-scenarios';
import { chooseFile } from './files';
import { expect, test } from './table';

const GAP_MS = 120;

/** The seats that have answered by hand since the stored game had so many entries, leaving out what was undone. */
function answeredSince(first) {
  const id = new URLSearchParams(location.search).get('game');
  return new Promise((done) => {
    indexedDB.open('holotable').onsuccess = ({ target: { result: database } }) => {
      const entries = database.transaction('entries').objectStore('entries');
      entries.getAll(IDBKeyRange.bound([id, first], [id, Number.POSITIVE_INFINITY])).onsuccess = ({ target }) => {
        const inputs = target.result.map(({ input }) => input);
        const latest = inputs.slice(inputs.findLastIndex(({ type }) => type === 'undo') + 1);
        done(latest.flatMap(({ by, seat }) => (by === 'player' ? seat : [])));
      };
    };
  });
}

async function saveAtEachQuestion(ruleset) {
  const vite = await createServer({
    mode: 'test',
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
  const panels = await vite.ssrLoadModule('./e2e/panels.ts');
  return panels.saveAtEachQuestion(ruleset).finally(() => vite.close());
}

async function twice(page, press) {
  await press();
  await page.waitForTimeout(GAP_MS);
  await press();
}

/** Each is a slip of one hand, with the most answers that it may give. A quick player's two presses are both theirs. */
const SLIPS = {
  'Enter twice': { most: 2, slip: (page) => twice(page, () => page.keyboard.press('Enter')) },
  'a double click': {
    most: 2,
    async slip(page, button) {
      const { x, y, width, height } = await button.boundingBox();
      await twice(page, () => page.mouse.click(x + width / 2, y + height / 2));
    },
  },
  'a held key': {
    most: 1,
    async slip(page, button) {
      const [key = '↵'] = await button.locator('kbd').allTextContents();
      await button.focus();
      const name = { '↵': 'Enter', SPACE: 'Space' }[key] ?? key.toLowerCase();
      await twice(page, () => page.keyboard.down(name));
      for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down(name);
      await page.keyboard.up(name);
    },
  },
};

/** The last step that has a key, which is the one that declines, or else the panel's last button. */
async function stepOf(page) {
  const keyed = page.locator('[data-decision] .panel-actions button:enabled:has(kbd)');
  return ((await keyed.count()) > 0 ? keyed : page.locator('[data-decision] button:enabled')).last();
}

async function backTo(table, entries) {
  const { page } = table;
  const dialog = page.getByRole('alertdialog');
  if (await dialog.isVisible()) await dialog.getByRole('button', { name: 'Cancel' }).click();
  for (const _ of await page.evaluate(answeredSince, entries)) {
    await page.keyboard.press('Control+z');
    if (await dialog.isVisible()) await dialog.getByRole('button', { name: 'Rewind' }).click();
    await table.waitingFor();
  }
}

// One guard serves every panel, so the two games with dozens of panels are swept only in the soak test.
const SWEEPS = { 'fc-madness': ' @soak', acta: ' @soak', mneme: '', flashpoint: '', company: '' };

for (const [ruleset, tag] of Object.entries(SWEEPS)) {
  test(`table/turn: on every panel of ${ruleset}, no slip answers for another seat or lifts its curtain${tag}`, async ({
    page,
    table,
  }) => {
    test.slow();
    const { saves, missing } = await saveAtEachQuestion(ruleset);
    expect(missing).toEqual([]);
    const unanswered = new Set(saves.keys());

    for (const [step, save] of saves) {
      const hotSeat = { openHands: false, players: {}, orders: {}, halted: true };
      await page.goto('.');
      await chooseFile(page, 'game.json', JSON.stringify({ ...save, table: hotSeat }));
      for (const [name, { most, slip }] of Object.entries(SLIPS)) {
        if ((await table.waitingFor()).kind === 'curtain') await table.goOn();
        const { seat } = await table.waitingFor();
        await slip(page, await stepOf(page));
        const next = await table.waitingFor();

        const seats = await page.evaluate(answeredSince, save.entries.length);
        expect(seats, `${name} at ${step}`).toEqual(Array(Math.min(most, seats.length)).fill(seat));
        if (next.seat !== seat) await expect(page.getByText('For your eyes only'), `${name} at ${step}`).toHaveCount(0);
        if (seats.length > 0) unanswered.delete(step);
        await backTo(table, save.entries.length);
      }
    }
    expect([...unanswered]).toEqual([]);
  });
}

test('table/turn: no slip that lifts a curtain also answers behind it, and a quick player is not slowed there', async ({
  page,
  table,
}) => {
  for (const { slip } of Object.values(SLIPS)) {
    await table.open({ scenario: 'fc-duel' });
    await slip(page, table.curtain.getByRole('button'));
    await expect(table.orders).toContainText('For your eyes only');
    expect(await page.evaluate(answeredSince, 0)).toEqual([]);
  }
  await table.openScenario(standOff());
  await table.answering(() => page.keyboard.press('Space'));
  await table.answering(() => page.keyboard.press('Control+z'));
  await table.answering(() => page.keyboard.press('Space'));
  expect(await page.evaluate(answeredSince, 0)).toEqual(['concord']);
});

test('table/secrets: a peek ends with its key, whatever else was touched, and when the window is left', async ({
  page,
  table,
}) => {
  await table.openScenario(standOff());
  const hidden = await page.getByRole('main').ariaSnapshot();
  const screen = expect.poll(() => page.getByRole('main').ariaSnapshot());
  for (const release of [
    () =>
      page.keyboard
        .down('Shift')
        .then(() => page.keyboard.up('P'))
        .then(() => page.keyboard.up('Shift')),
    () => page.evaluate(() => window.dispatchEvent(new Event('blur'))),
  ]) {
    await page.keyboard.down('p');
    await screen.not.toBe(hidden);
    await release();
    await screen.toBe(hidden);
  }
});

test('table/referee: Escape keeps a typed correction, and removing a side’s last ship asks first', async ({
  page,
  table,
}) => {
  await table.openScenario(standOff());
  const referee = page.getByRole('region', { name: 'Referee' });
  async function editShrike() {
    await page.getByRole('button', { name: 'Referee', exact: true }).click();
    await referee.getByRole('button', { name: 'Shrike' }).click();
  }
  await editShrike();
  const field = referee.getByRole('textbox').first();
  await field.fill('2,5');
  await expect(referee).toContainText('Type a whole number');
  await field.fill('3');
  await page.keyboard.press('Escape');
  await expect(table.orders).toBeVisible();
  await editShrike();
  await expect(field).toHaveValue('3');

  await referee.getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByRole('alertdialog')).toContainText('ends the game at once');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await referee.getByRole('button', { name: 'Play on' }).click();
  await expect(table.orders).toBeVisible();
});
