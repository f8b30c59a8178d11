import type { Refusal, SideId } from '../../engine/contract';
import { lowestBy, sequence } from '../../engine/lists';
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
  const middle = { x: zone.at.x + zone.width / 2, y: zone.at.y + zone.height / 2 };
  const front = ahead(middle, heading, Math.min(zone.width, zone.height) / 2);
  const depthOf = (at: Point) => Math.abs(distance(front, at) * Math.cos((headingTo(front, at) - heading) * DEGREE));
  const ships = activeShips(battle);
  const free = sequence(Math.floor(zone.width) + 1)
    .flatMap((x) =>
      sequence(Math.floor(zone.height) + 1).map((y) => roundPoint({ x: zone.at.x + x, y: zone.at.y + y })),
    )
    .filter((at) => !refuseBerth(battle, { id: '' }, at));
  const roomy = free.filter((at) => ships.every((ship) => gap(ship.at, at) >= ELBOW_ROOM));
  const [at = roundPoint(middle)] = lowestBy(
    roomy.length > 0 ? roomy : free,
    (each) => distance(each, front) + 2 * depthOf(each),
  );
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
