import { dieScore, type PrintedForms, pairIn, plainWords, traitLine, within } from '#kit/printed-forms';
import { RATED_TRAITS, TRAIT_NAMES } from '#rules/acta/design';
import { idFrom } from '#support/ids';

function ratedTrait(text: string) {
  const [, name = '', rating] = /^(.+?)s? ?\+?(\d+)\+?$/.exec(text) ?? [];
  const trait = RATED_TRAITS.find((each) =>
    [each, TRAIT_NAMES[each]].some((known) => plainWords(known).replace(/s$/, '') === name),
  );
  return trait && { [trait]: Number(rating) };
}

export const printed: PrintedForms = {
  turn: { example: '4″', read: within(/^(\d+) ?(?:["″”“]|['’]{2}|in\.?|inch(?:es)?)$/i) },
  damage: {
    example: '18/6',
    read(text) {
      const [damage, threshold] = pairIn(text) ?? [];
      if (damage === undefined || threshold === undefined) return undefined;
      return threshold < damage
        ? { fields: { damage, threshold } }
        : { complaint: 'has its threshold first, or too high; write the full damage first, as in 18/6' };
    },
  },
  threshold: {
    headings: ['crippled', 'crippled at'],
    read: (text) =>
      /^[-–—]$/.test(text) ? { complaint: 'could mean never or a third; write 0, or leave it blank' } : undefined,
  },
  shuttles: { headings: ['craft'], read: within(/^(\d+) shuttles?$/i) },
  traits: { example: 'Agile, Labs 2, Stealth 4+', read: traitLine(ratedTrait) },
  stealth: { example: '4+', read: dieScore },
  tractors: { headings: ['tractor beam'] },
  transporters: { headings: ['transporter'] },
  'weapons.weapon': {
    example: 'Phaser-1',
    read: (text) => (/^[a-z][a-z\d -]*$/i.test(text) ? { fields: { weapon: idFrom(text) } } : undefined),
  },
  'weapons.dice': { headings: ['AD', 'attack dice'], read: within(/^(\d+) ?AD$/i) },
  'weapons.arcs': {
    headings: ['arc'],
    example: 'F/P/S',
    read: (text) => ({ fields: { arcs: text.replace(/ ?[/+,] ?/g, ' ') } }),
  },
};
