import { bearingOf, gap } from '#geometry/inches';
import type { Point } from '#geometry/point';
import type { Survey } from '#kit/threat';
import { enemyShips, isActive, type System, systemOf, weaponNamed } from '#rules/acta/battle';
import { canAim, reachOf } from '#rules/acta/fire/aim';
import { isInArcs } from '#rules/acta/fire/arcs';
import { refuseTogether } from '#rules/acta/fire/declaration';
import { type Defence, defenderOf } from '#rules/acta/fire/defence';
import { wholeShot } from '#rules/acta/fire/fire-plan';
import { meanOfSeekers, meanOnTarget, meanPoints } from '#rules/acta/fire/forecast';
import { readySystems } from '#rules/acta/fire/readiness';
import { waveOf } from '#rules/acta/fire/waves';
import { isInCover, obstacleBetween } from '#rules/acta/movement/terrain';
import { type Battle, nothingDone, type Ship } from '#rules/acta/state';
import { sequence, sum } from '#support/lists';
import { entryOf, getOrCreate } from '#support/lookup';

/** The sets of lines that a ship may still fire together: all, its phasers, or any one. */
function choicesOf(battle: Battle, ship: Ship): System[][] {
  const ready = ship.doings.attacked ? [] : readySystems(battle, ship, 'attack');
  if (!refuseTogether(battle, ship, ready)) return [ready];
  const phasers = ready.filter(({ weapon }) => weapon.type === 'phaser');
  return [phasers, ...ready.map((system) => [system])].filter((systems) => !refuseTogether(battle, ship, systems));
}

/** The mean of a ship's heaviest attack on a target, before any defensive fire. */
function firepowerOf(battle: Battle, ship: Ship): (target: Ship) => number {
  const choices = choicesOf(battle, ship);
  const meanOf = (system: System, target: Ship) =>
    canAim(battle, ship, system, target) ? meanPoints(battle, ship, system, target, wholeShot(system, target)) : 0;
  return (target) => Math.max(0, ...choices.map((systems) => sum(systems.map((system) => meanOf(system, target)))));
}

/** What the whole enemy fleet could do to a ship that stood so. */
export function meanTaken(battle: Battle, ship: Ship): number {
  return sum(enemyShips(battle, ship).map((enemy) => firepowerOf(battle, enemy)(ship)));
}

/** Every arc begins and ends on a multiple of this many degrees. */
const ARC_STEP = 45;

/** The same for all places where a ship would take the same fire. Every range that a rule names is a whole half inch. */
function aspectOf(battle: Battle, firer: Ship, target: Ship): string {
  const steps = bearingOf(firer, target.at) / ARC_STEP;
  const [isAhead, isCovered] = [isInArcs(target, 'F', firer.at), isInCover(battle, target.at)];
  return `${Math.ceil(2 * gap(firer.at, target.at))} ${Math.floor(steps) + Math.ceil(steps)} ${isAhead} ${isCovered}`;
}

/** `firepowerOf` for one ship in many places, worked out once for each aspect. */
function firepowerOver(battle: Battle, firer: Ship, ship: Ship): (at: Point) => number {
  const [meanOn, means] = [firepowerOf(battle, firer), new Map<string, number>()];
  const reach = Math.max(
    -1,
    ...choicesOf(battle, firer)
      .flat()
      .map(({ weapon }) => reachOf(firer, weapon)),
  );
  return (at) => {
    if (gap(firer.at, at) > reach || obstacleBetween(battle, firer.at, at)) return 0;
    const target = { ...ship, at };
    return getOrCreate(means, aspectOf(battle, firer, target), () => meanOn(target));
  };
}

const rested = (ship: Ship): Ship => ({
  ...ship,
  doings: nothingDone(),
  lines: ship.lines.map((line) => ({ ...line, used: null })),
});

export function threatTo({ open: battle }: { open: Battle }, piece: string): Survey<Point> | undefined {
  const found = entryOf(battle.ships, piece);
  if (!found || !isActive(found)) return undefined;
  // Once this turn's attacks are over, the next turn's are the danger.
  const atAttack = (ship: Ship) => (battle.phase === 'end' ? rested(ship) : ship);
  const ship = atAttack(found);
  const enemies = enemyShips(battle, ship).map((enemy) => firepowerOver(battle, atAttack(enemy), ship));
  const { width, height } = battle.table;
  const inches = sequence(width).flatMap((x) => sequence(height).map((y) => ({ x: x + 0.5, y: y + 0.5 })));
  return {
    measure: 'damage',
    assumption: 'From the enemies yet to attack, where they are, on this ship’s present heading. No defensive fire.',
    places: inches,
    cellAt: (at) => ({ at, value: sum(enemies.map((meanAt) => meanAt(at))) }),
  };
}

export interface Stakes {
  /** The mean of the wave, if nothing stops it. */
  wave: number;
  /** The mean of the shots at the same ship that are declared to follow it. */
  toFollow: number;
  /** The mean of the defender's own heaviest attack, without the lines that the defence would spend. */
  reply: number;
}

export function stakesOf(battle: Battle, defence: Defence): Stakes {
  const [{ salvos, origin }, ship] = [waveOf(battle), defenderOf(battle)];
  const attacker = battle.attack && entryOf(battle.ships, battle.attack.ship);
  const isSpent = (line: number) =>
    'guns' in defence && defence.guns.some((gun) => gun.ship === ship.id && gun.line === line);
  const lines = ship.lines.map((line, index): Ship['lines'][number] => {
    if (defence.type === 'rack' && systemOf(battle, ship, index).weapon.combined) return { ...line, used: 'add' };
    return isSpent(index) ? { ...line, used: 'defence' } : line;
  });
  const replyTo = firepowerOf(battle, { ...ship, lines });
  return {
    wave: sum(salvos.map(({ weapon, dice }) => meanOfSeekers(battle, weaponNamed(battle, weapon), dice, origin, ship))),
    toFollow: attacker ? meanOnTarget(battle, attacker, battle.attack?.shots ?? [], ship) : 0,
    reply: battle.phase === 'attack' ? Math.max(0, ...enemyShips(battle, ship).map(replyTo)) : 0,
  };
}
