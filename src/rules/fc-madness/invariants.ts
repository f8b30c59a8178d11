import type { Game } from '../../engine/contract';
import { isOnMap, range, sameHex } from '../../geometry/hex';
import { activeCraft, allSeekers, designOf, findPiece, isBase, weaponOf } from './battle';
import { HAND_SIZE } from './cards/hands';
import { loadoutOf, magazineSize, spacesTaken } from './damage/reloading';
import { turnsToArm } from './design';
import { energy } from './energy';
import { terrainAt } from './movement/terrain';
import { overloadCapacity } from './power/photons';
import type { Battle, Seeker, Ship } from './state';
import { SYSTEMS } from './systems';
import { TRACTOR_RANGE } from './tractors/auction';
import { heldBy } from './tractors/beams';
import { partnerOf } from './tractors/links';
import type { Fc } from './types';

type Checks = Record<string, boolean>;

const isWithin = (value: number, most: number) => Number.isInteger(value) && value >= 0 && value <= most;

function shipChecks(battle: Battle, ship: Ship): Checks {
  const design = designOf(battle, ship);
  const stores = [ship.energy, ship.capacitor, ship.overloadPool, ship.thisTurn.reinforcement];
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
      isWithin(spacesTaken(loadoutOf(ship, mount.id)), magazineSize(battle.tables, mount)),
    ),
    'have a tractor for each thing that it holds':
      heldBy(battle, ship.id).length + battle.links.filter(({ holder }) => holder === ship.id).length <=
      ship.boxes.tractor,
    'be in one link at most':
      battle.links.filter(({ holder, captive }) => [holder, captive].includes(ship.id)).length <= 1,
    'be within 3 hexes of a ship that it is linked to':
      range(ship.hex, partnerOf(battle, ship)?.hex ?? ship.hex) <= TRACTOR_RANGE,
    'stay out of planets': terrainAt(battle, ship.hex) !== 'planet',
    'have a bay for each shuttle': isWithin(ship.shuttles, ship.boxes.shuttle),
    'have whole squads of marines': Object.values(ship.marines).every((squads) =>
      isWithin(squads, Number.POSITIVE_INFINITY),
    ),
    'be stopped if it is a base': ship.speed === 0 || !isBase(battle, ship),
    'arm no weapon for longer than it takes': design.weapons.every(({ id, type }) =>
      isWithin(weaponOf(ship, id).arming, turnsToArm(type)),
    ),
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

export function violations({ open: battle, secrets }: Game<Fc>): string[] {
  const references = [
    ...[...battle.volleys, ...battle.declared].map(({ target }) => target),
    ...battle.links.flatMap(({ holder, captive }) => [holder, captive]),
  ];
  const showsItsCount = (ship: Ship) =>
    (secrets[ship.side]?.hands[ship.id] ?? []).length === ship.cards && ship.cards <= HAND_SIZE;
  return [
    ...activeCraft(battle).flatMap((ship) =>
      failures(ship.name, {
        ...shipChecks(battle, ship),
        'hold as many cards as it shows, two at most': showsItsCount(ship),
      }),
    ),
    ...allSeekers(battle).flatMap((seeker) => failures(seeker.name, seekerChecks(battle, seeker))),
    ...failures('Fire and tractors', {
      'be aimed at pieces on the map': references.every((id) => findPiece(battle, id)),
    }),
  ];
}
