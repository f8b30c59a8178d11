import { sum } from '#support/lists';
import { craftAboard, designOf, isInPlay, shipOf } from '../battle';
import { isCharacter, officersOf } from '../crew';
import type { Battle, Fate, Ship, ShipId } from '../state';
import type { MnemeTransaction } from '../types';
import { isWorking, partCondition, systemOf } from './systems';

export function dropLocksOn(battle: Battle, id: ShipId): void {
  for (const ship of Object.values(battle.ships)) if (ship.lock?.target === id) ship.lock = null;
}

/** Drops all that refers to a ship that has left the map. */
export function dropReferencesTo(battle: Battle, id: ShipId): void {
  const { turn, attack, window } = battle;
  dropLocksOn(battle, id);
  Object.assign(shipOf(battle, id), { lock: null, boarding: null });
  for (const ship of Object.values(battle.ships)) if (ship.boarding?.from === id) ship.boarding = null;
  battle.salvos = battle.salvos.filter(({ owner, target }) => owner !== id && target !== id);
  battle.botches = battle.botches.filter(({ ship }) => ship !== id);
  if (window) window.declared = window.declared.filter(({ ship }) => ship !== id);
  if (!turn) return;
  const hasLostSalvo = turn.action?.salvo && battle.salvos.every((salvo) => salvo.id !== turn.action?.salvo);
  if (hasLostSalvo || [turn.ship, turn.action?.target, attack?.target].includes(id)) {
    Object.assign(battle, { attack: null, window: null });
    turn.action = null;
  }
  if (turn.ship === id) Object.assign(turn, { unordered: [], queue: [], arrivals: [] });
}

export function withdraw(battle: Battle, id: ShipId, fate: Fate): void {
  const ship = shipOf(battle, id);
  for (const lost of [...craftAboard(battle, ship), ship]) lost.status = fate;
  dropReferencesTo(battle, id);
}

export function putOut(tx: MnemeTransaction, ship: ShipId, fate: Fate): void {
  tx.announce({ type: 'shipOut', rule: 'mneme/victory', ship, fate }, (battle) => withdraw(battle, ship, fate));
}

function fateOf(battle: Battle, ship: Ship): Fate | undefined {
  if (partCondition(battle, ship, 'structure') === 'destroyed') return 'destroyed';
  if (partCondition(battle, ship, 'plant') === 'destroyed') return 'powerless';
  if (!officersOf(ship).some(isCharacter)) return 'crewless';
  return ship.isJumping && isWorking(battle, ship, 'jump') && isWorking(battle, ship, 'plant') ? 'jumped' : undefined;
}

/** mneme/round-end: only now does a ship leave the battle, so two can destroy each other. */
export function removeLosses(tx: MnemeTransaction): void {
  for (const id of Object.keys(tx.open.ships)) {
    const ship = shipOf(tx.open, id);
    const fate = isInPlay(ship) && fateOf(tx.open, ship);
    if (fate) putOut(tx, ship.id, fate);
  }
}

export const hasEscaped = ({ status }: Ship) => status === 'jumped' || status === 'exited';

/** mneme/scoring */
export function tonsLost(battle: Battle, ship: Ship): number {
  const { tons } = designOf(battle, ship);
  if (!isInPlay(ship) && !hasEscaped(ship)) return tons;
  const frame = ['hull', 'structure'].map((id) => systemOf(ship, id));
  const harm = sum(frame.map(({ damage, hp }) => Math.min(damage, hp))) / sum(frame.map(({ hp }) => hp));
  return Math.floor(tons * Math.max(harm, ship.status === 'jumped' ? 1 / 2 : 0));
}
