import { otherSide } from '#engine/roster';
import { allSquares, type Square, squareCentre } from '#geometry/square';
import type { Threat } from '#kit/threat';
import { forecastOf } from '#rules/company/combat/odds';
import { plansAgainst } from '#rules/company/combat/planning';
import { termsOf } from '#rules/company/combat/terms';
import { refuseStanding } from '#rules/company/movement/reach';
import { type Battle, IDLE, type Unit } from '#rules/company/state';
import { entryOf } from '#support/lookup';

/** The chance that the enemy's best attack on its next turn, made without moving, harms a unit on a square. */
export function riskAt(battle: Battle, unit: Unit, square: Square): number {
  const moved = { ...unit, square, tookCover: unit.tookCover && square === unit.square, activity: IDLE };
  const rested = Object.values(battle.units).map((each) => [each.id, { ...each, activity: IDLE }]);
  const next = {
    ...battle,
    activeSide: otherSide(battle, unit.side),
    units: { ...Object.fromEntries(rested), [unit.id]: moved },
  };
  return Math.max(0, ...plansAgainst(next, moved).map((plan) => 1 - forecastOf(termsOf(next, plan)).effect.none));
}

export function threatTo({ open: battle }: { open: Battle }, piece: string): Threat | undefined {
  const unit = entryOf(battle.units, piece);
  if (unit?.status !== 'fielded') return undefined;
  const squares = allSquares(battle.map).filter(
    (square) => square === unit.square || !refuseStanding(battle, unit, square),
  );
  return {
    measure: 'odds',
    assumption: 'From the enemy’s best single attack, made without moving. Flyers can strike anywhere.',
    cells: squares.map((square) => ({ at: squareCentre(square), value: riskAt(battle, unit, square) })),
  };
}
