import { entryOf } from '#support/lookup';
import { findPiece } from './battle';
import { SHUTTLE_WARHEAD } from './fire/waves';
import type { Battle } from './state';

function missing(kind: string, ids: readonly (string | null | undefined)[], find: (id: string) => unknown): string[] {
  return ids.filter((id) => typeof id === 'string' && !find(id)).map((id) => `There is no ${kind} "${id}".`);
}

/** Every id in the battle that points at nothing. The other invariants can be tested only once there is none. */
export function brokenReferences(battle: Battle): string[] {
  const { sides, seats, designs, initiative, wave, attack, locks } = battle;
  const ships = Object.values(battle.ships);
  const pieces = [...ships, ...Object.values(battle.shuttles)];
  const named = {
    sides: [
      ...[...seats, ...pieces].map(({ side }) => side),
      ...battle.toPick,
      ...battle.toDeploy,
      battle.nextSide,
      initiative?.winner,
      initiative?.firstToMove,
      battle.result?.winner,
    ],
    seats: [...pieces.map(({ seat }) => seat), wave?.seat],
    ships: [
      ...ships.flatMap(({ id, holding }) => [id, holding]),
      ...locks.flatMap(({ scout, target }) => [scout, target]),
      attack?.ship,
      battle.moving?.ship,
      battle.inHand,
    ],
    weapons: [
      ...Object.values(designs).flatMap(({ weapons }) => weapons.map(({ weapon }) => weapon)),
      ...(wave?.salvos.map(({ weapon }) => weapon) ?? []),
      SHUTTLE_WARHEAD,
    ],
  };
  const sideIds = sides.map(({ id }) => id);
  const misfiled = [battle.ships, battle.shuttles, designs]
    .flatMap((filed) => Object.entries<{ id: string }>(filed))
    .filter(([key, { id }]) => key !== id);
  return [
    ...missing('side', named.sides, (id) => sideIds.includes(id)),
    ...missing('seat', named.seats, (id) => seats.some((seat) => seat.id === id)),
    ...missing('seat on the side', sideIds, (id) => seats.some(({ side }) => side === id)),
    ...missing('zone for the side', sideIds, (id) => entryOf(battle.forces, id)),
    ...missing('ship', named.ships, (id) => entryOf(battle.ships, id)),
    ...missing('piece', [wave?.from, wave?.target], (id) => findPiece(battle, id)),
    ...missing(
      'design',
      ships.map(({ design }) => design),
      (id) => entryOf(designs, id),
    ),
    ...missing('weapon', named.weapons, (id) => entryOf(battle.tables.weapons, id)),
    ...misfiled.map(([key, { id }]) => `"${id}" is stored as "${key}".`),
  ];
}
