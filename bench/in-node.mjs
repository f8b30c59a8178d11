import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Builds a benchmark's `main.ts` as the command line is built, and runs it. */
export async function runInNode(name) {
  const outDir = here(`../node_modules/.cache/bench-${name}`);
  await build({
    configFile: here('../vite.config.ts'),
    logLevel: 'warn',
    build: { ssr: true, outDir, emptyOutDir: true, rolldownOptions: { input: here(`${name}/main.ts`) } },
  });
  execFileSync(process.execPath, [`${outDir}/main.js`, ...process.argv.slice(2)], {
    stdio: 'inherit',
    env: { ...process.env, NODE_ENV: 'production' },
  });
}
