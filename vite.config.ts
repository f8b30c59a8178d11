import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { builtData } from './scripts/built-plugin.ts';
import { chunks } from './scripts/chunks-plugin.ts';
import { offline } from './scripts/offline-plugin.ts';
import { parsedYaml } from './scripts/yaml-plugin.ts';

const app = { outDir: '../../dist/app', emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 700 };
const commandLine = { outDir: 'dist/cli', rolldownOptions: { input: 'src/cli/main.ts' } };

export default defineConfig(({ isSsrBuild, mode }) => ({
  root: isSsrBuild || mode === 'test' ? '.' : 'src/app',
  // Relative addresses let the built app live under any sub-path.
  base: './',
  publicDir: false,
  plugins: [react(), parsedYaml(), builtData(), chunks(), offline()],
  worker: { format: 'es', plugins: () => [parsedYaml()] },
  build: isSsrBuild ? commandLine : app,
  // Generous, since a slow machine is no failure; speed belongs in benchmarks.
  test: { include: ['tests/**/*.test.ts'], isolate: false, maxWorkers: 2, testTimeout: 600_000, hookTimeout: 120_000 },
}));
