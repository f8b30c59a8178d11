import type { Game } from '../../engine/contract';
import { isOnMap } from '../../geometry/hex';
import { isActive, shipOf } from './battle';
import { MINOR_ACTIONS } from './crew';
import type { Battle, Salvo, Ship } from './state';
import type { Mneme } from './types';

const broken = (checks: Record<string, boolean>) => Object.keys(checks).filter((fault) => checks[fault]);

function shipFaults(battle: Battle, ship: Ship): string[] {
  return broken({
    'is off the map': !isOnMap(battle.map, ship.hex),
    'has less than none of some store': Math.min(ship.missiles, ship.sand, ship.spares, ship.fuel) < 0,
    'has impossible damage': ship.systems.some(({ damage, hp }) => damage < 0 || damage > hp + 1),
    'has overspent its actions': ship.crew.some(({ actionsLeft }) => actionsLeft < 0 || actionsLeft > MINOR_ACTIONS),
    'has a lock on a ship that is gone': ship.lock !== null && !isActive(shipOf(battle, ship.lock.target)),
    'is aboard a carrier that is gone':
      ship.status === 'docked' && !isActive(shipOf(battle, ship.carrier ?? undefined)),
  }).map((fault) => `${ship.name} ${fault}.`);
}

function salvoFaults(battle: Battle, { count, hex, owner, target }: Salvo): string[] {
  return broken({
    'is empty': count < 1,
    'is off the map': !isOnMap(battle.map, hex),
    'has lost its ship or its target': ![owner, target].every((id) => isActive(shipOf(battle, id))),
  }).map((fault) => `A salvo ${fault}.`);
}

export function violations({ open: battle }: Game<Mneme>): string[] {
  return [
    ...Object.values(battle.ships).flatMap((ship) => shipFaults(battle, ship)),
    ...battle.salvos.flatMap((salvo) => salvoFaults(battle, salvo)),
  ];
}
