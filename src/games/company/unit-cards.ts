import { tallied, type UnitCard } from '#kit/unit-cards';
import { ACTIONS_PER_TURN, refuseSpent } from '#rules/company/actions/activation';
import { designOf, isFlyer, isTroop, unitOf } from '#rules/company/battle';
import { armourOf, HITS_TO_ELIMINATE } from '#rules/company/combat/terms';
import type { Battle, Unit } from '#rules/company/state';
import { sequence } from '#support/lists';

function conditionOf({ shaken, status, overwatch }: Unit): string | undefined {
  if (shaken) return 'Shaken';
  if (status === 'aboard') return 'Aboard';
  return overwatch ? 'Overwatch' : undefined;
}

export function unitCard(battle: Battle, id: string): UnitCard {
  const unit = unitOf(battle, id);
  const { move, range } = designOf(battle, unit);
  const full = battle.houseRules.twoHits && isTroop(battle, unit) ? HITS_TO_ELIMINATE : 1;
  const actions = refuseSpent(unit) ? 0 : ACTIONS_PER_TURN - unit.activity.actions;
  return {
    readings: { Armour: armourOf(battle, unit), Range: range, Move: isFlyer(battle, unit) ? 'any' : move },
    health: { label: 'Hits left', value: Math.max(1, full - unit.hits), full },
    shields: [],
    ready: tallied(sequence(actions).map(() => 'action')),
    condition: conditionOf(unit),
  };
}
