import type { SeatId } from '../../engine/contract';
import { range } from '../../geometry/hex';
import { enemyShips, shipsAt } from '../../rules/fc-madness/battle';
import { OVERLOAD_RANGE } from '../../rules/fc-madness/direct-fire';
import { canLaunch } from '../../rules/fc-madness/drones';
import type { Battle } from '../../rules/fc-madness/state';
import { mountsBearing } from '../../rules/fc-madness/targeting';
import { isLastImpulse } from '../../rules/fc-madness/turn';

/** The ranges at which the weapon tables change most. */
export const RANGE_MARKS = [25, 15, 8, 4, 2, 1, 0] as const;

/** When a player wants to be asked about firing, for the rest of one turn. It reads nothing secret. */
export interface Watch {
  turn: number;
  /** Null holds fire until the next turn. */
  range: number | null;
  closest: number | null;
  /** The weapons already offered since the range began to open. */
  offered: string[];
}

export function nearestRange(battle: Battle, seat: SeatId): number {
  const ranges = shipsAt(battle, seat).flatMap((ship) =>
    enemyShips(battle, ship.side).map(({ hex }) => range(ship.hex, hex)),
  );
  return Math.min(...ranges);
}

function weaponsBearing(battle: Battle, seat: SeatId, within: number): string[] {
  return shipsAt(battle, seat).flatMap((ship) =>
    enemyShips(battle, ship.side)
      .filter(({ hex }) => range(ship.hex, hex) <= within && ship.power !== 'shields-only')
      .flatMap((enemy) => mountsBearing(battle, ship, enemy).map(({ id }) => `${ship.id} ${id}`)),
  );
}

const isOpening = (watch: Watch, nearest: number) => watch.closest !== null && nearest > watch.closest;

/** At the chosen range; when a close shot is slipping away; and on the last impulse, before it is lost. */
export function wantsToLook(watch: Watch, battle: Battle, seat: SeatId): boolean {
  if (watch.range === null) return false;
  const nearest = nearestRange(battle, seat);
  if (nearest <= watch.range) {
    const couldLaunch = shipsAt(battle, seat).some((ship) => canLaunch(battle, ship));
    return couldLaunch || weaponsBearing(battle, seat, watch.range).length > 0;
  }
  if (nearest > OVERLOAD_RANGE) return false;
  const bearing = weaponsBearing(battle, seat, OVERLOAD_RANGE);
  if (isLastImpulse(battle)) return bearing.length > 0;
  return isOpening(watch, nearest) && bearing.some((weapon) => !watch.offered.includes(weapon));
}

export function afterLooking(watch: Watch, battle: Battle, seat: SeatId, byHand: boolean): Watch {
  const nearest = nearestRange(battle, seat);
  if (!Number.isFinite(nearest)) return watch;
  const shown = byHand && isOpening(watch, nearest) ? weaponsBearing(battle, seat, OVERLOAD_RANGE) : [];
  return { ...watch, closest: Math.min(nearest, watch.closest ?? nearest), offered: [...watch.offered, ...shown] };
}

/** The marks that are still to come, nearest last. */
export function marksBelow(nearest: number): number[] {
  return RANGE_MARKS.filter((mark) => mark < nearest);
}
