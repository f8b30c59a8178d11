import { findOrGetBrowser } from './browser.mjs';
import { installWhatIsMissing, run } from './tools.mjs';

installWhatIsMissing();
for (const script of ['lint', 'types', 'imports', 'build']) run(`npm run --silent ${script}`);
run('npx vitest run');
run('npx playwright test -c e2e --grep-invert @soak', { HOLOTABLE_BROWSER: await findOrGetBrowser() });
