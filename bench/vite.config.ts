import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: here('.'),
  base: './',
  logLevel: 'warn',
  build: {
    outDir: here('../test-results/bench'),
    emptyOutDir: true,
    chunkSizeWarningLimit: 900,
    rolldownOptions: { input: [here('gallery.html')] },
  },
});
