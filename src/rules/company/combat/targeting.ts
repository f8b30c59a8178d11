import type { Refusal } from '#engine/contract';
import { firstOf } from '#support/choosing';
import { hasRepeats } from '#support/lists';
import { counted } from '#support/words';
import { refuseAbsent, refuseActivation, refuseThirdAction } from '../actions/activation';
import { designOf, distanceOn, isFlyer, isTroop, squareOf } from '../battle';
import { obstacleNames, obstaclesTo, type Role, spotterFor } from '../board/sight';
import { terrainAt } from '../board/terrain';
import type { Battle, Unit } from '../state';
import { refusal } from '../types';
import type { Mode } from './roll';

/** An attack that is being considered. A flyer is given as it would stand once placed. */
export interface Plan {
  mode: Mode;
  attacker: Unit;
  target: Unit;
  supporters: Unit[];
}

/** company/hills */
export function extraRangeOf(battle: Battle, unit: Unit): number {
  return isFlyer(battle, unit) || !unit.square ? 0 : (terrainAt(battle, unit.square)?.extraRange ?? 0);
}

/** company/snipers, company/psychic-attack */
export function rangeOf(battle: Battle, unit: Unit, mode: Mode, isAlone: boolean): number {
  const { range, weapons, psychic } = designOf(battle, unit);
  const weaponRange = isAlone && weapons.includes('sniper') ? range * 2 : range;
  return (mode === 'weapons' ? weaponRange : psychic) + extraRangeOf(battle, unit);
}

function refuseRange(battle: Battle, unit: Unit, target: Unit, mode: Mode, isAlone: boolean): Refusal | undefined {
  const distance = distanceOn(battle, squareOf(unit), squareOf(target));
  const range = rangeOf(battle, unit, mode, isAlone);
  if (distance <= range) return undefined;
  if (distance <= rangeOf(battle, unit, mode, true))
    return refusal('company/snipers', `${unit.name} reaches that far only when attacking alone.`);
  const rule = mode === 'weapons' ? 'company/attack' : 'company/psychic-attack';
  return refusal(rule, `${unit.name} reaches ${counted(range, 'square')}, and ${target.name} is ${distance} away.`);
}

function refuseSight(battle: Battle, unit: Unit, target: Unit, mode: Mode, role: Role): Refusal | undefined {
  const obstacles = obstaclesTo(battle, unit, squareOf(target), role);
  if (obstacles.length === 0) return undefined;
  const isOrdnance = mode === 'weapons' && designOf(battle, unit).weapons.includes('ordnance');
  if (isOrdnance && spotterFor(battle, unit, squareOf(target))) return undefined;
  const blocked = `${unit.name} cannot see past ${obstacleNames(obstacles)}`;
  return isOrdnance
    ? refusal('company/ordnance', `${blocked}, and no unshaken friend sees ${target.name}.`)
    : refusal('company/line-of-sight', `${blocked}.`);
}

export function refuseTarget(battle: Battle, target: Unit): Refusal | undefined {
  if (target.side === battle.activeSide) return refusal('company/attack', `${target.name} is a friend.`);
  if (!target.activity.wasAttacked) return refuseAbsent(target);
  return refusal('company/once-per-turn', `${target.name} has already been attacked this turn.`);
}

/** company/support, company/support-rulings */
export function refuseSupporter(battle: Battle, unit: Unit, target: Unit): Refusal | undefined {
  if (isFlyer(battle, unit)) return refusal('company/flyer', `${unit.name} is a flyer and gives no support.`);
  const justOnOverwatch = unit.activity.endedBy === 'overwatch' && unit.overwatch;
  const unfit = justOnOverwatch ? refuseThirdAction(unit) : refuseActivation(battle, unit);
  const unready =
    isTroop(battle, unit) && !unit.overwatch
      ? refusal('company/support', `${unit.name} is not on overwatch.`)
      : undefined;
  return (
    unfit ??
    refuseRange(battle, unit, target, 'weapons', false) ??
    refuseSight(battle, unit, target, 'weapons', 'supporter') ??
    unready
  );
}

function refuseSupport(battle: Battle, { mode, attacker, target, supporters }: Plan): Refusal | undefined {
  if (supporters.length === 0) return undefined;
  if (mode !== 'weapons') return refusal('company/psychic-attack', 'A psychic always attacks alone.');
  if (hasRepeats([attacker, ...supporters].map(({ id }) => id)))
    return refusal('company/support', 'A unit counts only once in an attack.');
  return firstOf(supporters, (unit) => refuseSupporter(battle, unit, target));
}

function refuseMode(battle: Battle, { mode, attacker, target }: Plan): Refusal | undefined {
  if (mode !== 'weapons' && designOf(battle, attacker).psychic === 0)
    return refusal('company/psychic-attack', `${attacker.name} is not a psychic.`);
  const isPointless = mode === 'confusion' && target.shaken;
  return isPointless ? refusal('company/confusion', `${target.name} is already shaken.`) : undefined;
}

/** Everything but whether the attacker may act. */
export function refusePlan(battle: Battle, plan: Plan): Refusal | undefined {
  const { mode, attacker, target, supporters } = plan;
  return (
    refuseTarget(battle, target) ??
    refuseMode(battle, plan) ??
    refuseRange(battle, attacker, target, mode, supporters.length === 0) ??
    refuseSight(battle, attacker, target, mode, 'primary') ??
    refuseSupport(battle, plan)
  );
}
