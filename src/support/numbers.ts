import { quoted } from './words';

export type Reading = { value: number } | { complaint: string };

const FRACTION = /^([-+]?)(?:(\d+)[ -])?(\d+) ?\/ ?([1-9]\d*)$/;
const DECIMAL = /^[-+]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?$/i;
const SPACED_THOUSANDS = /^\d{1,3}([ '’]\d{3})+$/;
const MAYBE_THOUSANDS = /^[1-9]\d{0,2}[.,]\d{3}$/;
const DATE = /^(\d{1,2}[-. ]\p{L}{3,}|\p{L}{3}-\d{1,2}|\d{1,4}[-./]\d{1,2}[-./]\d{2,4})/u;

/** A number as people type it: `0.5`, `0,5`, `1/2`, `½`, `1 1/2` or `2 000`. */
export function readNumber(typed: string, isWhole: boolean): Reading {
  // The space keeps 1½ from becoming 11/2.
  const text = typed
    .replace(/(\d)([¼-¾⅐-⅞])/, '$1 $2')
    .normalize('NFKC')
    .replace('⁄', '/')
    .replace(/^[−–]/, '-');
  const [, sign, whole = 0, above, below] = FRACTION.exec(text) ?? [];
  // In a whole-number field it is a pair of figures, as a ship's card prints damage 18, crippled at 6.
  if (below && isWhole) return { complaint: `${quoted(typed)} is not one whole number; write one such as 4` };
  if (below) return { value: (sign === '-' ? -1 : 1) * (Number(whole) + Number(above) / Number(below)) };
  if (SPACED_THOUSANDS.test(text)) return { value: Number(text.replace(/\D/g, '')) };
  if (isWhole && MAYBE_THOUSANDS.test(text)) {
    const [large, small] = [text.replace(/\D/, ''), Number(text.replace(',', '.'))];
    return { complaint: `${quoted(typed)} could be ${large} or ${small}; write it without the separator` };
  }
  if (DECIMAL.test(text)) return { value: Number(text.replace(',', '.')) };
  if (DATE.test(text))
    return {
      complaint: `${quoted(typed)} is a date, as a spreadsheet makes of 1/2 or 5-6; use the template, or make the cell text and type it again`,
    };
  return { complaint: `${quoted(typed)} is not a number; write one such as ${isWhole ? '4' : '4, 0.5 or 2/3'}` };
}
