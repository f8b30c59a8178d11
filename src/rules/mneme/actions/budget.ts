import type { Refusal } from '#engine/contract';
import { MINOR_ACTIONS } from '../crew';
import { ROLE_NAMES } from '../names';
import { hasReacted, refuseSpending, spendReaction } from '../reactions/budget';
import { refusal } from '../types';
import type { Action, ActionType, Deed } from './action';
import { ACTIONS } from './index';

const COSTS = { free: 0, reaction: 0, minor: 1, significant: 2 };
const DONE_IN_PANIC: readonly ActionType[] = ['lead', 'maneuver', 'full-burn', 'restart'];

/** mneme/action-limit, in minor actions. */
const costOf = ({ action }: Deed) => (action.focused ? MINOR_ACTIONS : COSTS[ACTIONS[action.type].cost]);

/** Only a significant action that leads to a roll gains by it. */
export function canBeFocused({ type }: Action): boolean {
  const { cost, dms } = ACTIONS[type];
  return cost === 'significant' && (dms !== undefined || type === 'attack' || type === 'missiles');
}

function refuseFocus({ ship, station, action }: Deed): Refusal | undefined {
  const rule = 'mneme/focused-action';
  if (!action.focused) return undefined;
  if (!canBeFocused(action)) return refusal(rule, 'Only a significant action with a roll can be focused.');
  const who = ROLE_NAMES[station.role];
  return hasReacted(ship, station) ? refusal(rule, `The ${who} has reacted this round, and cannot focus.`) : undefined;
}

function refuseCost(deed: Deed): Refusal | undefined {
  const { ship, station, action } = deed;
  const { cost } = ACTIONS[action.type];
  if (cost === 'reaction') return refuseSpending(station);
  if (cost === 'significant' && station.role === 'pilot' && ship.thisRound.wentBallistic)
    return refusal('mneme/ballistic-limits', 'A pilot who has gone ballistic takes no significant action that round.');
  if (costOf(deed) <= station.actionsLeft) return undefined;
  const limit =
    ship.morale === 'cowed' ? 'a cowed crew loses a minor action' : 'three minor, or one significant and one minor';
  return refusal('mneme/action-limit', `The ${ROLE_NAMES[station.role]} has too few actions for that: ${limit}.`);
}

export function refuseDeed(deed: Deed): Refusal | undefined {
  const { ship, station, action } = deed;
  const { name, rule, roles, refuse } = ACTIONS[action.type];
  if (roles?.includes(station.role) === false)
    return refusal(rule, `${name} is not the ${ROLE_NAMES[station.role]}’s function.`);
  if (ship.morale === 'panicked' && !DONE_IN_PANIC.includes(action.type))
    return refusal('mneme/poor-morale', 'A panicked crew only flees, until its captain leads it.');
  return refuse?.(deed) ?? refuseFocus(deed) ?? refuseCost(deed);
}

/** Given a draft of the battle. */
export function pay(deed: Deed): void {
  const { ship, station, action } = deed;
  const { cost } = ACTIONS[action.type];
  station.actionsLeft -= costOf(deed);
  if (cost === 'reaction') spendReaction(station);
  if (cost === 'significant' && station.role === 'pilot') ship.thisRound.pilotWasBusy = true;
  if (action.focused) Object.assign(station, { commitment: 'focused', reactions: [] });
}
