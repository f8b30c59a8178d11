import type { Game } from '#engine/contract';
import { isOnMap } from '#geometry/hex';
import { isActive, shipOf } from './battle';
import { MINOR_ACTIONS } from './crew';
import { brokenReferences } from './references';
import { LARGEST_MAP } from './space';
import type { Battle, Salvo, Ship } from './state';
import type { Mneme } from './types';

const broken = (checks: Record<string, boolean>) => Object.keys(checks).filter((text) => checks[text]);

function shipViolations(battle: Battle, ship: Ship): string[] {
  return broken({
    'has no seat on its side': !battle.seats.some(({ id, side }) => id === ship.seat && side === ship.side),
    'is off the map': !isOnMap(battle.map, ship.hex),
    'has less than none of some store': Math.min(ship.missiles, ship.sand, ship.spares, ship.fuel) < 0,
    'has impossible damage': ship.systems.some(({ damage, hp }) => hp < 1 || damage < 0 || damage > hp + 1),
    'has overspent its actions': ship.crew.some(({ actionsLeft }) => actionsLeft < 0 || actionsLeft > MINOR_ACTIONS),
    'has a lock on a ship that is gone': ship.lock !== null && !isActive(shipOf(battle, ship.lock.target)),
    'is aboard a carrier that is gone':
      ship.status === 'docked' && !(ship.carrier && isActive(shipOf(battle, ship.carrier))),
  }).map((text) => `${ship.name} ${text}.`);
}

function salvoViolations(battle: Battle, { count, hex, owner, target }: Salvo): string[] {
  return broken({
    'is empty': count < 1,
    'is off the map': !isOnMap(battle.map, hex),
    'has lost its ship or its target': ![owner, target].every((id) => isActive(shipOf(battle, id))),
  }).map((text) => `A salvo ${text}.`);
}

export function violations({ open: battle }: Game<Mneme>): string[] {
  const references = brokenReferences(battle);
  if (references.length > 0) return references;
  const { sides, map, turn, attack } = battle;
  return [
    ...broken({
      'This game has two sides.': sides.length !== 2,
      [`The map is more than ${LARGEST_MAP} hexes across.`]: Math.max(map.columns, map.rows) > LARGEST_MAP,
      'An attack is being made in nobody’s turn.': attack !== null && turn === null,
    }),
    ...Object.values(battle.ships).flatMap((ship) => shipViolations(battle, ship)),
    ...battle.salvos.flatMap((salvo) => salvoViolations(battle, salvo)),
  ];
}
