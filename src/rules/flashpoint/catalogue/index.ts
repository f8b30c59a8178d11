import { catalogueOf } from '#engine/catalogue';
import { MISSION_RULES, type MissionRuleId } from '#rules/shared/missions/contract';
import { HOUSE_RULES } from './house';
import { FROM_THE_SOURCE } from './source';

export type FlashpointRuleId = keyof typeof FROM_THE_SOURCE | keyof typeof HOUSE_RULES | MissionRuleId;

export const CATALOGUE = catalogueOf({
  source: FROM_THE_SOURCE,
  base: {},
  house: { ...HOUSE_RULES, ...MISSION_RULES },
});
