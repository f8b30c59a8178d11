import { once } from 'node:events';
import { createServer } from 'node:http';
import serveStatic from 'serve-static';
import { test } from './phones';
import { openProjector } from './projector';
import { expect } from './table';

const NAME = '<img src=x><b>Ada</b>';

test('two phones plot at once, and keep a half-made order through every kind of break', async ({
  page,
  table,
  server,
  invitePhones,
}) => {
  await page.goto('?setup=fc-duel');
  await page.getByLabel('Name for Concord').fill(NAME);
  await page.getByRole('button', { name: 'Begin' }).click();
  await table.ready();
  const [concord, talon] = await invitePhones();
  const calling = concord.page.getByText('Calling the table…');

  await test.step('a name stays text', async () => {
    for (const screen of [page, concord.page, talon.page]) {
      await expect(screen.getByRole('log', { includeHidden: true })).toContainText(
        `A phone takes the seat of ${NAME}.`,
      );
      await expect(screen.locator('img[src=x], b:text-is("Ada")')).toHaveCount(0);
    }
  });

  await test.step('the data folder is not on the phones’ port', async () => {
    const statusOn = (screen) => screen.evaluate(async () => (await fetch('/data/')).status);
    expect([await statusOn(page), await statusOn(concord.page)]).toEqual([200, 404]);
  });

  await concord.choice('Speed', '7').tap();
  await talon.choice('Speed', '9').tap();
  await talon.page.locator('[data-decision] .primary').tap();
  await expect(talon.page.getByRole('region', { name: 'Playing on' })).toContainText(NAME);

  await test.step('each forecast has its own speed, sealed or not, and the other’s last', async () => {
    for (const [{ page: phone }, range] of [
      [concord, 35 - 7 - 16],
      [talon, 35 - 9 - 16],
    ]) {
      await phone.getByRole('button', { name: 'Impulse 32' }).tap();
      await expect(phone.getByRole('region', { name: 'Forecast' })).toContainText(`range ${range}`);
      await phone.getByRole('button', { name: /^Close the forecast/ }).tap();
    }
  });

  const breaks = {
    'a reload of the phone': () => concord.page.reload(),
    'a dropped socket': () => Promise.all([calling.waitFor(), concord.dropSocket()]),
    'a reload of the laptop’s tab': () => Promise.all([calling.waitFor(), page.reload()]),
    'a restart of the server': async () => {
      await server.stop();
      await calling.waitFor();
      await server.start();
    },
  };
  for (const [name, interrupt] of Object.entries(breaks)) {
    await test.step(name, async () => {
      await interrupt();
      await expect(calling).toBeHidden();
      await expect(concord.choice('Speed', '7')).toBeChecked();
    });
  }
  await concord.page.locator('[data-decision] .primary').tap();
  await expect(table.log).toContainText(/Meridian.* speed 7/);
  await expect(table.log).toContainText(/Shrike.* speed 9/);
});

test('the projector says who is to decide as phones join, and a dead phone’s seat is played at the laptop', async ({
  page,
  table,
  invitePhones,
}) => {
  await table.open({ scenario: 'fc-duel', hands: 'open' });
  const projector = await openProjector(page);
  const [, talon] = await invitePhones();
  await expect(projector.getByRole('log')).toContainText('A phone takes the seat');
  await expect(projector.getByRole('status')).toContainText('Talon to decide');
  await talon.page.close();
  await page.getByRole('button', { name: 'Talon’s phone is away: play here' }).click();
  await expect(table.orders).toContainText('How fast does Shrike go?');
});

test('the laptop takes a seat back, by its curtain', async ({ page, table, invitePhones }) => {
  await table.open({ scenario: 'fc-duel' });
  const [concord, talon] = await invitePhones();
  await expect(table.curtain).toBeHidden();
  await page.getByRole('button', { name: 'Invite phones' }).click();
  await page.getByRole('button', { name: 'Take back Talon' }).click();
  await page.keyboard.press('Escape');

  await expect(talon.page.getByRole('alert')).toHaveText('This link has been withdrawn. Ask for a new code.');
  await expect(table.curtain).toContainText('Secret orders for Talon');
  await expect(table.orders).toBeHidden();
  expect(await table.goOn()).toEqual({ kind: 'plot', seat: 'talon' });
  await expect(table.log).toContainText('The laptop takes back the seat of Talon.');
  expect(await concord.waitingFor()).toEqual({ kind: 'plot', seat: 'concord' });
});

test('on a static host, the button says what phones need', async ({ page, table }) => {
  const serveFile = serveStatic('dist/app');
  const host = createServer((request, response) => serveFile(request, response, () => response.writeHead(404).end()));
  await once(host.listen(0, '127.0.0.1'), 'listening');
  try {
    await page.goto(`http://table.test:${host.address().port}/?scenario=company-objectives`);
    await table.ready();
    await page.getByRole('button', { name: 'Invite phones' }).click();
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Run “npm start” or “holotable serve”');
  } finally {
    host.close().closeAllConnections();
  }
});
