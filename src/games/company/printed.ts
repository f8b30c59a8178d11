import { type PrintedForms, pairIn, traitLine, wordsFor } from '#kit/printed-forms';
import { ARMOUR_IN_COVER } from '#rules/company/combat/terms';
import { rankSchema } from '#rules/company/design';
import { PSYCHIC_GRADES } from './words';

const GRADES = Object.fromEntries(PSYCHIC_GRADES.map((grade, index) => [grade, index + 1]));

function trait(text: string) {
  const [, carries] = /^carries (\d+)$/.exec(text) ?? [];
  if (carries) return { carries: Number(carries) };
  if (text === 'hover') return { hover: true };
  if (rankSchema.safeParse(text).success) return { rank: text };
  if (PSYCHIC_GRADES.includes(text)) return { psychic: GRADES[text] };
  // The author's army lists say "heavy weapon" where the rules say ordnance.
  if (/^heavy weapons?$/.test(text)) return { weapons: 'ordnance' };
  return / weapons?$/.test(text) ? { weapons: text.replace(/ weapons?$/, '') } : undefined;
}

export const printed: PrintedForms = {
  kind: { read: wordsFor({ troops: 'troop', infantry: 'troop' }) },
  move: { headings: ['speed'], example: 'swift', read: wordsFor({ normal: 1, swift: 2, fast: 3 }) },
  armour: {
    headings: ['armor'],
    example: '8/10',
    read(text) {
      const [armour, inCover] = pairIn(text) ?? [];
      if (armour === undefined) return undefined;
      const byTheRules = Math.max(armour, ARMOUR_IN_COVER);
      return inCover === byTheRules
        ? { fields: { armour } }
        : { complaint: `is not what cover gives; write ${armour}/${byTheRules}, or ${armour}` };
    },
  },
  weapons: { headings: ['traits'], example: 'heavy weapon, hover', read: traitLine(trait) },
  psychic: { read: wordsFor({ ...GRADES, lesser: 1, master: 3 }) },
};
