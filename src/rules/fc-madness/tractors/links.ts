import type { Refusal } from '#engine/contract';
import { FACINGS, type Facing, neighbour, range } from '#geometry/hex';
import { required } from '#support/lookup';
import { designOf, isBase, isShip, isShuttle, moveCosts, shipOf } from '../battle';
import { isNavigable } from '../movement/terrain';
import type { Battle, Grip, Link, Seeker, Ship, ShipId } from '../state';
import { type FcTransaction, refusal } from '../types';

export function linkOf(battle: Battle, id: ShipId): Link | undefined {
  return battle.links.find(({ holder, captive }) => holder === id || captive === id);
}

export function partnerOf(battle: Battle, { id }: Ship): Ship | undefined {
  const link = linkOf(battle, id);
  return link && shipOf(battle, link.holder === id ? link.captive : link.holder);
}

/** Owed moves vanish with it. */
export function dropLink(tx: FcTransaction, id: ShipId): void {
  const link = linkOf(tx.open, id);
  if (link) endGrip(tx, link);
}

export function endGrip(tx: FcTransaction, { holder, captive, strength }: Grip): void {
  tx.announce(
    { type: 'linkSettled', rule: 'fc-madness/tractor-auction', ship: holder, captive, holds: false, strength },
    (battle) => {
      battle.links = battle.links.filter((link) => link.holder !== holder);
      if (battle.auction?.holder === holder) battle.auction = null;
    },
  );
}

/** A ship held by a larger enemy may fire at no other ship. */
export function refuseWhileHeld(battle: Battle, ship: Ship, target: Ship | Seeker): Refusal | undefined {
  const holder = linkOf(battle, ship.id)?.captive === ship.id ? partnerOf(battle, ship) : undefined;
  if (!holder || holder.side === ship.side || holder.id === target.id || !isShip(target) || isShuttle(target))
    return undefined;
  if (designOf(battle, holder).sizeClass >= designOf(battle, ship).sizeClass) return undefined;
  return refusal('fc-madness/tractor-rulings', `Held by the larger ${holder.name}, it can fire at no other ship.`);
}

/** fc-madness/tractor-rotation: the ship that is cheaper to move, or on a tie the captive. */
export function rotatedShip(battle: Battle, holder: Ship): Ship {
  const captive = required(partnerOf(battle, holder), 'ship in the tractor');
  return !isBase(battle, holder) && moveCosts(battle, holder, 1) < moveCosts(battle, captive, 1) ? holder : captive;
}

export function rotationsOf(battle: Battle, holder: Ship): Facing[] {
  const moved = rotatedShip(battle, holder);
  const { hex: anchor } = required(partnerOf(battle, moved), 'ship in the tractor');
  return FACINGS.filter((direction) => {
    const hex = neighbour(moved.hex, direction);
    return isNavigable(battle, hex) && range(hex, anchor) <= range(moved.hex, anchor);
  });
}
