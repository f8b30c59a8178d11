import { exec, execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { isInRange } from './node-version.mjs';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Through a shell, which Windows needs to find npm. */
export function succeeds(command, env = {}) {
  return spawnSync(command, { cwd: ROOT, shell: true, stdio: 'inherit', env: { ...process.env, ...env } }).status === 0;
}

export function run(command, env) {
  console.log(`\n> ${command}`);
  if (succeeds(command, env)) return;
  console.error(`Failed: ${command}`);
  process.exit(1);
}

/** What the built command line answers, as JSON. */
export function holotable(...args) {
  return JSON.parse(execFileSync(process.execPath, ['scripts/holotable.mjs', ...args, '--json'], { cwd: ROOT }));
}

/** For commands that each use one core. Their output is shown as each one ends. */
export async function runTogether(commands) {
  const ending = (command) =>
    new Promise((ended) => {
      exec(command, { cwd: ROOT, maxBuffer: 2 ** 26 }, (error, output, complaints) => {
        console.log(`\n> ${command}\n${output}${complaints}`);
        ended(error ? [command] : []);
      });
    });
  const failed = (await Promise.all(commands.map(ending))).flat();
  if (failed.length === 0) return;
  console.error(`Failed: ${failed.join(', ')}`);
  process.exit(1);
}

/** On any other Node, npm leaves out the tools' native parts without a word, and the build fails obscurely. */
function requireSupportedNode() {
  const { engines } = JSON.parse(readFileSync(`${ROOT}package.json`, 'utf8'));
  if (isInRange(process.versions.node, engines.node)) return;
  console.error(`Holotable needs Node ${engines.node}, and this is Node ${process.versions.node}.`);
  console.error('Install the current LTS release from https://nodejs.org, and run this again.');
  process.exit(1);
}

/** Installs the packages unless they are there already, from this very lockfile and for this very Node. */
export function installWhatIsMissing() {
  requireSupportedNode();
  const stamp = `${ROOT}node_modules/.holotable-lock`;
  const wanted = createHash('sha256')
    .update(readFileSync(`${ROOT}package-lock.json`))
    .update(`${process.version} ${process.platform} ${process.arch}`)
    .digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  run('npm ci --ignore-scripts --include=dev');
  writeFileSync(stamp, wanted);
}
