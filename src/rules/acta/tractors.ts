import type { Refusal } from '../../engine/contract';
import { required } from '../../engine/lookup';
import { gap, inchesText } from '../../geometry/table';
import { activeShips, befall, designOf, noteOn, shipOf } from './battle';
import type { ActaRuleId } from './catalogue';
import { check, opposedCheck } from './checks';
import { hasTrait, isCloaked, rating } from './condition';
import type { Battle, Ship } from './state';
import { type ActaReferee, factor, refusal } from './types';

/** Of tractor beams and transporters alike. */
export const CLOSE_REACH = 2;
const DAMAGE_PER_BONUS = 10;
const rule = 'acta/tractor-ships';

/** acta/tractor-defence: each beam works once a turn. */
export function beamsFree(battle: Battle, ship: Ship): number {
  return Math.max(0, rating(battle, ship, 'tractors') - ship.doings.beamsUsed);
}

export function holderOf(battle: Battle, ship: Ship): Ship | undefined {
  return activeShips(battle).find(({ holding }) => holding === ship.id);
}

export function refuseReach(ship: Ship, target: Ship, by: ActaRuleId): Refusal | undefined {
  const range = gap(ship.at, target.at);
  if (isCloaked(target)) return refusal('acta/cloak', `${target.name} is cloaked.`);
  return range > CLOSE_REACH
    ? refusal(by, `${target.name} is ${inchesText(range)} away, beyond ${CLOSE_REACH}″.`)
    : undefined;
}

export function refuseGrapple(battle: Battle, ship: Ship, target: Ship): Refusal | undefined {
  const holder = holderOf(battle, target);
  if (holder) return refusal('acta/tractor-hold', `${holder.name} already holds ${target.name}.`);
  return beamsFree(battle, ship) === 0
    ? refusal('acta/tractor-defence', 'Its beams have all been used this turn.')
    : refuseReach(ship, target, rule);
}

export function grapple(referee: ActaReferee, ship: Ship, target: Ship): void {
  noteOn(referee, ship.id, ({ doings }) => {
    doings.beamsUsed += 1;
  });
  if (!check(referee, ship, { purpose: `lock a tractor beam on ${target.name}`, rule })) return;
  befall(referee, { type: 'held', rule: 'acta/tractor-hold', piece: ship.id, target: target.id }, (holder) => {
    holder.holding = target.id;
  });
}

export function release(referee: ActaReferee, holder: Ship): void {
  befall(
    referee,
    { type: 'released', rule, piece: holder.id, target: required(holder.holding, 'held ship') },
    (ship) => {
      ship.holding = null;
    },
  );
}

export function tryToBreakFree(referee: ActaReferee, ship: Ship): void {
  const holder = holderOf(referee.open, ship);
  const size = (each: Ship) => factor('size', Math.floor(designOf(referee.open, each).damage / DAMAGE_PER_BONUS), rule);
  if (holder && opposedCheck(referee, [ship, holder], { purpose: 'break free', rule }, size)) release(referee, holder);
}

/** acta/tractor-details */
export function dropBrokenHolds(referee: ActaReferee): void {
  const battle = referee.open;
  for (const ship of activeShips(battle)) {
    if (!ship.holding) continue;
    const isBroken =
      !hasTrait(battle, ship, 'tractors') || isCloaked(ship) || refuseReach(ship, shipOf(battle, ship.holding), rule);
    if (isBroken) release(referee, ship);
  }
}
