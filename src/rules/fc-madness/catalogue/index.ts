import { catalogueOf } from '#engine/catalogue';
import { MISSION_RULES, type MissionRuleId } from '#rules/shared/missions/contract';
import { FROM_THE_BASE_GAME } from './base';
import { CARD_RULES } from './cards';
import { HOUSE_RULES } from './house';
import { FROM_THE_SOURCE } from './source';
import { OTHER_FLEETS } from './systems';

export type FcRuleId =
  | keyof typeof FROM_THE_SOURCE
  | keyof typeof CARD_RULES
  | keyof typeof FROM_THE_BASE_GAME
  | keyof typeof OTHER_FLEETS
  | keyof typeof HOUSE_RULES
  | MissionRuleId;

export const CATALOGUE = catalogueOf({
  source: { ...FROM_THE_SOURCE, ...CARD_RULES },
  base: { ...FROM_THE_BASE_GAME, ...OTHER_FLEETS },
  house: { ...HOUSE_RULES, ...MISSION_RULES },
});
