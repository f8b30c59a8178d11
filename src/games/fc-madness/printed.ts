import { dieScore, type PrintedForms } from '#kit/printed-forms';
import { SYSTEM_FACTS } from '#rules/fc-madness/systems';

/** Writes out the counts in such as `2 x Gnat, Hornet`. */
const fighterList = (text: string) => ({
  fields: {
    fighters: text.replace(/(?<![\w-])(\d{1,2})(?: ?[x×] ?| )([\w-]+)/gi, (_, count, type) => `${type} `.repeat(count)),
  },
});

export const printed: PrintedForms = {
  moveCost: { headings: ['movement cost'], example: '1/2' },
  breakdown: { example: '5-6', read: dieScore },
  shields: { example: '30 24 20 18 20 24' },
  fighters: { example: '2 x gnat, hornet', read: fighterList },
  armor: { headings: ['armour'] },
  'boxes.apr': { label: SYSTEM_FACTS.apr.name },
  'boxes.auxControl': { headings: [SYSTEM_FACTS.auxControl.name] },
  'boxes.excess': { label: SYSTEM_FACTS.excess.name, headings: ['excess damage'] },
  // It may come as a list, which is how `holotable units --json` prints it.
  'weapons.arc': { read: (arc) => ({ fields: { arc } }) },
};
