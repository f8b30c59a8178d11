import { catalogueOf } from '#engine/catalogue';
import { FROM_THE_BASE_GAME } from './base';
import { CARD_RULES } from './cards';
import { HOUSE_RULES } from './house';
import { FROM_THE_SOURCE } from './source';

export type FcRuleId =
  keyof typeof FROM_THE_SOURCE | keyof typeof CARD_RULES | keyof typeof FROM_THE_BASE_GAME | keyof typeof HOUSE_RULES;

export const CATALOGUE = catalogueOf({
  source: { ...FROM_THE_SOURCE, ...CARD_RULES },
  base: FROM_THE_BASE_GAME,
  house: HOUSE_RULES,
});
