import type { Refusal } from '#engine/contract';
import { firstOf } from '#support/choosing';
import { hasRepeats } from '#support/lists';
import { board } from './capture/boarding';
import { breakLock, release, tractor } from './capture/tractors';
import { attack } from './combat/attack';
import { mend, raiseBank } from './combat/repairs';
import { interdict, jump } from './movement/hyperspace';
import { land, takeOff } from './movement/landings';
import { move } from './movement/moves';
import { load, unload } from './movement/transport';
import type { Order, OrderOf, UnitOrder } from './order-schema';
import { call } from './sequence/reinforcements';
import { activeSide, endTurn, isCommanded } from './sequence/turns';
import { launch, recover } from './small-craft/hangars';
import { patrol, standDown } from './small-craft/patrols';
import type { Unit, War } from './state';
import { type FlashpointTransaction, type OrderRule, refuseIf } from './types';
import { inPlay, refuseUnknown, unitOf } from './war';

const RULES: { [Type in UnitOrder['type']]: OrderRule<OrderOf<Type>> } = {
  move,
  attack,
  launch,
  recover,
  patrol,
  mend,
  interdict,
  jump,
  call,
  tractor,
  release,
  board,
  land,
  load,
  unload,
  'stand-down': standDown,
  'raise-bank': raiseBank,
  'take-off': takeOff,
  'break-lock': breakLock,
};

const ruleFor = ({ type }: UnitOrder) => RULES[type] as OrderRule<UnitOrder>;

const unitsOf = (war: War, { units }: UnitOrder) => units.map((id) => unitOf(war, id));

function refuseCommand(war: War, unit: Unit, { type }: UnitOrder): Refusal | undefined {
  const mayBeOrdered = type === 'call' ? unit.side === activeSide(war) : isCommanded(war, unit);
  const rule = unit.status === 'lost' ? 'flashpoint/explodes' : 'flashpoint/turn-order';
  return refuseIf(!mayBeOrdered, rule, `${unit.name} cannot be given orders now.`);
}

function refuseAbsent(war: War, order: UnitOrder): Refusal | undefined {
  if (!('target' in order)) return undefined;
  return (
    refuseUnknown(war, [order.target]) ??
    refuseIf(
      !inPlay(war).includes(unitOf(war, order.target)),
      'flashpoint/units',
      `${unitOf(war, order.target).name} is not here.`,
    )
  );
}

export function refuseOrder(war: War, order: Order): Refusal | undefined {
  if (order.type === 'end') return undefined;
  const rule = ruleFor(order);
  const malformed =
    refuseIf(!war.battle && !rule.betweenBattles, 'flashpoint/campaign', 'That order is given only in a battle.') ??
    refuseIf(hasRepeats(order.units), 'flashpoint/units', 'An order names each unit once.') ??
    refuseUnknown(war, order.units) ??
    refuseAbsent(war, order);
  if (malformed) return malformed;
  const units = unitsOf(war, order);
  return (
    firstOf(units, (unit) => refuseCommand(war, unit, order) ?? rule.refuse(war, unit, order)) ??
    rule.refuseTogether?.(war, units, order)
  );
}

/** The order for as many of its units as can obey it together, if any can. */
export function largestLegalOrder<Given extends UnitOrder>(war: War, order: Given): Given | undefined {
  const units: string[] = [];
  const dependsOnOthers = ruleFor(order).refuseTogether !== undefined;
  for (const id of order.units) {
    if (!refuseOrder(war, { ...order, units: dependsOnOthers ? [...units, id] : [id] })) units.push(id);
  }
  return units.length > 0 ? { ...order, units } : undefined;
}

export function carryOut(tx: FlashpointTransaction, order: Order): void {
  if (order.type === 'end') endTurn(tx);
  else ruleFor(order).apply(tx, unitsOf(tx.open, order), order);
}
