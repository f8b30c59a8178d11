import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { messageOf } from '../engine/words';
import { findShipped, SHIPPED_SCENARIOS } from '../files/shipped-scenarios';

/** The built command line is two folders below the root of the package, as is this file. */
export function inPackage(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

/** The text of a shipped scenario, or else of a file. */
export async function textOf(idOrPath: string): Promise<string> {
  try {
    return findShipped(idOrPath)?.text ?? (await readFile(idOrPath, 'utf8'));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT')
      throw new Error(`Cannot read ${idOrPath}: ${messageOf(error)}`);
    const shipped = SHIPPED_SCENARIOS.map(({ id }) => id).join(', ');
    throw new Error(`"${idOrPath}" is neither a file nor a shipped scenario (${shipped}).`);
  }
}
