import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { InvalidArgumentError } from 'commander';
import { type Content, contentOfBytes, NotUnicode } from '#files/decoding';
import { LIMITS } from '#files/limits';
import { BadFile, refuseLargerThan } from '#files/problems';
import { type LoadedScenario, readScenario } from '#files/scenario-file';
import { findShipped, SHIPPED_SCENARIOS } from '#files/shipped-scenarios';
import { readUnitList } from '#files/unit-file';
import { messageOf } from '#support/words';

/** The built command line is two folders below the root of the package, as is this file. */
export function inPackage(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

async function contentOfPath(path: string, encoding: string | undefined): Promise<Content> {
  const stats = await stat(path);
  refuseLargerThan(LIMITS.saveBytes, stats.size, path);
  // The end stops a device or a pipe, which has no size, from being read for ever.
  return contentOfBytes(await buffer(createReadStream(path, { end: LIMITS.saveBytes })), path, encoding);
}

const GIVE_ENCODING =
  'Give --encoding, such as windows-1252 for Western European or windows-1251 for Cyrillic, or save it as UTF-8.';

/** What a shipped scenario holds, or else a file. */
async function contentOf(idOrPath: string, encoding?: string, remedy = GIVE_ENCODING): Promise<Content> {
  try {
    return findShipped(idOrPath)?.text ?? (await contentOfPath(idOrPath, encoding));
  } catch (error) {
    if (error instanceof NotUnicode) throw new Error(`${error.message}\n${remedy}`);
    if (error instanceof BadFile) throw error;
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT')
      throw new Error(`Cannot read ${idOrPath}: ${messageOf(error)}`);
    const shipped = SHIPPED_SCENARIOS.map(({ id }) => id).join(', ');
    throw new Error(`"${idOrPath}" is neither a file nor a shipped scenario (${shipped}).`);
  }
}

export interface ReadingOptions {
  encoding?: string;
  units?: string;
}

function parseEncoding(label: string): string {
  if (normalizeEncoding(label)) return label;
  throw new InvalidArgumentError('Expected the name of an encoding, such as windows-1252 or shift_jis.');
}

export const ENCODING_FLAG = [
  '--encoding <LABEL>',
  'of a text file that is not Unicode, such as windows-1251; with --units, of that list',
  parseEncoding,
] as const;

export const UNITS_FLAG = ['--units <FILE>', 'add a unit list’s designs to the scenario’s'] as const;

/** Of the file that a command is given. Two files may differ, so with a unit list the encoding is that list's alone. */
export function contentGiven(idOrPath: string, { encoding, units }: ReadingOptions): Promise<Content> {
  return units
    ? contentOf(idOrPath, undefined, 'With --units, save the scenario as UTF-8.')
    : contentOf(idOrPath, encoding);
}

/** The text of a scenario or a save. */
export async function textOf(idOrPath: string, options: ReadingOptions = {}): Promise<string> {
  const content = await contentGiven(idOrPath, options);
  if (typeof content === 'string') return content;
  throw new Error(`${idOrPath} is a workbook, which can hold only a unit list. Give it with --units.`);
}

export function scenarioOf(text: string, source: string, { encoding, units }: ReadingOptions): Promise<LoadedScenario> {
  return readScenario(text, source, async (only) =>
    units ? (await readUnitList(await contentOf(units, encoding), units, { only })).written : [],
  );
}
