import { otherSide } from '#engine/roster';
import { allSquares, type Square, squareCentre } from '#geometry/square';
import type { Threat } from '#kit/threat';
import { plansAgainst } from '#rules/company/combat/planning';
import { standingAt } from '#rules/company/movement/moves';
import { refuseStanding } from '#rules/company/movement/reach';
import { type Battle, IDLE, type Unit } from '#rules/company/state';
import { highestBy } from '#support/choosing';
import { entryOf } from '#support/lookup';
import { bestAttacks, previewMove } from './aiming';
import { shareWithEffect } from './overlays';

/** The chance that the enemy's best attack on its next turn, made without moving, harms a unit on a square. */
export function riskAt(battle: Battle, unit: Unit, square: Square): number {
  const moved = { ...unit, ...standingAt(square), tookCover: unit.tookCover && square === unit.square, activity: IDLE };
  const rested = Object.values(battle.units).map((each) => [each.id, { ...each, activity: IDLE }]);
  const next = {
    ...battle,
    activeSide: otherSide(battle, unit.side),
    units: { ...Object.fromEntries(rested), [unit.id]: moved },
  };
  return Math.max(0, ...plansAgainst(next, moved).map((plan) => shareWithEffect(next, plan)));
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

export function threatTo({ open: battle }: { open: Battle }, piece: string): Threat | undefined {
  const unit = entryOf(battle.units, piece);
  if (unit?.status !== 'fielded') return undefined;
  const squares = allSquares(battle.map).filter(
    (square) => square === unit.square || !refuseStanding(battle, unit, square),
  );
  return {
    measure: 'odds',
    assumption:
      'From the enemy’s best single attack, made without moving. Flyers, which strike anywhere, are left out.',
    cells: squares.map((square) => ({ at: squareCentre(square), value: riskAt(battle, unit, square) })),
  };
}
