import { type PrintedForms, wordsFor } from '#kit/printed-forms';
import { WEAPON_TYPES } from '#rules/flashpoint/design';
import { WEAPON_NAMES } from './words';

export const printed: PrintedForms = {
  kind: {
    read: wordsFor({
      'light capital ship': 'light',
      'heavy capital ship': 'heavy',
      starfighter: 'fighter',
      'auxiliary craft': 'auxiliary',
    }),
  },
  banks: {
    example: '2 × 15',
    read(text) {
      const [, banks, bank] = /^(\d+) ?[x×] ?(\d+)$/i.exec(text) ?? [];
      return bank ? { fields: { banks, bank } } : undefined;
    },
  },
  armor: { headings: ['armour'] },
  hull: { headings: ['durability'] },
  'weapons.type': {
    example: 'turbolasers',
    read: wordsFor(Object.fromEntries(WEAPON_TYPES.map((type) => [WEAPON_NAMES[type], type]))),
  },
};
