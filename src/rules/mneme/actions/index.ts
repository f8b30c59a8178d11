import type { ActionRule, ActionType } from './action';
import { CAPTAIN_ACTIONS } from './captain';
import { ENGINEER_ACTIONS } from './engineer';
import { GUNNER_ACTIONS } from './gunner';
import { MOVES } from './moves';
import { NAVCOMM_ACTIONS } from './navcomm';
import { PILOT_ACTIONS } from './pilot';
import { PREPARATIONS } from './preparations';

export const ACTIONS: Record<ActionType, ActionRule> = {
  ...CAPTAIN_ACTIONS,
  ...NAVCOMM_ACTIONS,
  ...ENGINEER_ACTIONS,
  ...MOVES,
  ...PILOT_ACTIONS,
  ...GUNNER_ACTIONS,
  ...PREPARATIONS,
};
