import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { kindOf } from './file-kinds';
import { LIMITS } from './limits';
import { BadFile, refuseLargerThan } from './problems';
import type { Sheet } from './sheet-rows';

/** A file's text, or a workbook's sheets. */
export type Content = string | Sheet[];

/** Its bytes could stand for other letters in each language, so only its owner can say which. */
export class NotUnicode extends BadFile {
  constructor(
    source: string,
    readonly bytes: Uint8Array,
    line: number,
  ) {
    super(source, [{ line, message: 'it is not Unicode text, so its letters could be those of several languages' }]);
  }
}

const ZIP_MARK = [0x50, 0x4b, 0x03, 0x04];
const UNREADABLE = '\ufffd';

/** A byte order mark overrules `encoding`. With neither, it is UTF-8. */
export const decoded = (bytes: Uint8Array, encoding?: string): string => legacyHookDecode(bytes, encoding);

/** Throws `BadFile`. */
export async function contentOfBytes(bytes: Uint8Array, source: string, encoding?: string): Promise<Content> {
  refuseLargerThan(LIMITS.saveBytes, bytes.length, source);
  if (ZIP_MARK.every((byte, index) => bytes[index] === byte))
    return (await import('./workbook-reading')).readWorkbook(bytes, source);
  const text = decoded(bytes, encoding);
  if (text.includes('\u0000'))
    throw new BadFile(source, [
      { message: 'it is not text, or is UTF-16 without a byte order mark; save it as UTF-8 or .xlsx' },
    ]);
  const unreadable = text.indexOf(UNREADABLE);
  // Saves and libraries are always written as UTF-8.
  if (!encoding && unreadable >= 0 && ['scenario', 'units'].includes(kindOf(text, source)))
    throw new NotUnicode(source, bytes, text.slice(0, unreadable).split('\n').length);
  return text;
}
