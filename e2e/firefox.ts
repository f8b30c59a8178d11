import puppeteer from 'puppeteer-core';
import { FIREFOX, findBrowser } from '../scripts/browser.mjs';
import { test as base } from './server';

/**
 * The Firefox that people have, through Puppeteer. Playwright drives only its own patched build, or asks for
 * WebDriver BiDi commands that Firefox ESR lacks.
 */
export const test = base.extend({
  firefox: async ({ headless }, use, info) => {
    const firefox = await puppeteer.launch({
      browser: 'firefox',
      executablePath: await findBrowser(FIREFOX),
      headless,
      defaultViewport: { width: 1280, height: 720 },
      extraPrefsFirefox: {
        'network.dns.localDomains': 'table.test',
        'ui.prefersReducedMotion': 1,
        'webgl.force-enabled': true,
      },
    });
    await use(firefox);
    const shown = (await firefox.pages()).filter((page) => page.url().startsWith('http'));
    for (const [index, page] of shown.entries())
      await page.screenshot({ path: info.outputPath(`window-${index}.png`) });
    await firefox.close();
  },
});
