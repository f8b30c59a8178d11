import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const PARTS = ['engine', 'page', 'map', 'phones', 'workshop', 'admiral'];
const [part, ...rest] = process.argv.slice(2);
if (part && !PARTS.includes(part)) {
  console.error(`There is no benchmark "${part}". Choose from: ${PARTS.join(', ')}.`);
  process.exit(1);
}
for (const name of part ? [part] : PARTS) {
  execFileSync(process.execPath, [fileURLToPath(new URL(`${name}.mjs`, import.meta.url)), ...rest], {
    stdio: 'inherit',
  });
}
