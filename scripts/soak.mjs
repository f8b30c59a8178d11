import { FIREFOX, findOrGetBrowser, HEADLESS_CHROMIUM } from './browser.mjs';
import { holotable, installWhatIsMissing, run } from './tools.mjs';

const GAMES = 50;

installWhatIsMissing();
run('npm run --silent build');

for (const { id } of holotable('scenarios')) run(`node scripts/holotable.mjs simulate ${id} --games ${GAMES} --audit`);
run('npx playwright test -c e2e --grep @soak', {
  HOLOTABLE_BROWSER: await findOrGetBrowser(HEADLESS_CHROMIUM),
  HOLOTABLE_FIREFOX: await findOrGetBrowser(FIREFOX),
});
