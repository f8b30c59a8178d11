import type { Refusal } from '#engine/contract';
import { isOnMap, neighbour } from '#geometry/hex';
import { activeShips, shipOf } from './battle';
import { putOut } from './damage/losses';
import { isDamaged, isWorking, thrustOf } from './damage/systems';
import type { Battle, Modifier, Ship } from './state';
import { dm } from './tasks';
import { type MnemeTransaction, refusal } from './types';

const rule = 'mneme/go-ballistic';

/** mneme/thrust: how far a Maneuver would go. There is one a turn, and a Full Burn adds a hex to it. */
export function thrustLeft(battle: Battle, ship: Ship): number {
  return ship.stance.thrustSpent > 0 ? 0 : thrustOf(battle, ship) + Number(ship.stance.isBurning);
}

export function pilotingDms(battle: Battle, ship: Ship): Modifier[] {
  return dm('damaged structure', isDamaged(battle, ship, 'structure') && -2, 'mneme/component-damage');
}

export function refuseHelm(battle: Battle, ship: Ship): Refusal | undefined {
  if (isWorking(battle, ship, 'bridge')) return undefined;
  return refusal('mneme/component-damage', `${ship.name} cannot be flown with its bridge out.`);
}

/** Why the ship cannot move under its own power. */
export function refuseThrust(battle: Battle, ship: Ship): Refusal | undefined {
  if (ship.isBallistic) return refusal(rule, `${ship.name} is ballistic, and must first restart its drives.`);
  if (thrustOf(battle, ship) === 0) return refusal('mneme/thrust', `${ship.name} has no thrust.`);
  return refuseHelm(battle, ship);
}

/** Why the pilot cannot dodge, evade or otherwise handle the ship. mneme/venting stands in for the drives. */
export function refuseFlying(battle: Battle, ship: Ship): Refusal | undefined {
  return ship.stance.isVenting ? refuseHelm(battle, ship) : refuseThrust(battle, ship);
}

export function refuseGoingBallistic(battle: Battle, ship: Ship): Refusal | undefined {
  if (ship.isBallistic) return refusal(rule, `${ship.name} is ballistic already.`);
  if (ship.thisRound.pilotWasBusy)
    return refusal('mneme/ballistic-limits', 'The pilot has taken a significant action this round.');
  return refuseHelm(battle, ship);
}

export function cutThrust(ship: Ship): void {
  ship.isBallistic = true;
  ship.stance.evasion = 0;
}

/** The pilot's own reaction, which rules out a significant action in the same round. */
export function goBallistic(ship: Ship): void {
  cutThrust(ship);
  ship.thisRound.wentBallistic = true;
}

/** mneme/go-ballistic: one hex a round, straight ahead. */
export function driftShips(tx: MnemeTransaction): void {
  for (const { id, hex, heading } of activeShips(tx.open).filter(({ isBallistic }) => isBallistic)) {
    const next = neighbour(hex, heading);
    if (isOnMap(tx.open.map, next)) {
      tx.announce({ type: 'moved', rule, ship: id, path: [hex, next], how: 'drift' }, (battle) => {
        shipOf(battle, id).hex = next;
      });
    } else putOut(tx, id, 'adrift');
  }
}
