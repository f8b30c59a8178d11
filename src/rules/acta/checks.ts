import { DIE_FACES } from '#engine/dice';
import { oddsOfDie } from '#engine/odds';
import { sum } from '#support/lists';
import type { ActaRuleId } from './catalogue';
import type { Score } from './events';
import { isIn } from './movement/terrain';
import { rollDie } from './rolls';
import type { Battle, Ship } from './state';
import { type ActaTransaction, type Factor, factor, totalOf } from './types';

const USUAL_CHECK = 8;

interface Attempt {
  /** Follows "tries to". */
  purpose: string;
  rule: ActaRuleId;
}

/** acta/crew-quality */
function crewFactors(battle: Battle, ship: Ship): Factor[] {
  return [
    ...factor('Crew Quality', ship.crew, 'acta/crew-quality'),
    ...factor('in dust', isIn(battle, 'dust', ship.at) ? -1 : 0, 'acta/terrain'),
  ];
}

export function rollCrew(tx: ActaTransaction, ship: Ship, { purpose, rule }: Attempt, more: Factor[] = []): Score {
  const factors = [...crewFactors(tx.open, ship), ...more];
  const die = rollDie(tx, { seat: ship.seat, purpose: `${ship.name} tries to ${purpose}`, rule });
  return { dice: [die], factors, total: die + totalOf(factors) };
}

export function chanceToPass(battle: Battle, ship: Ship, needed = USUAL_CHECK): number {
  const bonus = totalOf(crewFactors(battle, ship));
  return oddsOfDie((die) => Number(die + bonus >= needed))[1] ?? 0;
}

export function check(tx: ActaTransaction, ship: Ship, attempt: Attempt, needed = USUAL_CHECK): boolean {
  const score = rollCrew(tx, ship, attempt);
  const passed = score.total >= needed;
  tx.announce({ type: 'checked', ...attempt, piece: ship.id, score, needed, passed });
  return passed;
}

export function chanceToWin(battle: Battle, ship: Ship, against: Ship): number {
  const bonus = totalOf(crewFactors(battle, against));
  return sum(DIE_FACES.map((die) => chanceToPass(battle, ship, die + bonus + 1))) / DIE_FACES.length;
}

/** acta/tied-checks: a tie goes against the ship that makes the attempt. */
export function opposedCheck(
  tx: ActaTransaction,
  [ship, against]: [Ship, Ship],
  attempt: Attempt,
  more: (ship: Ship) => Factor[] = () => [],
): boolean {
  const own = rollCrew(tx, ship, attempt, more(ship));
  const other = rollCrew(tx, against, { ...attempt, purpose: `stop ${ship.name}` }, more(against));
  const won = own.total > other.total;
  tx.announce({ type: 'opposed', ...attempt, piece: ship.id, against: against.id, scores: [own, other], won });
  return won;
}
