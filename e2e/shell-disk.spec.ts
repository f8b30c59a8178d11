import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { downloaded } from './files';
import { test } from './server';
import { expect, Table } from './table';

const filesIn = ({ data }, kind) =>
  readdirSync(data)
    .filter((name) => name.startsWith(kind) && name.endsWith('.json'))
    .map((name) => JSON.parse(readFileSync(join(data, name), 'utf8')));

const sealedSpeeds = (server) =>
  filesIn(server, 'game')
    .map(({ entries }) => entries.flatMap(({ input }) => input.answer?.speed ?? []).join())
    .sort();

async function seal(table, speed) {
  while ((await table.waitingFor()).kind !== 'plot') await table.goOn();
  await table.choice('Speed', speed).click();
  await table.goOn();
}

async function anotherBrowser(browser, server) {
  const page = await browser.newPage({ baseURL: server.url, reducedMotion: 'reduce', serviceWorkers: 'block' });
  await page.goto('.');
  return new Table(page);
}

test('a browser that has lost its storage gets its games and its workshop back', async ({
  browser,
  page,
  server,
  table,
}) => {
  await page.goto('?view=workshop&ruleset=acta');
  await page.getByRole('button', { name: /^Copy/ }).first().click();
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Lark');
  await expect.poll(() => filesIn(server, 'workshop')[0]?.workshop.acta.designs[0].name).toBe('Lark');
  await table.open({ scenario: 'fc-duel' });
  await seal(table, '23');
  await expect.poll(() => sealedSpeeds(server)).toEqual(['23']);

  const fresh = await anotherBrowser(browser, server);
  await expect(fresh.page.getByText(`as files in ${server.data}`)).toBeVisible();
  await fresh.page.getByRole('link', { name: /Cruiser duel.*Turn 1/ }).click();
  await seal(fresh, '16');
  await expect(fresh.log).toContainText('Meridian goes at speed 23');
  await expect(fresh.log).toContainText('A copy of this game was opened');
  await fresh.page.goto('?view=workshop&ruleset=acta');
  await expect(fresh.page.getByText('Lark').first()).toBeVisible();
  await fresh.page.close();
});

test('a game that two browsers play differently is kept twice, and each goes on with its own', async ({
  browser,
  page,
  server,
  table,
}) => {
  await table.open({ scenario: 'fc-duel' });
  await seal(table, '23');
  await expect.poll(() => sealedSpeeds(server)).toEqual(['23']);
  const other = await anotherBrowser(browser, server);
  await other.page.goto(page.url());
  await seal(other, '8');
  await expect.poll(() => sealedSpeeds(server)).toEqual(['23,8']);
  await other.page.close();

  await seal(table, '16');
  await expect.poll(() => sealedSpeeds(server)).toEqual(['23,16', '23,8']);
  await table.goOn();
  await expect(page.getByRole('alert').filter({ hasText: 'Both are kept' })).toBeVisible();
  await page.reload();
  await expect(table.log).toContainText('Shrike goes at speed 16');
  await page.goto('.');
  await expect(page.getByRole('link', { name: /Cruiser duel.*Turn 1/ })).toHaveCount(2);
});

test('a game deleted while the server is down does not come back', async ({ page, server, table }) => {
  await table.open({ scenario: 'fc-duel' });
  await page.goto('.');
  await expect.poll(() => filesIn(server, 'game')).toHaveLength(1);
  await expect(page.getByText('as files in')).toBeVisible();
  await server.stop();
  await page.getByRole('button', { name: 'Delete Cruiser duel' }).click();
  await page.getByRole('button', { name: 'Delete', exact: true }).click();
  await expect(page.getByText('server is not running')).toBeVisible();

  await server.start();
  await page.reload();
  await expect.poll(() => filesIn(server, 'game')).toEqual([]);
  await expect(page.getByRole('heading', { name: 'Continue' })).toHaveCount(0);
});

const storedBy = (name) => JSON.parse(readFileSync(`tests/fixtures/browser/${name}.json`, 'utf8'));

function browserHolding(stored, browser, server) {
  const storageState = { cookies: [], origins: [{ ...stored, origin: new URL(server.url).origin }] };
  return browser.newPage({ baseURL: server.url, storageState, reducedMotion: 'reduce', serviceWorkers: 'block' });
}

test('the first release’s stored games and workshops open whole, in all five games', async ({ browser, server }) => {
  const stored = storedBy('v1-five-games');
  const page = await browserHolding(stored, browser, server);
  await page.goto('.');
  const { games, workshop } = JSON.parse(await downloaded(page, page.getByRole('button', { name: 'Export all' })));
  const shelves = stored.localStorage.map(({ name, value }) => [name.split('.').at(-1), JSON.parse(value)]);
  expect(workshop).toEqual(Object.fromEntries(shelves));

  const { records } = stored.indexedDB[0].stores.find(({ name }) => name === 'entries');
  expect(games).toHaveLength(5);
  for (const { id, save } of games) {
    const answers = records.filter(({ key }) => key[0] === id);
    expect(save.entries.length).toBeGreaterThanOrEqual(answers.length);
    await new Table(page).open({ game: id });
  }
  for (const [ruleset, { designs, scenarios }] of shelves) {
    await page.goto(`?view=workshop&ruleset=${ruleset}`);
    await expect(page.getByRole('region', { name: 'Preview' })).toContainText(designs[0].name);
    await page.getByRole('radio', { name: 'Scenarios' }).click();
    await page.getByRole('button', { name: 'Play it' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(scenarios[0].title);
    await page.getByRole('button', { name: 'Begin' }).click();
    await new Table(page).ready();
  }
  await page.close();
});

test('each address in the first release’s manual opens its page', async ({ browser, server }) => {
  const stored = storedBy('v1');
  const [{ key: game }] = stored.indexedDB[0].stores.find(({ name }) => name === 'games').records;
  const page = await browserHolding(stored, browser, server);
  for (const [address, words] of [
    ['setup=fc-duel', 'Seed for the dice'],
    ['scenario=fc-duel&seed=3&players=human,captain&camera=tilted&hands=open', 'How fast does Meridian go?'],
    ['view=chart', /impulse chart/i],
    ['view=learn', /lesson/i],
    ['view=rules&ruleset=flashpoint&q=ion', /Flashpoint/],
    ['view=workshop', 'Balance lab'],
    ['view=projector', /projector/i],
    [`view=replay&game=${game}`, 'Turn 1'],
    [`view=report&game=${game}`, 'Cruiser duel'],
  ]) {
    await page.goto(`?${address}`);
    await expect(page.locator('body')).toContainText(words);
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
  await page.close();
});

test('all that the first release stored opens whole, and reaches the data folder', async ({ browser, server }) => {
  const page = await browserHolding(storedBy('v1'), browser, server);
  const table = new Table(page);
  await page.goto('.');
  await expect.poll(() => filesIn(server, '')).toHaveLength(2);
  await page.getByRole('link', { name: /Cruiser duel.*Turn 1/ }).click();
  await seal(table, '16');
  await expect(table.log).toContainText('Meridian goes at speed 23');
  await expect(page.getByRole('radio', { name: 'instant' })).toBeChecked();

  await page.goto('.');
  const { games, workshop } = JSON.parse(await downloaded(page, page.getByRole('button', { name: 'Export all' })));
  expect(workshop.acta.designs.map(({ name }) => name)).toEqual(['Lark']);
  expect(games).toHaveLength(1);
  expect(JSON.stringify(games)).not.toMatch(/"(seed|generator)"/);
  await page.close();
});

test('what a page had yet to copy when it was left is copied by the next, whichever that is', async ({
  page,
  server,
  table,
}) => {
  await table.open({ scenario: 'fc-duel' });
  await expect.poll(() => sealedSpeeds(server)).toEqual(['']);
  // A listing that never comes holds the copy up.
  await page.route('**/data/', () => {});
  await seal(table, '23');
  await table.goOn();
  await page.goto('about:blank');
  await page.unrouteAll();
  expect(sealedSpeeds(server)).toEqual(['']);
  await page.goto('?view=rules');
  await expect.poll(() => sealedSpeeds(server)[0]).toMatch(/^23/);
});
