import { allSquares, type Square } from '#geometry/square';
import { lowestBy } from '#support/choosing';
import { hasFreeAp } from '../actions/action-points';
import { refuseActivation } from '../actions/activation';
import { designOf, distanceOn, fieldedUnits, isFlyer, occupantOf, squareOf, unitsOf } from '../battle';
import { refuseSortie, refuseTakeOff, strikePlan } from '../movement/flyers';
import type { Order } from '../orders';
import type { Battle, Unit } from '../state';
import { forecastOf } from './odds';
import { MODES, type Mode } from './roll';
import { type Plan, rangeOf, refusePlan, refuseSupporter } from './targeting';
import { termsOf } from './terms';

/** The attack with every supporter that it can have, if it is possible at all. */
function fullestPlan(battle: Battle, attacker: Unit, target: Unit, mode: Mode): Plan | undefined {
  const alone = { mode, attacker, target, supporters: [] };
  if (refusePlan(battle, alone)) return undefined;
  const supporters = fieldedUnits(battle, attacker.side).filter(
    (unit) => unit.id !== attacker.id && !refuseSupporter(battle, unit, target),
  );
  const supported = { ...alone, supporters };
  return refusePlan(battle, supported) ? alone : supported;
}

/** The ways in which one unit could attack another from the ground. */
export function plansFor(battle: Battle, attacker: Unit, target: Unit): Plan[] {
  if (!attacker.square || !target.square) return [];
  const distance = distanceOn(battle, attacker.square, target.square);
  const known = designOf(battle, attacker).psychic > 0 ? MODES : (['weapons'] as const);
  const modes = known.filter((mode) => distance <= rangeOf(battle, attacker, mode, true));
  if (modes.length === 0 || refuseActivation(battle, attacker)) return [];
  return modes.map((mode) => fullestPlan(battle, attacker, target, mode)).filter((plan) => plan !== undefined);
}

/** Every way to attack from the ground, best first. Of equals, one that a free AP pays for is better. */
export function plansAgainst(
  battle: Battle,
  target: Unit,
  attackers = fieldedUnits(battle, battle.activeSide),
): Plan[] {
  return attackers
    .flatMap((unit) => plansFor(battle, unit, target))
    .map((plan) => ({ plan, worth: forecastOf(termsOf(battle, plan)).worth, isFree: hasFreeAp(plan.attacker) }))
    .sort((one, other) => other.worth - one.worth || Number(other.isFree) - Number(one.isFree))
    .map(({ plan }) => plan);
}

/** Where a flyer can strike the target from: an empty square if there is one, and within the reach of fewest enemies. */
export function bestStation(battle: Battle, flyer: Unit, target: Unit): Square | undefined {
  const enemies = fieldedUnits(battle, target.side);
  const threats = (square: Square) =>
    enemies.filter((enemy) => distanceOn(battle, squareOf(enemy), square) <= rangeOf(battle, enemy, 'weapons', true));
  const stations = allSquares(battle.map).filter((square) => !refuseSortie(battle, flyer, square, target));
  return lowestBy(
    stations,
    (square) => threats(square).length + (occupantOf(battle, square) ? enemies.length + 1 : 0),
  )[0];
}

/** The attack of each flyer that can take off, from its best station. */
export function strikesAgainst(battle: Battle, target: Unit): Plan[] {
  return unitsOf(battle, battle.activeSide).flatMap((flyer) => {
    const station = !refuseTakeOff(battle, flyer) && bestStation(battle, flyer, target);
    return station ? [strikePlan(flyer, station, target)] : [];
  });
}

export function orderFor(battle: Battle, { mode, attacker, target, supporters }: Plan): Order {
  const parties = { unit: attacker.id, target: target.id };
  if (isFlyer(battle, attacker)) return { type: 'sortie', ...parties, to: squareOf(attacker) };
  return { type: 'attack', ...parties, mode, supporters: supporters.map(({ id }) => id) };
}
