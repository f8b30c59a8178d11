import { gap } from '#geometry/inches';
import { bestBy } from '#support/choosing';
import { groupBy, sum } from '#support/lists';
import { enemyShips, isShip, pieceOf, type System, systemOf } from '../battle';
import { hasTrait, shieldsUp } from '../condition';
import type { Battle, Piece, PieceId, Ship, Shot } from '../state';
import { canAim, diceBled, targetsOf } from './aim';
import { refuseShots } from './declaration';
import { rackOf } from './defence';
import { meanPoints } from './forecast';
import { readySystems, refuseSystem } from './readiness';

/** Phasers that reach no farther than this are kept for seekers while any may still come. */
const POINT_DEFENCE_RANGE = 6;
/** What drones are worth against a ship that can stop them all: they may run its ADD down. */
const AGAINST_ADD = 0.1;

export const wholeShot = ({ index, dice }: System, target: Piece): Shot => ({
  line: index,
  target: target.id,
  dice,
  scouted: false,
});

function hasAdd(battle: Battle, ship: Ship): boolean {
  const rack = rackOf(battle, ship);
  if (hasTrait(battle, ship, 'antiDrone') && ship.antiDrone > 0) return true;
  return rack !== undefined && !refuseSystem(battle, ship, rack, 'add');
}

/** The points that a whole line can be expected to land, or 0 if it does not bear. */
export function worthOf(battle: Battle, ship: Ship, system: System, target: Piece): number {
  if (!canAim(battle, ship, system, target)) return 0;
  const isFutile = system.weapon.type === 'drone' && isShip(target) && hasAdd(battle, target);
  return meanPoints(battle, ship, system, target, wholeShot(system, target)) * (isFutile ? AGAINST_ADD : 1);
}

/** The enemy that would lose the largest share of what it has left. */
export function bestTarget(battle: Battle, ship: Ship): Piece | undefined {
  const systems = readySystems(battle, ship, 'attack');
  const shareOf = (target: Piece) =>
    sum(systems.map((system) => worthOf(battle, ship, system, target))) /
    (isShip(target) ? Math.sqrt(target.hull + shieldsUp(target)) : 10);
  return bestBy(targetsOf(battle, ship), shareOf);
}

/** The types of seeker that enemies could still send at the ship this turn. */
function threatsTo(battle: Battle, ship: Ship): string[] {
  return enemyShips(battle, ship)
    .filter(({ doings }) => !doings.attacked)
    .flatMap((enemy) =>
      readySystems(battle, enemy, 'attack').filter(
        (system) => system.weapon.seeking && canAim(battle, enemy, system, ship),
      ),
    )
    .map(({ weapon }) => weapon.type);
}

/** Why a careful captain would not fire a line that bears. */
export function reasonToHold(battle: Battle, ship: Ship, { weapon, dice }: System, target: Piece): string | undefined {
  if (weapon.reload && !isShip(target)) return 'kept for a ship';
  if (diceBled(battle, weapon, gap(ship.at, target.at)) * 2 >= dice) return 'kept for a closer shot';
  if (weapon.combined) return threatsTo(battle, ship).includes('drone') ? 'kept as an ADD' : undefined;
  const isPointDefence = weapon.type === 'phaser' && weapon.range <= POINT_DEFENCE_RANGE;
  return isPointDefence && threatsTo(battle, ship).length > 0 ? 'kept for defence' : undefined;
}

/** The first line that bears on an enemy and would be held, such as "Combined rack kept as an ADD". */
export function heldLineText(battle: Battle, ship: Ship): string | undefined {
  for (const system of readySystems(battle, ship, 'attack')) {
    const target = enemyShips(battle, ship).find((enemy) => canAim(battle, ship, system, enemy));
    const reason = target && reasonToHold(battle, ship, system, target);
    if (reason) return `${system.weapon.name} ${reason}`;
  }
  return undefined;
}

/** Each type together, with those that gain most from a fallen shield last. */
function inUsualOrder(battle: Battle, ship: Ship, shots: readonly Shot[]): Shot[] {
  const weaponOf = ({ line }: Shot) => systemOf(battle, ship, line).weapon;
  const lateness = (shot: Shot) => weaponOf(shot).devastating * 2 + Number(weaponOf(shot).precise);
  return groupBy(
    shots.toSorted((one, other) => lateness(one) - lateness(other) || one.line - other.line),
    (shot) => weaponOf(shot).type,
  ).flat();
}

/** As many of the wished shots as may be fired together, preferring the first, and using any scouts' locks. */
export function fitShots(battle: Battle, ship: Ship, wishes: readonly Shot[]): Shot[] {
  let plan: Shot[] = [];
  for (const wish of wishes) {
    const ways = battle.locks.length > 0 ? [{ ...wish, scouted: true }, wish] : [wish];
    const tries = ways.map((way) => inUsualOrder(battle, ship, [...plan, way]));
    plan = tries.find((shots) => !refuseShots(battle, ship, shots)) ?? plan;
  }
  return plan;
}

/** A legal attack: all that is worth firing at one target, and the rest at whatever else it can reach. */
export function firePlan(battle: Battle, ship: Ship, chosen?: PieceId): Shot[] {
  const targets = targetsOf(battle, ship);
  const main = targets.find(({ id }) => id === chosen) ?? bestTarget(battle, ship);
  const wishes = readySystems(battle, ship, 'attack').flatMap((system) => {
    const worth = (target: Piece) => worthOf(battle, ship, system, target);
    const followsMain = main && worth(main) > 0 && (chosen !== undefined || system.weapon.type !== 'drone');
    const target = followsMain ? main : bestBy(targets, worth);
    return target && worth(target) > 0 && !reasonToHold(battle, ship, system, target)
      ? [wholeShot(system, target)]
      : [];
  });
  const worthOfShot = ({ line, target }: Shot) =>
    worthOf(battle, ship, systemOf(battle, ship, line), pieceOf(battle, target));
  return fitShots(
    battle,
    ship,
    wishes.toSorted((one, other) => worthOfShot(other) - worthOfShot(one)),
  );
}
