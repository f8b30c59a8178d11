import { brokenRoster, misfiled, missing } from '#rules/shared/references';
import { hasRepeats } from '#support/lists';
import type { Battle } from './state';

function sidesNamed(battle: Battle) {
  const { objectives, attacker, deployment } = battle;
  return [
    ...[attacker, deployment].map((each) => each?.side),
    ...objectives.map(({ holder }) => holder),
    ...[battle.firstSide, battle.activeSide, ...battle.toDeploy],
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
  const { units, forces } = battle;
  const sides = battle.sides.map(({ id }) => id);
  return [
    ...(sides.length !== 2 || hasRepeats(sides) ? ['This game has two sides.'] : []),
    ...brokenRoster(battle, Object.values(units)),
    ...misfiled(units),
    ...missing('side', sidesNamed(battle), sides),
    ...missing('force for the side', sides, forces),
    ...missing('unit', unitsNamed(battle), units),
  ];
}
