#!/usr/bin/env node
import { existsSync } from 'node:fs';

const main = new URL('../dist/cli/main.js', import.meta.url);

// Libraries otherwise run their slower, self-checking builds.
process.env.NODE_ENV ??= 'production';

if (existsSync(main)) {
  await import(main);
} else {
  console.error('holotable: this copy has not been built. Run "npm run build" in its folder.');
  process.exitCode = 1;
}
