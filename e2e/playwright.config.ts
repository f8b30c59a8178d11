import { defineConfig } from '@playwright/test';
import { findBrowser, HEADLESS_CHROMIUM } from '../scripts/browser.mjs';

const port = Number(process.env.HOLOTABLE_TEST_PORT ?? 4633);
const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-sync'];
/** Phones open the table at this name, since an address on a club's network is not a secure context and loopback is. */
const CLUB_NETWORK = '--host-resolver-rules=MAP table.test 127.0.0.1';
const executablePath = await findBrowser(HEADLESS_CHROMIUM);
const launch = (...args) => ({ launchOptions: { executablePath, args: [...QUIET, CLUB_NETWORK, ...args] } });

export default defineConfig({
  outputDir: '../test-results',
  fullyParallel: true,
  // One more than two cores, since a test often waits out the guard against double presses.
  workers: 3,
  forbidOnly: true,
  reporter: 'list',
  // Generous, since a slow machine is no failure.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    viewport: { width: 1280, height: 720 },
    // Animations are then instant. A test about them asks for motion.
    reducedMotion: 'reduce',
    // Storing the whole app for offline use would slow every test; the one about it allows it.
    serviceWorkers: 'block',
    actionTimeout: 30_000,
  },
  // Without a GPU the canvas renderer is several times faster, so only tests tagged @webgl use WebGL.
  projects: [
    { name: 'canvas', grepInvert: /@webgl/, use: launch('--disable-3d-apis') },
    { name: 'webgl', grep: /@webgl/, use: launch() },
  ],
  // A shared data folder would give each test the others' games. Those about it start servers of their own.
  webServer: {
    command: `node ../scripts/holotable.mjs serve --no-open --no-data --phones-host 127.0.0.1 --phones-port 0 --port ${port}`,
    port,
  },
});
