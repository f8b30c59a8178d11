import type { Refusal } from '#engine/contract';
import { activeShips, enemyShips, isActive, refuseRange, shipOf } from '../battle';
import { check } from '../checks';
import { hasTrait, isCloaked } from '../condition';
import type { Battle, Lock, PieceId, Ship } from '../state';
import type { ActaTransaction } from '../types';
import { refuseSight } from './aim';

const SCOUT_REACH = 36;

export const isScouting = (battle: Battle, ship: Ship): boolean =>
  isActive(ship) && hasTrait(battle, ship, 'scout') && !isCloaked(ship);

/** acta/trait-loss: a lock lasts only while its ship is still a scout. */
export function locksOn(battle: Battle, target: PieceId, effect: Lock['effect']): Lock[] {
  return battle.locks.filter(
    (lock) => lock.target === target && lock.effect === effect && isScouting(battle, shipOf(battle, lock.scout)),
  );
}

/** acta/scout-lock */
export function refuseLock(battle: Battle, scout: Ship, target: Ship): Refusal | undefined {
  return refuseRange(scout, target, SCOUT_REACH, 'acta/scout-lock') ?? refuseSight(battle, scout, target);
}

export const lockable = (battle: Battle, scout: Ship): Ship[] =>
  enemyShips(battle, scout).filter((target) => !refuseLock(battle, scout, target));

export const yetToScout = (battle: Battle): Ship[] =>
  activeShips(battle).filter(
    (ship) => !ship.doings.scouted && isScouting(battle, ship) && lockable(battle, ship).length > 0,
  );

export function tryToLock(tx: ActaTransaction, scout: Ship, target: Ship, effect: Lock['effect']): void {
  if (!check(tx, scout, { purpose: `lock on to ${target.name}`, rule: 'acta/scout-lock' })) return;
  tx.announce({ type: 'lockedOn', rule: 'acta/scout', piece: scout.id, target: target.id, effect }, ({ locks }) => {
    locks.push({ scout: scout.id, target: target.id, effect });
  });
}
