import { catalogueOf } from '#engine/catalogue';
import { MISSION_RULES, type MissionRuleId } from '#rules/shared/missions/contract';
import { FROM_THE_BASE_GAME } from './base';
import { HOUSE_RULES } from './house';
import { FROM_THE_SOURCE } from './source';

export type MnemeRuleId =
  keyof typeof FROM_THE_SOURCE | keyof typeof FROM_THE_BASE_GAME | keyof typeof HOUSE_RULES | MissionRuleId;

export const CATALOGUE = catalogueOf({
  source: FROM_THE_SOURCE,
  base: FROM_THE_BASE_GAME,
  house: { ...HOUSE_RULES, ...MISSION_RULES },
});
