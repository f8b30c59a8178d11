import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { succeeds } from './tools.mjs';

export const CHROMIUM = {
  title: 'Chromium or Chrome',
  setting: 'HOLOTABLE_BROWSER',
  commands: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'],
  // Imported late, since the packages may only just have been installed.
  otherPlaces: async () => [(await import('playwright')).chromium.executablePath()],
  debianPackage: 'chromium',
  downloads: ['npx playwright install chromium'],
};

/** The same browser without its windows, whose toolbars would cost each test as much as loading the app. */
export const HEADLESS_CHROMIUM = {
  ...CHROMIUM,
  commands: ['chromium-headless-shell', ...CHROMIUM.commands],
  debianPackage: 'chromium-headless-shell',
};

export const FIREFOX = {
  title: 'Firefox',
  setting: 'HOLOTABLE_FIREFOX',
  commands: ['firefox-esr', 'firefox', 'firefox.exe'],
  otherPlaces: async () => [
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
  ],
  debianPackage: 'firefox-esr',
  // Playwright's download is a patched Firefox, and the test is of the one that people have.
  downloads: [],
};

function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** By setting, on PATH, or where its installer puts it. */
export async function findBrowser({ setting, commands, otherPlaces }) {
  const named = process.env[setting];
  if (named && !existsSync(named)) throw new Error(`${setting} names ${named}, which does not exist.`);
  return named ?? onPath(commands) ?? (await otherPlaces()).find(existsSync);
}

/** Debian's package comes first for root, since it brings the system libraries that a download lacks. */
export async function findOrGetBrowser(browser) {
  const mayUseApt = process.getuid?.() === 0 && onPath(['apt-get']);
  const apt = `apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${browser.debianPackage}`;
  let path = await findBrowser(browser);
  for (const way of [...(mayUseApt ? [apt] : []), ...browser.downloads]) {
    if (!path && succeeds(way)) path = await findBrowser(browser);
  }
  if (path) return path;
  console.error(`The tests need ${browser.title}. Install it, or set ${browser.setting} to its path.`);
  process.exit(1);
}
