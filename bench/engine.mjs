import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const outDir = here('../node_modules/.cache/bench-engine');

await build({
  configFile: here('../vite.config.ts'),
  logLevel: 'warn',
  build: { ssr: true, outDir, emptyOutDir: true, rolldownOptions: { input: here('engine/main.ts') } },
});
execFileSync(process.execPath, [`${outDir}/main.js`, ...process.argv.slice(2)], {
  stdio: 'inherit',
  env: { ...process.env, NODE_ENV: 'production' },
});
