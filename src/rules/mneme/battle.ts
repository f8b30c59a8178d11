import type { SideId } from '#engine/contract';
import { required } from '#support/lookup';
import { type Design, SMALLEST_SHIP_TONS } from './design';
import type { Battle, Salvo, Ship, ShipId } from './state';
import type { MnemeDecision } from './types';

export function shipOf(battle: Battle, id: ShipId | undefined): Ship {
  return required(battle.ships[id ?? ''], `ship "${id}"`);
}

export function designOf(battle: Battle, ship: Ship): Design {
  return required(battle.designs[ship.design], `design "${ship.design}"`);
}

export function findSalvo(battle: Battle, id: string | null | undefined): Salvo | undefined {
  return battle.salvos.find((salvo) => salvo.id === id);
}

export const isActive = ({ status }: Ship) => status === 'active';
export const isInPlay = ({ status }: Ship) => status === 'active' || status === 'docked';
export const isKill = (status: Ship['status']) => ['destroyed', 'powerless', 'crewless', 'captured'].includes(status);
export const isSmallCraft = (battle: Battle, ship: Ship) => designOf(battle, ship).tons < SMALLEST_SHIP_TONS;

export function activeShips(battle: Battle, side?: SideId): Ship[] {
  return Object.values(battle.ships).filter((ship) => isActive(ship) && (!side || ship.side === side));
}

export function enemiesOf(battle: Battle, ship: Ship): Ship[] {
  return activeShips(battle).filter(({ side }) => side !== ship.side);
}

export function craftAboard(battle: Battle, carrier: Ship): Ship[] {
  return Object.values(battle.ships).filter((ship) => ship.status === 'docked' && ship.carrier === carrier.id);
}

export function decisionFor(kind: MnemeDecision['kind'], ship: Ship): MnemeDecision {
  return { kind, seat: ship.seat, ship: ship.id };
}
