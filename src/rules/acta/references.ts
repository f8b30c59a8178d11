import { brokenRoster, misfiled, missing } from '#rules/shared/references';
import { SHUTTLE_WARHEAD } from './fire/waves';
import type { Battle } from './state';

/** Every id in the battle that points at nothing. The other invariants can be tested only once there is none. */
export function brokenReferences(battle: Battle): string[] {
  const { sides, seats, designs, initiative, wave, attack, locks } = battle;
  const ships = Object.values(battle.ships);
  const pieces = [...ships, ...Object.values(battle.shuttles)];
  const named = {
    sides: [...battle.toPick, ...battle.toDeploy, battle.nextSide, initiative?.winner, initiative?.firstToMove],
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
  return [
    ...brokenRoster(battle, pieces),
    ...missing('side', named.sides, sides),
    ...missing('seat', [wave?.seat], seats),
    ...missing('zone for the side', sideIds, battle.forces),
    ...missing('ship', named.ships, battle.ships),
    ...missing('piece', [wave?.from, wave?.target], pieces),
    ...missing('weapon', named.weapons, battle.tables.weapons),
    ...misfiled(battle.ships, battle.shuttles),
  ];
}
