import type { Refusal, SideId } from '../../engine/contract';
import { sequence } from '../../engine/lists';
import { ahead, DEGREE, distance, headingTo, type Point } from '../../geometry/point';
import { gap, isInRectangle, roundPoint, type Stance } from '../../geometry/table';
import { activeShips, enemyOf } from './battle';
import { forceOf, initiativeOf, rollInitiative } from './initiative';
import { refuseBerth } from './movement/course';
import type { Battle, Ship } from './state';
import { type ActaReferee, refusal } from './types';

/** Beyond the reach of a neighbour's explosion. */
const ELBOW_ROOM = 5;

/** acta/deployment */
export function refusePlacing(battle: Battle, ship: Ship, at: Point): Refusal | undefined {
  if (isInRectangle(forceOf(battle, ship.side).zone, at)) return refuseBerth(battle, ship, at);
  return refusal('acta/deployment', 'That is outside your deployment zone.');
}

/** The free place nearest the middle of the zone's front, in line abreast for choice. */
export function nextBerth(battle: Battle, side: SideId): Stance {
  const { zone, heading } = forceOf(battle, side);
  const { x: left, y: top } = zone.at;
  const middle = { x: left + zone.width / 2, y: top + zone.height / 2 };
  const front = ahead(middle, heading, Math.min(zone.width, zone.height) / 2);
  const depthOf = (at: Point) => Math.abs(distance(front, at) * Math.cos((headingTo(front, at) - heading) * DEGREE));
  const taken = activeShips(battle).map(({ at }) => roundPoint(at));
  const places = sequence(Math.floor(zone.width) + 1)
    .flatMap((x) =>
      sequence(Math.floor(zone.height) + 1).map((y) => {
        const at = roundPoint({ x: left + x, y: top + y });
        return { at, remoteness: distance(at, front) + 2 * depthOf(at) };
      }),
    )
    .sort((one, other) => one.remoteness - other.remoteness)
    .map(({ at }) => at);
  const isFree = (at: Point) => !refuseBerth(battle, { id: '' }, at);
  const isRoomy = (at: Point) => taken.every((other) => gap(other, at) >= ELBOW_ROOM);
  const at = places.find((each) => isRoomy(each) && isFree(each)) ?? places.find(isFree) ?? roundPoint(middle);
  return { at, heading };
}

/** The loser of an initiative roll deploys first. */
export function rollForDeployment(referee: ActaReferee): void {
  if (referee.open.toDeploy.length < 2) return;
  rollInitiative(referee, true);
  referee.note((battle) => {
    const { winner } = initiativeOf(battle);
    battle.toDeploy = [enemyOf(battle, winner), winner];
    battle.initiative = null;
  });
}
