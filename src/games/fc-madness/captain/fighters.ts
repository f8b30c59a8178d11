import type { Advice } from '#engine/captain';
import type { SeatId } from '#engine/contract';
import { DEGREES_PER_FACING, range, sameHex } from '#geometry/hex';
import { activeShips, nearestEnemy, shipOf, shipsAt } from '#rules/fc-madness/battle';
import { afterManeuver, legalManeuvers, turnModeOf } from '#rules/fc-madness/movement/maneuvers';
import { isNavigable } from '#rules/fc-madness/movement/terrain';
import type { LaunchAnswer } from '#rules/fc-madness/questions/launch';
import { isSpent, readyFighters } from '#rules/fc-madness/seekers/fighters';
import { angleOff } from '#rules/fc-madness/seekers/homing';
import { bestLaunchFacing } from '#rules/fc-madness/seekers/launching';
import { hasBayFor, homecomers, refuseSortie } from '#rules/fc-madness/seekers/shuttles';
import type { Maneuver } from '#rules/fc-madness/state';
import type { FcView, ShipDecision } from '#rules/fc-madness/types';
import { lowestBy } from '#support/choosing';

/** From here they are ready to fire by the time that they arrive. */
const LAUNCH_RANGE = 20;

/** fc-madness/fighters: each goes out once the enemy is near, and lands when it has nothing left. */
export function chooseFlights(view: FcView, seat: SeatId): Required<Pick<LaunchAnswer, 'sorties' | 'landings'>> {
  const battle = view.open;
  const sorties = shipsAt(battle, seat).flatMap((ship) => {
    const [fighter] = readyFighters(battle, ship);
    const enemy = fighter && !refuseSortie(battle, ship, { fighter }) && nearestEnemy(battle, ship);
    return enemy && range(ship.hex, enemy.hex) <= LAUNCH_RANGE
      ? [{ ship: ship.id, fighter, facing: bestLaunchFacing(ship, enemy) }]
      : [];
  });
  return { sorties, landings: homecomers(battle, seat) };
}

export function flightPurpose(view: FcView, seat: SeatId): string | undefined {
  const { sorties, landings } = chooseFlights(view, seat);
  return sorties.length > 0 ? 'launch a fighter' : landings.length > 0 ? 'land a fighter to rearm' : undefined;
}

/** A spent fighter makes for the nearest bay that it could land in, and waits there. */
export function flyHome({ open: battle }: FcView, decision: ShipDecision<'move'>): Advice | undefined {
  const ship = shipOf(battle, decision.ship);
  if (!ship.fighter || !isSpent(battle, ship)) return undefined;
  const berths = activeShips(battle).filter((friend) => friend.side === ship.side && hasBayFor(friend, ship));
  const [home] = lowestBy(berths, ({ hex }) => range(ship.hex, hex));
  if (!home) return undefined;
  if (sameHex(ship.hex, home.hex))
    return { answer: { maneuver: 'straight', cancel: true }, reason: `Wait to land on ${home.name}.` };
  const remoteness = (maneuver: Maneuver) => {
    const track = afterManeuver(ship, maneuver);
    return isNavigable(battle, track.hex)
      ? range(track.hex, home.hex) + angleOff(track, home.hex) / DEGREES_PER_FACING
      : Number.POSITIVE_INFINITY;
  };
  const [maneuver] = lowestBy(legalManeuvers(ship, turnModeOf(battle, ship)), remoteness);
  return { answer: { maneuver }, reason: `Make for ${home.name}, to rearm.` };
}
