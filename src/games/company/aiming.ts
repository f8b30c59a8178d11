import type { Refusal } from '#engine/contract';
import { otherSide } from '#engine/roster';
import type { Square } from '#geometry/square';
import { hasFreeAp } from '#rules/company/actions/action-points';
import { refuseActivation } from '#rules/company/actions/activation';
import { distanceOn, fieldedUnits, isFlyer, squareOf } from '#rules/company/battle';
import { plansAgainst, strikesAgainst } from '#rules/company/combat/planning';
import { type Plan, rangeOf, refusePlan, refuseSupporter, refuseTarget } from '#rules/company/combat/targeting';
import { refuseTakeOff, SORTIE_AP } from '#rules/company/movement/flyers';
import { standingAt } from '#rules/company/movement/moves';
import type { Battle, Unit, UnitId } from '#rules/company/state';
import { lowestBy } from '#support/choosing';
import { longestRange } from './overlays';

/** Best first, and then the flyers, which cost more. */
export function waysToAttack(battle: Battle, target: Unit): Plan[] {
  return [...plansAgainst(battle, target), ...strikesAgainst(battle, target)];
}

/** Why the selected unit cannot attack or, with none selected, why the one that comes closest cannot. */
export function whyNoAttack(battle: Battle, target: Unit, selected?: Unit): { unit?: Unit; refusal?: Refusal } {
  const refusal = refuseTarget(battle, target);
  if (refusal) return { refusal };
  const able = fieldedUnits(battle, battle.activeSide).filter((each) => !refuseActivation(battle, each));
  const shortfall = (each: Unit) => distanceOn(battle, squareOf(each), squareOf(target)) - longestRange(battle, each);
  const unit = selected ?? lowestBy(able, shortfall)[0];
  if (!unit) return {};
  if (isFlyer(battle, unit)) return { refusal: refuseTakeOff(battle, unit) };
  const alone: Plan = { mode: 'weapons', attacker: unit, target, supporters: [] };
  return { unit, refusal: refuseActivation(battle, unit) ?? refusePlan(battle, alone) };
}

/** Friends that have the range to support, but cannot. */
export function leftOutOf(battle: Battle, { mode, attacker, target }: Plan): { unit: Unit; refusal: Refusal }[] {
  if (mode !== 'weapons' || isFlyer(battle, attacker)) return [];
  return fieldedUnits(battle, attacker.side).flatMap((unit) => {
    const isInRange = distanceOn(battle, squareOf(unit), squareOf(target)) <= rangeOf(battle, unit, mode, false);
    const refusal = unit.id !== attacker.id && isInRange && refuseSupporter(battle, unit, target);
    return refusal ? [{ unit, refusal }] : [];
  });
}

export function withoutSupportOf(plan: Plan, heldBack: readonly UnitId[]): Plan {
  return { ...plan, supporters: plan.supporters.filter(({ id }) => !heldBack.includes(id)) };
}

export function priceOf(battle: Battle, { attacker }: Plan): string {
  const cost = (isFlyer(battle, attacker) ? SORTIE_AP : 1) - (hasFreeAp(attacker) ? 1 : 0);
  return cost === 0 ? 'free' : `${cost} AP`;
}

/** The best attack on each enemy that can be attacked from the ground. */
export function bestAttacks(battle: Battle, attackers?: Unit[]): Plan[] {
  const enemies = fieldedUnits(battle, otherSide(battle, battle.activeSide));
  return enemies.flatMap((enemy) => plansAgainst(battle, enemy, attackers).slice(0, 1));
}

/** A unit and its attacks as they would be after a move, which leaves it none if the move is its last action. */
export function previewMove(battle: Battle, unit: Unit, to: Square): { battle: Battle; unit: Unit; plans: Plan[] } {
  const mover = { ...unit, ...standingAt(to) };
  const after = { ...battle, units: { ...battle.units, [unit.id]: mover } };
  return { battle: after, unit: mover, plans: unit.activity.actions > 0 ? [] : bestAttacks(after, [mover]) };
}
