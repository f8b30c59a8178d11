import type { Game } from '../../engine/contract';
import { isOnMap, sameHex } from '../../geometry/hex';
import { activeShips, allSeekers, designOf, findPiece, weaponOf } from './battle';
import { energy } from './energy';
import { overloadCapacity } from './photons';
import { magazineSize } from './repairs';
import type { Battle, Seeker, Ship } from './state';
import { SYSTEMS } from './systems';
import { heldBy } from './tractors';
import type { Fc } from './types';

type Checks = Record<string, boolean>;

const isWithin = (value: number, most: number) => Number.isInteger(value) && value >= 0 && value <= most;

function shipChecks(battle: Battle, ship: Ship): Checks {
  const design = designOf(battle, ship);
  const stores = [ship.energy, ship.capacitor, ship.overloadPool];
  return {
    'be on the map': isOnMap(battle.map, ship.hex),
    'be commanded from a seat of its own side': battle.seats.some(
      ({ id, side }) => id === ship.seat && side === ship.side,
    ),
    'have exact amounts of energy, none below zero': stores.every((store) => store >= 0 && store === energy(store)),
    'keep its overload energy within four a tube': ship.overloadPool <= overloadCapacity(battle, ship),
    'have no more shield boxes than its design': ship.shields.every((boxes, shield) =>
      isWithin(boxes, design.shields[shield] ?? 0),
    ),
    'have no more armor than its design': isWithin(ship.armor, design.armor),
    'have no more boxes than its design': SYSTEMS.every((system) => isWithin(ship.boxes[system], design.boxes[system])),
    'carry no more ammunition than fits': design.weapons.every((mount) =>
      isWithin(weaponOf(ship, mount.id).ammunition, magazineSize(battle.tables, mount)),
    ),
    'have a tractor for each seeker that it holds': heldBy(battle, ship.id).length <= ship.boxes.tractor,
  };
}

function seekerChecks(battle: Battle, seeker: Seeker): Checks {
  const target = findPiece(battle, seeker.target);
  return {
    'be on the map': isOnMap(battle.map, seeker.hex),
    'have an enemy on the map as its target': target !== undefined && target.side !== seeker.side,
    'share a hex with its target exactly when it has reached it':
      !target || sameHex(seeker.hex, target.hex) === (seeker.contact !== null),
  };
}

function failures(name: string, checks: Checks): string[] {
  return Object.entries(checks).flatMap(([duty, holds]) => (holds ? [] : [`${name} must ${duty}.`]));
}

export function violations({ open: battle }: Game<Fc>): string[] {
  const references = [...battle.volleys, ...battle.declared].map(({ target }) => target);
  return [
    ...activeShips(battle).flatMap((ship) => failures(ship.name, shipChecks(battle, ship))),
    ...allSeekers(battle).flatMap((seeker) => failures(seeker.name, seekerChecks(battle, seeker))),
    ...failures('Fire', { 'be aimed at pieces on the map': references.every((id) => findPiece(battle, id)) }),
  ];
}
