import type { SideId } from '#engine/contract';
import { DEEP_SPACE } from '../map';
import { FIRST_ARRIVAL_ROUND, payForJump, refuseEscorts, refuseJumping, trainOf } from '../movement/hyperspace';
import type { Unit, War } from '../state';
import { type FlashpointTransaction, type OrderRule, refuseIf } from '../types';
import { battleOf, isVessel, systemOf, tellOfEach } from '../war';

const rule = 'flashpoint/reinforcements';

/** A side's reserves and, in a campaign, its ships in systems where no enemy has come. */
export function callableBy(war: War, side: SideId): Unit[] {
  const isAtPeace = ({ status, system }: Unit) =>
    status === 'present' && system !== war.battle?.system && systemOf(war, system).intruders.length === 0;
  return Object.values(war.units).filter(
    (unit) =>
      unit.side === side &&
      unit.carrier === null &&
      isVessel(war, unit) &&
      (unit.status === 'reserve' || isAtPeace(unit)),
  );
}

/** A late ComScan puts off the defender's first turn, which is the one that makes the system contested. */
function isTooSoonToCall(war: War): boolean {
  const { round, isContested } = battleOf(war);
  const isJustContested = war.posts.at(-1)?.events.some(({ type }) => type === 'contested') ?? false;
  return round < FIRST_ARRIVAL_ROUND - 1 || !isContested || isJustContested;
}

export const call: OrderRule = {
  refuse: (war, unit) =>
    refuseIf(!callableBy(war, unit.side).includes(unit), rule, `${unit.name} is not free to be called.`) ??
    refuseIf(
      isTooSoonToCall(war),
      rule,
      'Reinforcements can be called from your second turn, once the system is contested.',
    ) ??
    refuseJumping(war, unit),
  refuseTogether: (war, units) => refuseEscorts(war, units, battleOf(war).system),

  apply: (tx, units) =>
    tellOfEach(tx, { type: 'called', rule }, units, (unit, war) => {
      const { system, round, defender } = battleOf(war);
      payForJump(war, unit);
      // flashpoint/turn-order
      const isRelief = unit.side === defender;
      for (const each of trainOf(war, unit))
        Object.assign(each, { status: 'inbound', system, dueRound: round + 1, isRelief });
    }),
};

export function isDue(war: War, { status, system, dueRound }: Unit): boolean {
  return status === 'inbound' && system === war.battle?.system && dueRound <= war.battle.round;
}

/** flashpoint/arrival. A unit keeps the AP that it came with, but is not bound by what it did before the jump. */
export function arrive(tx: FlashpointTransaction, units: readonly Unit[]): void {
  const leaders = units.filter(({ carrier, towedBy }) => carrier === null && towedBy === null);
  tellOfEach(tx, { type: 'arrived', rule: 'flashpoint/arrival' }, leaders, (unit, war) => {
    for (const each of trainOf(war, unit))
      Object.assign(each, { status: 'present', deeds: [], place: each.carrier === null ? DEEP_SPACE : null });
  });
}
