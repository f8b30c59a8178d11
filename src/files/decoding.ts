import { LIMITS, sizeText } from './limits';
import { BadFile } from './problems';

const SNIFFED_BYTES = 200;
/** Windows-1252's characters from 0x80 to 0x9F, which some versions of Node decode as Latin-1's controls. */
const WINDOWS_SIGNS = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

/** By its byte order mark, or else by where the zero bytes of plain letters lie. */
function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, SNIFFED_BYTES);
  const isZeroAt = (parity: number) =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length > start.length / 4;
  if (isZeroAt(1)) return 'utf-16le';
  return isZeroAt(0) ? 'utf-16be' : undefined;
}

function decoded(bytes: Uint8Array): string {
  try {
    return new TextDecoder(utf16Order(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    const text = new TextDecoder('windows-1252').decode(bytes);
    return text.replace(/[\u0080-\u009f]/g, (control) => WINDOWS_SIGNS.charAt(control.charCodeAt(0) - 0x80));
  }
}

export function refuseLargerThan(most: number, size: number, source: string): void {
  if (size > most)
    throw new BadFile(source, [{ message: `it is ${sizeText(size)}, and the limit is ${sizeText(most)}` }]);
}

/** A file's text, however an editor or a spreadsheet saved it. Throws `BadFile`. */
export function textOfBytes(bytes: Uint8Array, source: string): string {
  refuseLargerThan(LIMITS.saveBytes, bytes.length, source);
  const text = decoded(bytes);
  if (text.startsWith('PK\u0003\u0004'))
    throw new BadFile(source, [{ message: 'it is a workbook or an archive; save the sheet as CSV' }]);
  if (text.includes('\u0000')) throw new BadFile(source, [{ message: 'it is not a text file' }]);
  return text;
}

/** Without what tools leave round text: byte order and end-of-file marks, and a chat's code fence. */
export function withPlainLines(text: string): string {
  return text
    .replace(/^\ufeff+/, '')
    .replace(/\r+\n?/g, '\n')
    .replaceAll('\u001a', '')
    .replace(/^```\w*$/gm, '')
    .normalize('NFC');
}
