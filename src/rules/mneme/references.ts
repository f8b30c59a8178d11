import { brokenRoster, misfiled } from '#rules/shared/references';
import { entryOf } from '#support/lookup';
import { findStation } from './crew';
import { findSystem } from './damage/systems';
import type { Role } from './design';
import type { Battle, ShipId } from './state';

/** A ship that the battle names, with the stations and systems of it that are named too. */
interface Mention {
  ship: ShipId | null | undefined;
  roles?: (Role | undefined)[];
  systems?: (string | null | undefined)[];
}

function mentionsIn({ ships, salvos, turn, attack, window, hits, botches, order, convoy }: Battle): Mention[] {
  const actions = [...(turn?.queue ?? []), ...(turn?.action ? [turn.action] : [])];
  const shipsAlone = [
    ...Object.values(ships).flatMap(({ carrier, lock, stance, boarding }) => [
      carrier,
      lock?.target,
      stance.painted,
      stance.attackRun?.target,
      boarding?.from,
    ]),
    ...salvos.map(({ target }) => target),
    ...hits.flatMap(({ attacker, target }) => [attacker, target]),
    ...order,
    ...(window?.waiting ?? []),
    attack?.target,
    ...(attack?.group ?? []),
    convoy,
  ];
  return [
    ...shipsAlone.map((ship) => ({ ship })),
    ...Object.values(ships).map(
      ({ id, thisRound }): Mention => ({
        ship: id,
        roles: ['pilot'],
        systems: ['hull', 'structure', ...thisRound.systemsHit],
      }),
    ),
    ...salvos.map(({ owner, operator }) => ({ ship: owner, roles: [operator] })),
    ...botches.map(({ ship, system }) => ({ ship, systems: [system] })),
    ...(window?.declared ?? []).map(({ ship, role, helper, system }) => ({
      ship,
      roles: [role, helper?.role],
      systems: [system],
    })),
    { ship: turn?.ship, roles: [...(turn?.unordered ?? []), ...actions.map(({ role }) => role)] },
    { ship: attack?.attacker, roles: [attack?.role] },
  ];
}

function missingFrom(battle: Battle, { ship: id, roles = [], systems = [] }: Mention): string[] {
  if (!id) return [];
  const ship = entryOf(battle.ships, id);
  if (!ship) return [`There is no ship "${id}".`];
  return [
    ...roles.filter((role) => role && !findStation(ship, role)),
    ...systems.filter((system) => system && !findSystem(ship, system)),
  ].map((part) => `${ship.name} has no "${part}".`);
}

/** Every id in the battle that points at nothing. The other invariants can be tested only once there is none. */
export function brokenReferences(battle: Battle): string[] {
  return [
    ...brokenRoster(battle, Object.values(battle.ships)),
    ...mentionsIn(battle).flatMap((mention) => missingFrom(battle, mention)),
    ...misfiled(battle.ships),
  ];
}
