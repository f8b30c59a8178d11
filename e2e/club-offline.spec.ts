import { once } from 'node:events';
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import serveStatic from 'serve-static';
import { expect, test } from './table';

test.use({ serviceWorkers: 'allow' });

test('under a sub-path, an update waits for the game, and after one visit no server is needed', async ({
  page,
  table,
}) => {
  const root = await mkdtemp(join(tmpdir(), 'holotable-'));
  await cp(new URL('../dist/app', import.meta.url), join(root, 'club'), { recursive: true });
  const server = createServer((request, response) =>
    serveStatic(root)(request, response, () => response.writeHead(404).end()),
  ).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const home = `http://127.0.0.1:${server.address().port}/club/`;
  try {
    await page.goto(home);
    await expect(page.getByRole('status')).toHaveText('Ready to play with no network.');
    const { errors } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
    expect(errors).toEqual([]);
    await page.goto(`${home}?scenario=fc-duel&seed=1`);
    await table.ready();
    await table.goOn();

    const worker = join(root, 'club/service-worker.js');
    await writeFile(worker, (await readFile(worker, 'utf8')).replace(/BUILD = '\w+'/, "BUILD = 'next'"));
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await page.waitForFunction(() => navigator.serviceWorker.ready.then(({ waiting }) => waiting));
    await expect(table.orders).toBeVisible();
    expect(await table.inputs()).toBe(1);
  } finally {
    server.closeAllConnections();
    server.close();
    await rm(root, { recursive: true });
  }

  await page.goto(`${home}?scenario=company-objectives&seed=1`);
  await table.ready();
  await expect(table.orders).toBeVisible();
});
