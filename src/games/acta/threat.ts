import type { Threat } from '#kit/threat';
import { enemyShips, isActive, type System, systemOf, weaponNamed } from '#rules/acta/battle';
import { canAim } from '#rules/acta/fire/aim';
import { refuseTogether } from '#rules/acta/fire/declaration';
import { type Defence, defenderOf } from '#rules/acta/fire/defence';
import { wholeShot } from '#rules/acta/fire/fire-plan';
import { meanOfSeekers, meanOnTarget, meanPoints } from '#rules/acta/fire/forecast';
import { readySystems } from '#rules/acta/fire/readiness';
import { waveOf } from '#rules/acta/fire/waves';
import { type Battle, nothingDone, type Ship } from '#rules/acta/state';
import { sequence, sum } from '#support/lists';
import { entryOf } from '#support/lookup';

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

const rested = (ship: Ship): Ship => ({
  ...ship,
  doings: nothingDone(),
  lines: ship.lines.map((line) => ({ ...line, used: null })),
});

export function threatTo({ open: battle }: { open: Battle }, piece: string): Threat | undefined {
  const found = entryOf(battle.ships, piece);
  if (!found || !isActive(found)) return undefined;
  // Once this turn's attacks are over, the next turn's are the danger.
  const atAttack = (ship: Ship) => (battle.phase === 'end' ? rested(ship) : ship);
  const ship = atAttack(found);
  const enemies = enemyShips(battle, ship).map((enemy) => firepowerOf(battle, atAttack(enemy)));
  const { width, height } = battle.table;
  const inches = sequence(width).flatMap((x) => sequence(height).map((y) => ({ x: x + 0.5, y: y + 0.5 })));
  return {
    measure: 'damage',
    assumption: 'From the enemies yet to attack, where they are, on this ship’s present heading. No defensive fire.',
    cells: inches.map((at) => ({ at, value: sum(enemies.map((meanOn) => meanOn({ ...ship, at }))) })),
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
