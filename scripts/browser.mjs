import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { succeeds } from './tools.mjs';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];

function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** By setting, on PATH, or Playwright's own. */
export async function findBrowser() {
  const setting = process.env.HOLOTABLE_BROWSER;
  if (setting && !existsSync(setting)) throw new Error(`HOLOTABLE_BROWSER names ${setting}, which does not exist.`);
  const { chromium } = await import('playwright');
  return setting ?? onPath(NAMES) ?? [chromium.executablePath()].find(existsSync);
}

/** Debian's package comes first for root, since it brings the system libraries that a download lacks. */
export async function findOrGetBrowser() {
  const mayUseApt = process.getuid?.() === 0 && onPath(['apt-get']);
  const ways = [
    ...(mayUseApt ? ['apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium'] : []),
    'npx playwright install chromium',
  ];
  let browser = await findBrowser();
  for (const way of ways) {
    if (!browser && succeeds(way)) browser = await findBrowser();
  }
  if (browser) return browser;
  console.error('The tests need a browser. Install Chromium or Chrome, or set HOLOTABLE_BROWSER to its path.');
  process.exit(1);
}
