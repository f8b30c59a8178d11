import { findOrGetBrowser, HEADLESS_CHROMIUM } from './browser.mjs';
import { installWhatIsMissing, run, runTogether } from './tools.mjs';

installWhatIsMissing();
await runTogether(['lint', 'types', 'imports', 'build'].map((script) => `npm run --silent ${script}`));
run('npx vitest run');
run('npx playwright test -c e2e --grep-invert @soak', { HOLOTABLE_BROWSER: await findOrGetBrowser(HEADLESS_CHROMIUM) });
