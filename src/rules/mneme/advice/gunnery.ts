import { range } from '#geometry/hex';
import { isPrey } from '#rules/shared/missions/errands';
import { lowestBy } from '#support/choosing';
import { type Action, deedOf, effortDms } from '../actions/action';
import { directAttack, salvoLaunchedBy } from '../actions/gunner';
import { refuseAction } from '../actions/plan';
import { designOf, enemiesOf, isSmallCraft } from '../battle';
import { expectedDamage } from '../combat/attack';
import { guidableSalvos, MISSILE, salvoAttack, spareThrustOf } from '../combat/salvos';
import { systemOf } from '../damage/systems';
import { GUNS, type Gun, type Role } from '../design';
import type { Attack, Battle, Ship } from '../state';

/** A salvo that needs a third round to arrive is seldom worth its missiles. */
const USEFUL_MISSILE_RANGE = 2 * MISSILE.speed;
const RAMS_TO_TRY = [0, 1, 2];
const FIGHTER_TOUGHNESS = 3;

export function gunsOf(ship: Ship): Gun[] {
  return GUNS.filter((gun) => ship.systems.some(({ weapons }) => weapons.includes(gun)));
}

/** The attack that a legal gunner's order would make, as things stand. */
export function attackFor(battle: Battle, ship: Ship, action: Action): Attack | undefined {
  const deed = deedOf(battle, ship.id, action);
  if (action.type === 'attack') return directAttack(deed);
  if (action.type !== 'missiles') return undefined;
  const salvo = salvoLaunchedBy(deed) ?? guidableSalvos(battle, ship)[0];
  if (!salvo) return undefined;
  const ram = Math.min(action.ram ?? 0, spareThrustOf(battle, salvo) ?? 0);
  return salvoAttack(battle, { ...salvo, operator: action.role }, ram, effortDms(deed));
}

/** The convoy or a goal’s ship, if there is one to sink, and otherwise the nearest and most battered warship. */
export function quarryOf(battle: Battle, ship: Ship): Ship | undefined {
  const remoteness = (enemy: Ship) =>
    range(ship.hex, enemy.hex) +
    (isSmallCraft(battle, enemy) ? 15 : 0) -
    (enemy.id === battle.convoy || isPrey(battle, enemy) ? 100 : 0) -
    (10 * systemOf(enemy, 'hull').damage) / systemOf(enemy, 'hull').hp;
  return lowestBy(enemiesOf(battle, ship), remoteness)[0];
}

function worthOf(battle: Battle, ship: Ship, action: Action, target: Ship): number {
  const attack = refuseAction(battle, action) ? undefined : attackFor(battle, ship, action);
  if (!attack || (attack.salvo && range(ship.hex, target.hex) > USEFUL_MISSILE_RANGE)) return 0;
  const damage = expectedDamage(battle, attack);
  if (!isSmallCraft(battle, target)) return damage * (target.id === quarryOf(battle, ship)?.id ? 1.5 : 1);
  const isDoomed = battle.hits.some((hit) => hit.target === target.id && hit.points >= FIGHTER_TOUGHNESS);
  const isOverkill = attack.salvo !== null && attack.count >= MISSILE.perBay;
  return Math.min(damage, FIGHTER_TOUGHNESS + designOf(battle, target).tons / 5) * (isDoomed || isOverkill ? 0.2 : 1);
}

/** A gunner's legal attacks that could do damage, best first. */
export function rankedShots(battle: Battle, ship: Ship, role: Role, targets = enemiesOf(battle, ship)): Action[] {
  const guns = gunsOf(ship).filter((gun) => gun !== 'sandcaster');
  const shots = targets.flatMap((target) =>
    [
      ...guns.map((gun): Action => ({ type: 'attack', role, target: target.id, gun })),
      ...(ship.missiles > 0 ? RAMS_TO_TRY : []).map(
        (ram): Action => ({ type: 'missiles', role, target: target.id, ram }),
      ),
    ].map((action) => ({ action, worth: worthOf(battle, ship, action, target) })),
  );
  return shots
    .filter(({ worth }) => worth > 0)
    .sort((one, other) => other.worth - one.worth)
    .map(({ action }) => action);
}
