import { systemOf } from '#rules/acta/battle';
import { canAim } from '#rules/acta/fire/aim';
import { refuseShots } from '#rules/acta/fire/declaration';
import { firePlan } from '#rules/acta/fire/fire-plan';
import type { Battle, Piece, PieceId, Ship, Shot } from '#rules/acta/state';
import { groupBy, sum } from '#support/lists';

/** Changes to an attack that is being declared. Each keeps the lines of a type together. */

const byType = (battle: Battle, ship: Ship, shots: readonly Shot[]) =>
  groupBy(shots, ({ line }) => systemOf(battle, ship, line).weapon.type);

function swapWithPrevious<Item>(items: readonly Item[], index: number): Item[] {
  return index < 1 ? [...items] : items.toSpliced(index - 1, 2, ...items.slice(index - 1, index + 1).reverse());
}

/** Ahead of the line before it or, if it leads its type, with its whole type ahead of the type before. */
export function fireSooner(battle: Battle, ship: Ship, shots: readonly Shot[], shot: Shot): Shot[] {
  const types = byType(battle, ship, shots);
  const leads = types.findIndex(([first]) => first === shot);
  return (
    leads >= 0 ? swapWithPrevious(types, leads) : types.map((type) => swapWithPrevious(type, type.indexOf(shot)))
  ).flat();
}

export const withShot = (battle: Battle, ship: Ship, shots: readonly Shot[], shot: Shot): Shot[] =>
  byType(battle, ship, [...shots, shot]).flat();

/** Joins the shares of a line that have come to have one target. */
function mergeShares(shots: readonly Shot[]): Shot[] {
  return groupBy(shots, ({ line, target }) => `${line} ${target}`).flatMap((shares) =>
    shares.slice(0, 1).map((first) => ({ ...first, dice: sum(shares.map(({ dice }) => dice)) })),
  );
}

export function retargetShot(shots: readonly Shot[], shot: Shot, target: PieceId): Shot[] {
  return mergeShares(shots.map((each) => (each === shot ? { ...shot, target, scouted: false } : each)));
}

/** Moves one of a shot's dice to another target. */
export function split(shots: readonly Shot[], shot: Shot, target: PieceId): Shot[] {
  const shares = [
    { ...shot, dice: shot.dice - 1 },
    { ...shot, target, dice: 1, scouted: false },
  ].filter(({ dice }) => dice > 0);
  return mergeShares(shots.flatMap((each) => (each === shot ? shares : [each])));
}

/**
 * An attack that the player has changed, turned from one target to another. What was aimed at the first follows if it
 * bears. Lines that only now have a shot worth taking join in, unless the player is holding them.
 */
export function switchTarget(
  battle: Battle,
  ship: Ship,
  attack: { shots: readonly Shot[]; target: PieceId | undefined; held: readonly number[] },
  target: Piece,
): Shot[] {
  const follows = (shot: Shot) =>
    shot.target === attack.target && canAim(battle, ship, systemOf(battle, ship, shot.line), target);
  const kept = mergeShares(
    attack.shots.map((shot) => (follows(shot) ? { ...shot, target: target.id, scouted: false } : shot)),
  );
  const settled = [...attack.held, ...kept.map(({ line }) => line)];
  return firePlan(battle, ship, target.id)
    .filter(({ line }) => !settled.includes(line))
    .reduce((shots, shot) => {
      const more = withShot(battle, ship, shots, shot);
      return refuseShots(battle, ship, more) ? shots : more;
    }, kept);
}
