import { roundPoint } from '#geometry/inches';
import { ahead, distance, headingTo, turnBetween } from '#geometry/point';
import { activeShips, enemyShips, isOnTable, nearest, type System } from '#rules/acta/battle';
import { chanceToPass } from '#rules/acta/checks';
import { worthOf } from '#rules/acta/fire/fire-plan';
import { readySystems } from '#rules/acta/fire/readiness';
import { missionRules } from '#rules/acta/missions';
import { endOf, lengthOf, waypoints } from '#rules/acta/movement/course';
import { topSpeed } from '#rules/acta/movement/helm';
import { isCrowded } from '#rules/acta/movement/steering';
import { densityAlong } from '#rules/acta/movement/terrain';
import type { Course } from '#rules/acta/schemas';
import type { Battle, Ship } from '#rules/acta/state';
import { errandOf, isPrey, mustSurvive } from '#rules/shared/missions/errands';
import { sum } from '#support/lists';
import type { Style } from './style';

const FOES_CONSIDERED = 3;
const FIGHTING_RANGE = 7;
/** In points of damage dealt. */
const WEIGHTS = {
  facingAway: 4,
  edgeAhead: 3,
  crowding: 1.5,
  asteroidInch: 2.5,
  inchToGoal: 1.5,
};
/** In inches: how much nearer a ship counts that a goal is about. */
const PULL_OF_PREY = 12;

export interface Foe {
  ship: Ship;
  systems: System[];
}

/** An enemy that has yet to move is supposed to come on toward our nearest ship. */
function predictFoe(battle: Battle, foe: Ship, ours: readonly Ship[]): Ship {
  const quarry = nearest(foe.at, ours);
  if (foe.doings.moved || !quarry) return foe;
  const run = Math.min(
    topSpeed(battle, foe).inches * 0.7,
    Math.max(0, distance(foe.at, quarry.at) - FIGHTING_RANGE) / 2 + 2,
  );
  return { ...foe, at: roundPoint(ahead(foe.at, foe.heading, run)) };
}

export function foesOf(battle: Battle, ship: Ship): Foe[] {
  const remoteness = (foe: Ship) => distance(ship.at, foe.at) - (isPrey(battle, foe) ? PULL_OF_PREY : 0);
  return enemyShips(battle, ship)
    .toSorted((one, other) => remoteness(one) - remoteness(other))
    .slice(0, FOES_CONSIDERED)
    .map((foe) => ({
      ship: predictFoe(battle, foe, activeShips(battle, ship.side)),
      systems: readySystems(battle, foe, 'attack'),
    }));
}

function firepower(battle: Battle, ship: Ship, systems: readonly System[], target: Ship): number {
  const worths = systems.map((system) => worthOf(battle, ship, system, target));
  return ship.crippled || ship.doings.drain === 'system' ? Math.max(0, ...worths) : sum(worths);
}

export const threatTo = (battle: Battle, ship: Ship, foes: readonly Foe[]): number =>
  sum(foes.map((foe) => firepower(battle, foe.ship, foe.systems, ship)));

function asteroidRisk(battle: Battle, ship: Ship, course: Course): number {
  if (!Array.isArray(course)) return 0;
  const density = densityAlong(battle, waypoints(ship, course));
  if (density === undefined) return 0;
  return (1 - chanceToPass(battle, ship, density)) * lengthOf(course) * WEIGHTS.asteroidInch;
}

/** What a course is worth: the fire that it brings to bear, less what it invites, and how it leaves the ship for next turn. */
export function appraise(
  battle: Battle,
  ship: Ship,
  systems: readonly System[],
  foes: readonly Foe[],
  course: Course,
  style: Style,
): number {
  const there = { ...ship, ...endOf(ship, course) };
  const offence = Math.max(0, ...foes.map((foe) => firepower(battle, there, systems, foe.ship)));
  const threat = threatTo(battle, there, foes);
  const errand = errandOf(missionRules, battle, ship);
  if (errand) {
    // Where it points counts too, so that it comes about.
    const onward = errand.toGo({ ...there, at: ahead(there.at, there.heading, FIGHTING_RANGE) });
    const toGo = errand.toGo(there) + Math.min(errand.toGo(there), onward) / 2;
    return offence - threat * style.caution - toGo * WEIGHTS.inchToGoal - asteroidRisk(battle, ship, course);
  }
  const ships = foes.map((foe) => foe.ship);
  const prey = ships.filter((foe) => isPrey(battle, foe));
  const friend = nearest(
    there.at,
    activeShips(battle, ship.side).filter(({ id }) => id !== ship.id),
  );
  const closest = nearest(there.at, prey.length > 0 ? prey : ships)?.at ?? there.at;
  return (
    offence -
    threat * (mustSurvive(battle, ship) ? 1 : style.caution) -
    Math.max(0, distance(there.at, closest) - style.range) * style.haste -
    (Math.abs(turnBetween(there.heading, headingTo(there.at, closest))) / 180) * WEIGHTS.facingAway -
    (friend ? distance(there.at, friend.at) : 0) * style.cohesion -
    (isOnTable(battle, ahead(there.at, there.heading, FIGHTING_RANGE)) ? 0 : WEIGHTS.edgeAhead) -
    (isCrowded(battle, ship, course) ? WEIGHTS.crowding : 0) -
    asteroidRisk(battle, ship, course)
  );
}
