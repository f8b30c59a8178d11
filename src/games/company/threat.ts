import { otherSide } from '#engine/roster';
import { allSquares, neighbours, type Square, squareCentre } from '#geometry/square';
import type { Survey } from '#kit/threat';
import { STARTING_AP } from '#rules/company/actions/action-points';
import { isFlyer, squareOf, unitsOf } from '#rules/company/battle';
import { plansAgainst } from '#rules/company/combat/planning';
import type { Plan } from '#rules/company/combat/targeting';
import { refuseSortie, strikePlan } from '#rules/company/movement/flyers';
import { standingAt } from '#rules/company/movement/moves';
import { refuseStanding } from '#rules/company/movement/reach';
import { type Battle, IDLE, type Unit } from '#rules/company/state';
import { highestBy } from '#support/choosing';
import { entryOf } from '#support/lookup';
import { bestAttacks, previewMove } from './aiming';
import { shareWithEffect } from './overlays';

/** A flyer can be placed anywhere, and strikes no harder from any square than from one beside its target. */
function closeStrikesAgainst(battle: Battle, target: Unit): Plan[] {
  return unitsOf(battle, battle.activeSide)
    .filter((unit) => isFlyer(battle, unit))
    .flatMap((flyer) => {
      const station = neighbours(battle.map, squareOf(target)).find((to) => !refuseSortie(battle, flyer, to, target));
      return station ? [strikePlan(flyer, station, target)] : [];
    });
}

/** The chance that the enemy's best attack on its next turn, by a flyer or made without moving, harms a unit on a square. */
export function riskAt(battle: Battle, unit: Unit, square: Square): number {
  const moved = { ...unit, ...standingAt(square), tookCover: unit.tookCover && square === unit.square, activity: IDLE };
  const rested = Object.values(battle.units).map((each) => [each.id, { ...each, activity: IDLE }]);
  const next = {
    ...battle,
    activeSide: otherSide(battle, unit.side),
    ap: STARTING_AP,
    units: { ...Object.fromEntries(rested), [unit.id]: moved },
  };
  const plans = [...plansAgainst(next, moved), ...closeStrikesAgainst(next, moved)];
  return Math.max(0, ...plans.map((plan) => shareWithEffect(next, plan)));
}

/** Its best chance of harming an enemy in this turn from a square, and the risk that it then runs. */
export function outlookAt(battle: Battle, unit: Unit, square: Square): { give: number; target?: Unit; take: number } {
  const then =
    square === unit.square ? { battle, plans: bestAttacks(battle, [unit]) } : previewMove(battle, unit, square);
  const [best] = highestBy(then.plans, (plan) => shareWithEffect(then.battle, plan));
  return {
    give: best ? shareWithEffect(then.battle, best) : 0,
    target: best?.target,
    take: riskAt(battle, unit, square),
  };
}

export function threatTo({ open: battle }: { open: Battle }, piece: string): Survey<Square> | undefined {
  const unit = entryOf(battle.units, piece);
  if (unit?.status !== 'fielded') return undefined;
  const squares = allSquares(battle.map).filter(
    (square) => square === unit.square || !refuseStanding(battle, unit, square),
  );
  return {
    measure: 'odds',
    assumption: 'From the enemy’s best single attack: a flyer’s sortie, or one made without moving.',
    places: squares,
    cellAt: (square) => ({ at: squareCentre(square), value: riskAt(battle, unit, square) }),
  };
}
