import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from 'playwright';
import { CHROMIUM, findOrGetBrowser } from '../scripts/browser.mjs';
import { ROOT, run } from '../scripts/tools.mjs';

const port = process.env.HOLOTABLE_TEST_PORT ?? '4634';

/** Builds the app, and serves it on loopback alone. */
export async function serve() {
  run('npm run --silent build -- --logLevel warn');
  const options = ['--no-open', '--no-data', '--port', port, '--phones-host', '127.0.0.1', '--phones-port', '0'];
  const server = spawn(process.execPath, ['scripts/holotable.mjs', 'serve', ...options], { cwd: ROOT });
  await once(server.stdout, 'data');
  return server;
}

export const launch = async (...args) =>
  chromium.launch({
    executablePath: await findOrGetBrowser(CHROMIUM),
    args: ['--disable-background-networking', ...args],
  });

export async function newPage(browser) {
  const page = await browser.newPage({
    baseURL: `http://127.0.0.1:${port}/`,
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  page.on('pageerror', (error) => console.error(error.message));
  return page;
}

/** Gives each seat's link. */
export async function invitePhones(page) {
  await page.getByRole('button', { name: 'Invite phones' }).click();
  const codes = page.locator('a[data-seat]');
  await codes.first().waitFor();
  const links = await codes.evaluateAll((all) => all.map(({ href }) => href));
  await page.keyboard.press('Escape');
  return links;
}
