import type { Refusal } from '#engine/contract';
import { firstSeatOf } from '#engine/roster';
import { areAdjacent, neighbours, type Square } from '#geometry/square';
import { firstOf } from '#support/choosing';
import { hasRepeats } from '#support/lists';
import { pay } from '../actions/action-points';
import { countAction, refuseAbsent, refuseEnemy, refuseShaken, refuseSpent } from '../actions/activation';
import { designOf, passengersOf, squareOf, unitOf } from '../battle';
import { suffer } from '../combat/casualties';
import { type Dice, scoreOf, type Terms, verdictOf } from '../combat/roll';
import { effectsOn } from '../combat/terms';
import type { Battle, Unit, UnitId } from '../state';
import { type CompanyTransaction, refusal } from '../types';
import { countMove, travel } from './moves';
import { refuseSecondMove, refuseStanding } from './reach';

export interface Drop {
  unit: UnitId;
  to: Square;
}

export function refuseDrop(battle: Battle, transport: Unit, { unit: id, to }: Drop): Refusal | undefined {
  const unit = unitOf(battle, id);
  const rule = 'company/transport';
  if (unit.carrier !== transport.id) return refusal(rule, `${unit.name} is not aboard ${transport.name}.`);
  if (!areAdjacent(squareOf(transport), to)) return refusal(rule, `${to} is not next to ${transport.name}.`);
  return (
    refuseShaken(unit) ?? refuseSpent(unit) ?? refuseStanding(battle, unit, to) ?? refuseSecondMove(battle, unit, [to])
  );
}

export function dropSquares(battle: Battle, transport: Unit, { id }: Unit): Square[] {
  return neighbours(battle.map, squareOf(transport)).filter((to) => !refuseDrop(battle, transport, { unit: id, to }));
}

/** company/transport-rulings: it is the passengers who act, so the transport may be shaken or spent. */
export function refuseUnloading(battle: Battle, transport: Unit, drops: readonly Drop[]): Refusal | undefined {
  const refused =
    refuseEnemy(battle, transport) ??
    refuseAbsent(transport) ??
    firstOf(drops, (drop) => refuseDrop(battle, transport, drop));
  if (refused) return refused;
  if (hasRepeats(drops.map(({ unit }) => unit)) || hasRepeats(drops.map(({ to }) => to)))
    return refusal('company/stacking', 'Each passenger needs one square of its own.');
  const isOneOrAll = drops.length === 1 || drops.length === passengersOf(battle, transport).length;
  return isOneOrAll ? undefined : refusal('company/transport', 'One AP sets down one passenger, or all of them.');
}

export function unload(tx: CompanyTransaction, transport: Unit, drops: readonly Drop[]): void {
  const [first, second] = drops;
  pay(tx, first && !second ? unitOf(tx.open, first.unit) : undefined);
  for (const { unit, to } of drops) {
    tx.note((battle) => {
      countAction(battle, unit);
      countMove(battle, unit, [to]);
    });
    travel(tx, unit, [squareOf(transport), to], 'set-down');
  }
}

export function unitsBailingOut(battle: Battle): Unit[] {
  return Object.values(battle.units).filter(({ status }) => status === 'bailing');
}

export function escapeSquares(battle: Battle, unit: Unit): Square[] {
  return neighbours(battle.map, squareOf(unit)).filter((to) => !refuseStanding(battle, unit, to));
}

/** company/bail-out: a plain 2D6 against the passenger's armour in the open. */
export function rollBailOuts(tx: CompanyTransaction): void {
  const rule = 'company/bail-out';
  const seat = firstSeatOf(tx.open, tx.open.activeSide);
  for (const unit of unitsBailingOut(tx.open)) {
    const { armour } = designOf(tx.open, unit);
    const plain = { mode: 'weapons', bonus: 0, needed: armour, targetIsShaken: unit.shaken } as const;
    const terms: Terms = { ...plain, ...effectsOn(tx.open, unit), rerolls: [] };
    const dice = tx.roll({ seat, count: 2, purpose: `the attack on ${unit.name} as it bails out`, rule }) as Dice;
    const [score, { effect }] = [scoreOf(terms, dice), verdictOf(terms, dice)];
    tx.announce({ type: 'bailOutRolled', rule, unit: unit.id, score, armour, effect }, (battle) =>
      suffer(battle, unit.id, effect),
    );
  }
}

export function loseStranded(tx: CompanyTransaction): void {
  for (const { id } of unitsBailingOut(tx.open)) {
    tx.announce({ type: 'stranded', rule: 'company/transport-rulings', unit: id }, (battle) =>
      suffer(battle, id, 'eliminated'),
    );
  }
}
