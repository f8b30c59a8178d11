import type { Refusal, SideId } from '#engine/contract';
import { otherSide } from '#engine/roster';
import { gap, isInRectangle, type Rectangle, roundPoint, type Stance } from '#geometry/inches';
import { ahead, DEGREE, distance, headingTo, type Point } from '#geometry/point';
import { sequence } from '#support/lists';
import { activeShips } from '../battle';
import { refuseBerth } from '../movement/course';
import type { Battle, Force, Ship } from '../state';
import { forceOf, initiativeOf, rollInitiative } from '../turn/initiative';
import { type ActaTransaction, refusal } from '../types';

/** Beyond the reach of a neighbour's explosion. */
const ELBOW_ROOM = 5;

/** acta/deployment */
export function refusePlacing(battle: Battle, ship: Ship, at: Point): Refusal | undefined {
  if (isInRectangle(forceOf(battle, ship.side).zone, at)) return refuseBerth(battle, ship, at);
  return refusal('acta/deployment', 'That is outside your deployment zone.');
}

const middleOf = ({ at, width, height }: Rectangle): Point => ({ x: at.x + width / 2, y: at.y + height / 2 });

/** Every whole inch of the zone, nearest the middle of its front first, and in line abreast for choice. */
export function berthsOf({ zone, heading }: Force): Point[] {
  const front = ahead(middleOf(zone), heading, Math.min(zone.width, zone.height) / 2);
  const depthOf = (at: Point) => Math.abs(distance(front, at) * Math.cos((headingTo(front, at) - heading) * DEGREE));
  return sequence(Math.floor(zone.width) + 1)
    .flatMap((x) =>
      sequence(Math.floor(zone.height) + 1).map((y) => {
        const at = roundPoint({ x: zone.at.x + x, y: zone.at.y + y });
        return { at, remoteness: distance(at, front) + 2 * depthOf(at) };
      }),
    )
    .sort((one, other) => one.remoteness - other.remoteness)
    .map(({ at }) => at);
}

/** The first of its berths that is free, with room to spare if there is any. */
export function nextBerth(battle: Battle, side: SideId, berths: readonly Point[]): Stance {
  const { zone, heading } = forceOf(battle, side);
  const taken = activeShips(battle).map(({ at }) => roundPoint(at));
  const isFree = (at: Point) => !refuseBerth(battle, { id: '' }, at);
  const isRoomy = (at: Point) => taken.every((other) => gap(other, at) >= ELBOW_ROOM);
  const at = berths.find((each) => isRoomy(each) && isFree(each)) ?? berths.find(isFree) ?? middleOf(zone);
  return { at: roundPoint(at), heading };
}

/** The loser of an initiative roll deploys first. */
export function rollForDeployment(tx: ActaTransaction): void {
  if (tx.open.toDeploy.length < 2) return;
  rollInitiative(tx, true);
  tx.note((battle) => {
    const { winner } = initiativeOf(battle);
    battle.toDeploy = [otherSide(battle, winner), winner];
    battle.initiative = null;
  });
}
