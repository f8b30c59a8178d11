import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { refuseLargerThan, textOfBytes } from '#files/decoding';
import { LIMITS } from '#files/limits';
import { BadFile } from '#files/problems';
import { findShipped, SHIPPED_SCENARIOS } from '#files/shipped-scenarios';
import { messageOf } from '#support/words';

/** The built command line is two folders below the root of the package, as is this file. */
export function inPackage(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

async function textOfPath(path: string): Promise<string> {
  const stats = await stat(path);
  refuseLargerThan(LIMITS.saveBytes, stats.size, path);
  // The end stops a device or a pipe, which has no size, from being read for ever.
  return textOfBytes(await buffer(createReadStream(path, { end: LIMITS.saveBytes })), path);
}

/** The text of a shipped scenario, or else of a file. */
export async function textOf(idOrPath: string): Promise<string> {
  try {
    return findShipped(idOrPath)?.text ?? (await textOfPath(idOrPath));
  } catch (error) {
    if (error instanceof BadFile) throw error;
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT')
      throw new Error(`Cannot read ${idOrPath}: ${messageOf(error)}`);
    const shipped = SHIPPED_SCENARIOS.map(({ id }) => id).join(', ');
    throw new Error(`"${idOrPath}" is neither a file nor a shipped scenario (${shipped}).`);
  }
}
