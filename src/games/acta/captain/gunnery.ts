import type { Advice } from '#engine/captain';
import { designOf, enemyShips, pieceOf } from '#rules/acta/battle';
import { firePlan, worthOf } from '#rules/acta/fire/fire-plan';
import { meanOfShot } from '#rules/acta/fire/forecast';
import { readySystems } from '#rules/acta/fire/readiness';
import type { Battle, Ship } from '#rules/acta/state';
import { bestBy } from '#support/choosing';
import { sum, unique } from '#support/lists';
import { required } from '#support/lookup';
import { listed } from '#support/words';
import type { Style } from './style';

/** The enemy of which these ships together could destroy most, in points. */
function commonTarget(battle: Battle, ships: readonly Ship[]): Ship | undefined {
  const fireOn = (enemy: Ship) =>
    sum(
      ships.flatMap((ship) =>
        readySystems(battle, ship, 'attack').map((system) => worthOf(battle, ship, system, enemy)),
      ),
    );
  return bestBy(
    enemyShips(battle, required(ships[0], 'ship')),
    (enemy) => designOf(battle, enemy).points * Math.min(1, fireOn(enemy) / (enemy.hull + enemy.shields)) ** 2,
  );
}

/** The heaviest blow goes first, before the ship that has it can be hurt. */
export function adviseAttack(battle: Battle, ships: readonly Ship[], style: Style): Advice {
  const common = style.massesFire ? commonTarget(battle, ships) : undefined;
  const attacks = ships.map((ship) => {
    const shots = firePlan(battle, ship, common?.id);
    return { ship, shots, points: sum(shots.map((shot) => meanOfShot(battle, ship, shot))) };
  });
  const { ship, shots, points } = required(
    bestBy(attacks, (attack) => attack.points),
    'attack',
  );
  const targets = listed(unique(shots.map(({ target }) => pieceOf(battle, target).name)));
  const reason =
    shots.length > 0
      ? `Fire ${ship.name} at ${targets}: about ${Math.round(points)} points, your heaviest blow.`
      : `Hold ${ship.name}’s fire: its weapons are worth more unspent.`;
  return { answer: { ship: ship.id, shots }, reason };
}
