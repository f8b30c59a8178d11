import { type PrintedField, type PrintedForms, within, wordsFor } from '#kit/printed-forms';
import { OFFICERS } from '#rules/mneme/design';

const inTons = within(/^([\d.,' ]+?) ?d?t(?:ons?)?$/i);
const asDm = within(/^DM ?([-+−–]?\d)$/i);

const officer: PrintedField = {
  read: (text, role) => (/^automat(ed|ic)$/i.test(text) ? { fields: { automated: [role] } } : asDm(text, role)),
};

const PARTS = ['armour', 'sensor', 'drive', 'jump', 'plant', 'fuel', 'bridge', 'hold'];

export const printed: PrintedForms = {
  ...Object.fromEntries(PARTS.map((part) => [`${part}Tons`, { read: inTons }])),
  ...Object.fromEntries(OFFICERS.map((role) => [role, officer])),
  tons: { example: '300 tons', read: inTons },
  thrust: { example: '4G', read: within(/^(\d)[ -]?G$/i) },
  armour: { headings: ['armor'] },
  sensors: { example: 'DM+1', read: asDm },
  missileer: { ...officer, headings: ['missile gunner'] },
  missileKind: { read: within(/^(\w+) missiles?$/i) },
  'mounts.weapon': { example: 'beam lasers', read: within(/^(.+)s$/i) },
  'mounts.barrels': { example: 'triple', read: wordsFor({ single: 1, double: 2, triple: 3 }) },
  'mounts.tons': { read: inTons },
};
