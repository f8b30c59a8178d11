import { hasRepeats } from '#support/lists';
import type { Battle } from './state';

const idOf = ({ id }: { id: string }) => id;

function missing(kind: string, known: readonly string[], named: readonly (string | null | undefined)[]): string[] {
  return named
    .filter((id) => typeof id === 'string' && !known.includes(id))
    .map((id) => `There is no ${kind} "${id}".`);
}

function sidesNamed(battle: Battle) {
  const { seats, units, objectives, attacker, deployment, result } = battle;
  return [
    ...[...seats, ...Object.values(units), attacker, deployment].map((each) => each?.side),
    ...objectives.map(({ holder }) => holder),
    ...[battle.firstSide, battle.activeSide, ...battle.toDeploy, result?.winner],
  ];
}

function unitsNamed({ units, lastToAct, deployment, group, attack }: Battle) {
  return [
    lastToAct,
    ...Object.values(units).map(({ carrier }) => carrier),
    ...(deployment?.units ?? []),
    ...(group ? [group.leader, ...group.waiting] : []),
    ...(attack ? [attack.attacker, attack.target, ...attack.supporters] : []),
  ];
}

/** Every id that points at nothing. The rules may look things up only once there is none. */
export function brokenReferences(battle: Battle): string[] {
  const { seats, units, designs, forces } = battle;
  const sides = battle.sides.map(idOf);
  const misfiled = [...Object.entries(units), ...Object.entries(designs)].filter(([key, { id }]) => key !== id);
  const [seated, designsUsed] = [seats.map(({ side }) => side), Object.values(units).map(({ design }) => design)];
  return [
    ...(sides.length !== 2 || hasRepeats(sides) ? ['This game has two sides.'] : []),
    ...misfiled.map(([key, { id }]) => `"${id}" is filed as "${key}".`),
    ...missing('side', sides, sidesNamed(battle)),
    ...missing('seat for the side', seated, sides),
    ...missing('force for the side', Object.keys(forces), sides),
    ...missing('unit', Object.keys(units), unitsNamed(battle)),
    ...missing('design', Object.keys(designs), designsUsed),
  ];
}
