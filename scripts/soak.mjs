import { execFileSync } from 'node:child_process';
import { findOrGetBrowser } from './browser.mjs';
import { installWhatIsMissing, ROOT, run } from './tools.mjs';

const GAMES = 50;

installWhatIsMissing();
run('npm run --silent build');

const shipped = JSON.parse(
  execFileSync(process.execPath, ['scripts/holotable.mjs', 'scenarios', '--json'], { cwd: ROOT }),
);
for (const { id } of shipped) run(`node scripts/holotable.mjs simulate ${id} --games ${GAMES} --audit`);
run('npx playwright test -c e2e --grep @soak', { HOLOTABLE_BROWSER: await findOrGetBrowser() });
