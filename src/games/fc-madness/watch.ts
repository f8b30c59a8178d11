import type { SeatId } from '#engine/contract';
import { range } from '#geometry/hex';
import { refuseRestrained } from '#rules/fc-madness/activity/restraints';
import { craftAt, enemyShips, foesOf, shipsAt } from '#rules/fc-madness/battle';
import { OVERLOAD_RANGE } from '#rules/fc-madness/fire/direct-fire';
import { mountsBearing } from '#rules/fc-madness/fire/targeting';
import { refuseTransport } from '#rules/fc-madness/marines/transporters';
import { canLaunch } from '#rules/fc-madness/seekers/launching';
import { isAboutToLoseTorpedo } from '#rules/fc-madness/seekers/plasma';
import { homecomers } from '#rules/fc-madness/seekers/shuttles';
import type { Battle, Ship } from '#rules/fc-madness/state';
import { isLastImpulse } from '#rules/fc-madness/turn';
import type { Watch } from './orders-state';

/** The ranges at which the weapon tables change most. */
export const RANGE_MARKS = [25, 15, 8, 4, 2, 1, 0] as const;

/** As a watch's range: stop at the next call, whatever the range. */
export const NEXT_IMPULSE = Number.MAX_SAFE_INTEGER;

/** As a watch's range: no range is ever this short, so stop only when the ships begin to part. */
export const PARTING = -1;

export function nearestRange(battle: Battle, seat: SeatId): number {
  const ranges = craftAt(battle, seat).flatMap((ship) =>
    foesOf(battle, ship.side).map(({ hex }) => range(ship.hex, hex)),
  );
  return Math.min(...ranges);
}

function weaponsBearing(battle: Battle, seat: SeatId, within: number): string[] {
  return craftAt(battle, seat).flatMap((ship) =>
    foesOf(battle, ship.side)
      .filter(({ hex }) => range(ship.hex, hex) <= within && ship.power !== 'shields-only')
      .flatMap((enemy) => mountsBearing(battle, ship, enemy).map(({ id }) => `${ship.id} ${id}`)),
  );
}

function couldBoard(battle: Battle, ship: Ship): boolean {
  return enemyShips(battle, ship.side).some(
    ({ id }) =>
      !refuseTransport(battle, ship, { type: 'transport', ship: ship.id, other: id, squads: 1, fetch: false }),
  );
}

const isOpening = (watch: Watch, nearest: number) => watch.closest !== null && nearest > watch.closest;

/** At the chosen range or impulse; when a close shot or a stranded torpedo is slipping away; and on the last impulse, before it is lost. */
export function wantsToLook(watch: Watch, battle: Battle, seat: SeatId): boolean {
  if (shipsAt(battle, seat).some((ship) => isAboutToLoseTorpedo(battle, ship))) return true;
  if (watch.impulse === battle.impulse) return true;
  if (homecomers(battle, seat).length > 0) return true;
  if (watch.range === null) return false;
  if (watch.range === NEXT_IMPULSE) return true;
  const nearest = nearestRange(battle, seat);
  if (nearest <= watch.range) {
    // A ship that is hiding may want to stop, and a ship by a fallen shield to send marines.
    const couldAct = craftAt(battle, seat).some(
      (ship) => canLaunch(battle, ship) || refuseRestrained(ship) || couldBoard(battle, ship),
    );
    return couldAct || weaponsBearing(battle, seat, watch.range).length > 0;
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

/** It passes the range marks on the way, but still stops if the enemy does not fly as forecast and a shot is slipping away. */
export function stoppingAt(watch: Watch, impulse: number): Watch {
  return { ...watch, impulse, range: PARTING };
}

/** The marks that are still to come, nearest last. */
export function marksBelow(nearest: number): number[] {
  return RANGE_MARKS.filter((mark) => mark < nearest);
}
