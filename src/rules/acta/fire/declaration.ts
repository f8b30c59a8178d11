import type { Refusal } from '#engine/contract';
import { otherSide } from '#engine/roster';
import { gap } from '#geometry/inches';
import { firstOf } from '#support/choosing';
import { hasRepeats, sum, unique } from '#support/lists';
import { activeShips, findPiece, isActive, type System, shipOf, systemOf } from '../battle';
import type { Battle, Piece, Ship, Shot } from '../state';
import { type ActaTransaction, refusal } from '../types';
import { canAim, refuseAim, rollsToHit, targetsOf } from './aim';
import { readySystems, refuseSystem, refuseUnderDrain, spendLine } from './readiness';
import { locksOn } from './scouts';

export function targetsInReach(battle: Battle, ship: Ship): Piece[] {
  const ready = readySystems(battle, ship, 'attack');
  return targetsOf(battle, ship).filter((target) => ready.some((system) => canAim(battle, ship, system, target)));
}

/** acta/idle-ships: a ship with no shot to take is passed over. */
export const yetToAttack = (battle: Battle): Ship[] =>
  activeShips(battle).filter((ship) => !ship.doings.attacked && targetsInReach(battle, ship).length > 0);

function refuseShot(battle: Battle, ship: Ship, shot: Shot, shots: readonly Shot[]): Refusal | undefined {
  if (shot.line >= ship.lines.length)
    return refusal('acta/weapon-system', `${ship.name} has no weapon line ${shot.line}.`);
  const system = systemOf(battle, ship, shot.line);
  const target = findPiece(battle, shot.target);
  if (!target || !isActive(target) || target.side === ship.side)
    return refusal('acta/attack', `There is no enemy "${shot.target}" to fire at.`);
  const barred = refuseSystem(battle, ship, system, 'attack') ?? refuseAim(battle, ship, system, target);
  if (barred) return barred;

  const shares = shots.filter(({ line }) => line === shot.line);
  if (sum(shares.map(({ dice }) => dice)) > system.dice)
    return refusal('acta/attack', `Its ${system.name} has only ${system.dice} AD.`);
  if (hasRepeats(shares.map((share) => share.target)))
    return refusal('acta/weapon-system', `Its ${system.name} fires once at ${target.name}, as one salvo.`);
  if (system.weapon.type === 'plasma' && shot.dice < system.dice)
    return refusal('acta/split-fire', 'A plasma torpedo cannot be divided.');
  if (!shot.scouted) return undefined;
  if (!rollsToHit(battle, system.weapon, gap(ship.at, target.at)))
    return refusal('acta/scout', 'Seekers have no roll to re-roll.');
  const wanted = shots.filter((other) => other.scouted && other.target === target.id).length;
  return wanted > locksOn(battle, target.id, 're-roll').length
    ? refusal('acta/scout', `Each scout locked on to ${target.name} serves one weapon system.`)
    : undefined;
}

/** Whether each key is finished with before the next begins. */
const runsTogether = (keys: readonly unknown[]) => !hasRepeats(keys.filter((key, index) => key !== keys[index - 1]));

/** The shots are in the order in which they will be resolved, which acta/weapon-order leaves to the attacker. */
export function refuseShots(battle: Battle, ship: Ship, shots: readonly Shot[]): Refusal | undefined {
  const barred = firstOf(shots, (shot) => refuseShot(battle, ship, shot, shots));
  if (barred) return barred;
  const systems = shots.map(({ line }) => systemOf(battle, ship, line));
  if (!runsTogether(systems.map(({ weapon }) => weapon.type)))
    return refusal('acta/weapon-type-together', 'Finish all the weapons of one type before the next type begins.');
  return refuseTogether(battle, ship, systems);
}

/** Why lines that could each fire cannot all be in one attack. */
export function refuseTogether(battle: Battle, ship: Ship, systems: readonly System[]): Refusal | undefined {
  if (ship.crippled && unique(systems.map(({ index }) => index)).length > 1)
    return refusal('acta/crippled', 'A crippled ship attacks with one weapon system.');
  return refuseUnderDrain(battle, ship, systems, 'attack');
}

/** acta/system-spent: a line is spent whole, however few of its dice are used. */
export function declareAttack(tx: ActaTransaction, ship: Ship, shots: Shot[]): void {
  const systems = shots.map(({ line }) => systemOf(tx.open, ship, line));
  const nextSide = otherSide(tx.open, ship.side);
  tx.announce({ type: 'attackDeclared', rule: 'acta/weapon-order', piece: ship.id, shots }, (battle) => {
    shipOf(battle, ship.id).doings.attacked = true;
    for (const system of systems) spendLine(battle, ship.id, system, 'attack');
    battle.attack = { ship: ship.id, shots: [...shots], linesFired: [] };
    battle.nextSide = nextSide;
  });
}
