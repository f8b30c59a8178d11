import { mkdirSync, readdirSync, readFileSync, rmSync, type Stats, statSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import writeFileAtomic from 'write-file-atomic';
import { DATA_FILE, type DataListing } from '#files/data-folder';
import { LIMITS, sizeText } from '#files/limits';
import { HttpError } from './http-error';
import { isFromOwnPage } from './own-page';

const versionOf = ({ ino, mtimeMs, size }: Stats) => `${ino}-${mtimeMs}-${size}`;

/** Games hold secrets, so other users of the computer are kept out. */
export const makeDataFolder = (folder: string): void => void mkdirSync(folder, { recursive: true, mode: 0o700 });

function listing(folder: string): DataListing {
  const files = readdirSync(folder).flatMap((name) => {
    const stats = DATA_FILE.test(name) && statSync(join(folder, name), { throwIfNoEntry: false });
    return stats ? [[name, { version: versionOf(stats), changedAt: Math.round(stats.mtimeMs) }]] : [];
  });
  return { folder, files: Object.fromEntries(files) };
}

/** Nothing is awaited between the check and the write, so of two pages that write at once one is refused. */
async function write(path: string, request: IncomingMessage): Promise<string> {
  const size = Number(request.headers['content-length']);
  if (!(size <= LIMITS.saveBytes)) throw new HttpError(413, `A file may be ${sizeText(LIMITS.saveBytes)} at most.`);
  const content = await buffer(request);
  const stats = statSync(path, { throwIfNoEntry: false });
  if ((stats && versionOf(stats)) !== request.headers['if-match']) {
    throw new HttpError(412, 'The file has changed since it was last read.');
  }
  writeFileAtomic.sync(path, content);
  return versionOf(statSync(path));
}

/** Answers a request for the folder's listing, or for one of its files. It knows nothing of what they hold. */
export async function answerForData(folder: string, name: string, request: IncomingMessage): Promise<string | Buffer> {
  if (!isFromOwnPage(request)) throw new HttpError(403, 'The data folder answers only the app, on this computer.');
  makeDataFolder(folder);
  if (name === '' && request.method === 'GET') return JSON.stringify(listing(folder));
  if (!DATA_FILE.test(name)) throw new HttpError(404, 'There is no such file.');

  const path = join(folder, name);
  if (request.method === 'PUT') return write(path, request);
  if (request.method === 'GET') return readFileSync(path);
  if (request.method !== 'DELETE') throw new HttpError(405, 'A file can be read, written or deleted.');
  rmSync(path, { force: true });
  return '';
}
