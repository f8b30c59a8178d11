import type { Game } from '#engine/contract';
import { isOnMap, range, sameHex } from '#geometry/hex';
import { activeCraft, allSeekers, designOf, findPiece, isBase, weaponOf } from './battle';
import { HAND_SIZE } from './cards/hands';
import { isOnChart } from './damage/damage-chart';
import { loadoutOf, magazineSize, spacesTaken } from './damage/reloading';
import { energy } from './energy';
import { turnsToArm } from './guns';
import { IMPULSES_PER_TURN } from './impulse-chart';
import { terrainAt } from './movement/terrain';
import { overloadCapacity } from './power/photons';
import { brokenReferences } from './references';
import type { Battle, Seeker, Ship } from './state';
import { SYSTEMS } from './systems';
import { TRACTOR_RANGE } from './tractors/auction';
import { partnerOf } from './tractors/links';
import type { Fc } from './types';

type Checks = Record<string, boolean>;

const isWithin = (value: number, most: number) => Number.isInteger(value) && value >= 0 && value <= most;

function sheetChecks(battle: Battle, ship: Ship): Checks {
  const design = designOf(battle, ship);
  const stores = [ship.energy, ship.capacitor, ship.overloadPool, ship.thisTurn.reinforcement];
  return {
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
    'have a bay for each shuttle': isWithin(ship.shuttles, ship.boxes.shuttle - ship.hangar.length),
    'have whole squads of marines': Object.values(ship.marines).every((squads) =>
      isWithin(squads, Number.POSITIVE_INFINITY),
    ),
    'have no more damage control boxes than its rating': design.boxes.damageControl <= design.damageControl,
    'have a speed from 0 to 32': isWithin(ship.speed, IMPULSES_PER_TURN),
    'be stopped if it is a base': ship.speed === 0 || !isBase(battle, ship),
    'arm no weapon for longer than it takes': design.weapons.every((mount) =>
      isWithin(weaponOf(ship, mount.id).arming, turnsToArm(battle.tables, mount)),
    ),
  };
}

function placeChecks({ open: battle, secrets }: Game<Fc>, ship: Ship, held: readonly Seeker[]): Checks {
  const links = battle.links.filter(({ holder, captive }) => holder === ship.id || captive === ship.id);
  const beams =
    held.filter(({ target }) => target === ship.id).length + links.filter(({ holder }) => holder === ship.id).length;
  const partner = partnerOf(battle, ship);
  return {
    'be on the map': isOnMap(battle.map, ship.hex),
    'stay out of planets': terrainAt(battle, ship.hex) !== 'planet',
    'be commanded from a seat of its own side': battle.seats.some(
      ({ id, side }) => id === ship.seat && side === ship.side,
    ),
    'have a tractor for each thing that it holds': beams <= ship.boxes.tractor,
    'be in one link at most': links.length <= 1,
    'be within 3 hexes of a ship that it is linked to': !partner || range(ship.hex, partner.hex) <= TRACTOR_RANGE,
    'hold as many cards as it shows, two at most':
      (secrets[ship.side]?.hands[ship.id] ?? []).length === ship.cards && ship.cards <= HAND_SIZE,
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
  return Object.keys(checks)
    .filter((duty) => !checks[duty])
    .map((duty) => `${name} must ${duty}.`);
}

export function violations(game: Game<Fc>): string[] {
  const broken = brokenReferences(game);
  if (broken.length > 0) return broken;
  const battle = game.open;
  const references = [
    ...[...battle.volleys, ...battle.declared].map(({ target }) => target),
    ...battle.links.flatMap(({ holder, captive }) => [holder, captive]),
  ];
  const hit = battle.internals?.hit;
  const held = allSeekers(battle).filter(({ contact }) => contact?.state === 'held');
  return [
    ...activeCraft(battle).flatMap((ship) =>
      failures(ship.name, { ...sheetChecks(battle, ship), ...placeChecks(game, ship, held) }),
    ),
    ...allSeekers(battle).flatMap((seeker) => failures(seeker.name, seekerChecks(battle, seeker))),
    ...failures('The game', {
      'be within its turn limit': isWithin(battle.turn, battle.turnLimit),
      'name only cells that the damage chart has': !hit || isOnChart(battle.tables, hit),
      'be on an impulse from 0 to 32': isWithin(battle.impulse, IMPULSES_PER_TURN),
    }),
    ...failures('Fire and tractors', {
      'be aimed at pieces on the map': references.every((id) => findPiece(battle, id)),
    }),
  ];
}
