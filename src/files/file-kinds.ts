import { LIBRARY_FORMAT, SAVE_FORMAT } from './formats';

export type FileKind = 'save' | 'library' | 'scenario' | 'units';

const SNIFFED = 4000;

/** By its content, since names are often wrong. The reader of that kind says what is amiss. */
export function kindOf(text: string, name: string): FileKind {
  const start = text.slice(0, SNIFFED);
  if (start.includes(`"${LIBRARY_FORMAT}"`)) return 'library';
  if (start.includes(`"${SAVE_FORMAT}"`)) return 'save';
  if (/(^|[{,])[ \t"']*(ruleset|turnLimit|sides)["' ]*:/im.test(text.slice(0, 100 * SNIFFED))) return 'scenario';
  if (/^\s*\{/.test(start)) return 'save';
  return /\.ya?ml$/i.test(name) && !/^- /m.test(start) ? 'scenario' : 'units';
}
