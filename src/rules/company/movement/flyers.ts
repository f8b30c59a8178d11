import type { Refusal } from '#engine/contract';
import type { Square } from '#geometry/square';
import { apAvailableTo, pay } from '../actions/action-points';
import { countAction, refuseAbsent, refuseEnemy, refuseShaken, refuseSpent } from '../actions/activation';
import { isFlyer } from '../battle';
import { declareAttack } from '../combat/attack';
import { type Plan, refusePlan } from '../combat/targeting';
import type { Battle, Unit } from '../state';
import { type CompanyTransaction, refusal } from '../types';
import { standingAt, travel } from './moves';
import { refuseOffBoard } from './reach';

export const SORTIE_AP = 2;
const rule = 'company/flyer';

/** company/flyer-rulings */
export function refuseTakeOff(battle: Battle, unit: Unit): Refusal | undefined {
  if (!isFlyer(battle, unit)) return refusal(rule, `${unit.name} is not a flyer.`);
  const absent = unit.status === 'reserve' ? undefined : refuseAbsent(unit);
  const refused = refuseEnemy(battle, unit) ?? absent ?? refuseShaken(unit) ?? refuseSpent(unit);
  if (refused || apAvailableTo(battle, unit) >= SORTIE_AP) return refused;
  return refusal(rule, `${unit.name} needs ${SORTIE_AP} AP at once, so it must fly at the start of a turn.`);
}

export function strikePlan(flyer: Unit, to: Square, target: Unit): Plan {
  return { mode: 'weapons', attacker: { ...flyer, ...standingAt(to) }, target, supporters: [] };
}

export function refuseSortie(battle: Battle, flyer: Unit, to: Square, target?: Unit): Refusal | undefined {
  const refused = refuseTakeOff(battle, flyer) ?? refuseOffBoard(battle, to);
  return refused ?? (target && refusePlan(battle, strikePlan(flyer, to, target)));
}

export function flySortie(tx: CompanyTransaction, flyer: Unit, to: Square, target?: Unit): void {
  pay(tx, flyer, SORTIE_AP);
  travel(tx, flyer.id, flyer.square ? [flyer.square, to] : [to], 'fly');
  if (target) declareAttack(tx, strikePlan(flyer, to, target));
  else tx.note((battle) => countAction(battle, flyer.id));
}
