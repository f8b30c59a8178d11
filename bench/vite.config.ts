import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { parsedYaml } from '../scripts/yaml-plugin.ts';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: here('.'),
  base: './',
  plugins: [parsedYaml()],
  logLevel: 'warn',
  // An isolated page has a finer clock.
  preview: { headers: { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' } },
  build: {
    outDir: here('../test-results/bench'),
    emptyOutDir: true,
    chunkSizeWarningLimit: 900,
    rolldownOptions: { input: [here('gallery.html'), here('cost.html')] },
  },
});
