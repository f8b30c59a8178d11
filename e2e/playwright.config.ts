import { defineConfig } from '@playwright/test';
import { findBrowser } from '../scripts/browser.mjs';

const port = Number(process.env.HOLOTABLE_TEST_PORT ?? 4633);
const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-sync'];

export default defineConfig({
  outputDir: '../test-results',
  fullyParallel: true,
  workers: 2,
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
    actionTimeout: 30_000,
    launchOptions: { executablePath: await findBrowser(), args: QUIET },
  },
  webServer: { command: `node ../scripts/holotable.mjs serve --no-open --port ${port}`, port },
});
