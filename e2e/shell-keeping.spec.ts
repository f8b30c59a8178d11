import { duel, standOff } from './fc-scenarios';
import { chooseFile, downloaded } from './files';
import { expect, Table, test } from './table';

const games = (page) => page.getByRole('button', { name: /^Replay / });

test('on a static host the start page says what may be lost, and when the last backup was made', async ({ page }) => {
  await page.goto('.');
  await expect(page.getByText(/kept only in this browser.*may clear them.*No backup has been made/)).toBeVisible();
  await downloaded(page, page.getByRole('button', { name: 'Export all' }));
  await page.reload();
  await expect(page.getByText(/Last backup: .*\d/)).toBeVisible();
});

test('a scenario’s set-up outlasts a reload, and a double click on Begin makes one game', async ({ page, table }) => {
  await page.goto('.');
  await chooseFile(page, 'mine.yaml', duel());
  await page.getByRole('button', { name: 'Begin' }).waitFor();
  await page.reload();
  await page.getByRole('button', { name: 'Begin' }).dblclick();
  await table.ready();
  await page.goto('.');
  await expect(games(page)).toHaveCount(1);
});

test('a game that another tab plays cannot be deleted, and an export or a branch there shows in its log', async ({
  context,
  table,
}) => {
  await table.openScenario(standOff());
  const other = await context.newPage();
  await other.goto('.');
  await other.getByRole('button', { name: /^Delete / }).click();
  await other.getByRole('button', { name: 'Delete', exact: true }).click();
  await expect(other.getByText('is open in another tab')).toBeVisible();

  await downloaded(other, other.getByRole('button', { name: 'Export all' }));
  await expect(table.log).toContainText('The game was exported');
  await games(other).click();
  await other.getByRole('button', { name: 'Try something else' }).click();
  await expect(table.log).toContainText('A branch of this game was begun');
  await table.press('Hold fire');
  await expect(table.page.locator('.save-status')).toHaveCount(0);
});

test('two tabs without locks each keep their own game', async ({ context, page, table }) => {
  await context.addInitScript(() => delete Navigator.prototype.locks);
  await table.openScenario(standOff());
  const other = new Table(await context.newPage());
  await other.page.goto(page.url());
  await other.press('Hold fire');
  await table.press(/^Fire \d/);
  await expect(page.getByText('Both are kept')).toBeVisible();
  expect(page.url()).not.toBe(other.page.url());
  await page.goto('.');
  await expect(games(page)).toHaveCount(2);
});

test('with site data blocked a game plays, says that it is not saved, and can be exported', async ({ page, table }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    IDBFactory.prototype.open = refuse;
    LockManager.prototype.request = async () => refuse();
    Object.defineProperty(window, 'localStorage', { get: refuse });
  });
  await table.openScenario(standOff());
  await table.press('Hold fire');
  await expect(page.getByText('This game is not being saved')).toBeVisible();
  const { entries } = JSON.parse(await downloaded(page, page.getByRole('button', { name: 'Export' })));
  expect(entries.filter(({ input }) => input.by === 'player')).toHaveLength(1);
});

function spoilFirstSummary() {
  return new Promise((done) => {
    indexedDB.open('holotable').onsuccess = ({ target: { result: database } }) => {
      const transaction = database.transaction('games', 'readwrite');
      transaction.oncomplete = done;
      transaction.objectStore('games').openCursor().onsuccess = ({ target: { result: cursor } }) => {
        cursor.value.summary.players[0] = 7;
        cursor.update(cursor.value);
      };
    };
  });
}

test('one damaged game is one row, which can be exported and deleted', async ({ page, table }) => {
  await table.open({ scenario: 'fc-duel' });
  await table.open({ scenario: 'mneme-duel' });
  await page.evaluate(spoilFirstSummary);
  await page.goto('.');
  await expect(page.getByText('Cruiser duel is damaged')).toBeVisible();
  const save = JSON.parse(await downloaded(page, page.getByRole('button', { name: 'Export Cruiser duel' })));
  expect(save.setup.scenario.id).toBe('fc-duel');
  await page.getByRole('button', { name: 'Delete Cruiser duel' }).click();
  await page.getByRole('button', { name: 'Delete', exact: true }).click();
  await expect(games(page)).toHaveCount(1);
});
