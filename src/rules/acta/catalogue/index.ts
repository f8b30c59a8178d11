import { catalogueOf } from '#engine/catalogue';
import { FROM_THE_BASE_GAME } from './base';
import { HOUSE_RULES } from './house';
import { FROM_THE_RULINGS } from './source';

export type ActaRuleId = keyof typeof FROM_THE_RULINGS | keyof typeof FROM_THE_BASE_GAME | keyof typeof HOUSE_RULES;

export const CATALOGUE = catalogueOf({ source: FROM_THE_RULINGS, base: FROM_THE_BASE_GAME, house: HOUSE_RULES });
