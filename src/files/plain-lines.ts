import { withoutTerminalCodes } from '#support/words';

/** Without what tools leave round text: byte order and end-of-file marks, a terminal's colours and a chat's code fence. */
export function withPlainLines(text: string): string {
  return withoutTerminalCodes(text)
    .replace(/^\ufeff+/, '')
    .replace(/\r+\n?/g, '\n')
    .replaceAll('\u001a', '')
    .replace(/^```\w*$/gm, '')
    .normalize('NFC');
}
