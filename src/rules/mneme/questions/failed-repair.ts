import * as z from 'zod';
import type { Refusal } from '#engine/contract';
import { required } from '#support/lookup';
import { decisionFor, shipOf } from '../battle';
import { FORCED_REPAIR_FACTOR, relatedSystem, restore, sparesFor } from '../damage/repairs';
import { harmOf, systemOf } from '../damage/systems';
import type { Battle, Ship, System } from '../state';
import { type MnemeQuestion, type MnemeTransaction, refusal } from '../types';

const rule = 'mneme/repair-materials';
const REMEDIES = ['leave', 'spend', 'shut-down'] as const;
export type Remedy = (typeof REMEDIES)[number];

export interface Botch {
  ship: Ship;
  system: System;
  /** What it would take to force the repair, and what could be shut down instead. */
  price: number;
  related: System | undefined;
}

function botchesOf(battle: Battle): Botch[] {
  return battle.botches.map((botch) => {
    const ship = shipOf(battle, botch.ship);
    const system = systemOf(ship, botch.system);
    const price = sparesFor(battle, system, 1) * FORCED_REPAIR_FACTOR;
    return { ship, system, price, related: relatedSystem(battle, ship, system) };
  });
}

export function refuseRemedy({ ship, price, related }: Botch, remedy: Remedy): Refusal | undefined {
  if (remedy === 'spend' && price > ship.spares)
    return refusal(rule, `It takes ${price} spares, and ${ship.spares} are left.`);
  return remedy === 'shut-down' && !related ? refusal(rule, 'No related system is running.') : undefined;
}

const remediesFor = (botch: Botch) => REMEDIES.filter((remedy) => !refuseRemedy(botch, remedy));
const isOpen = (botch: Botch) =>
  botch.system.damage > 0 && harmOf(botch.system) !== 'destroyed' && remediesFor(botch).length > 1;
export const pendingBotch = (battle: Battle) => required(botchesOf(battle).find(isOpen), 'failed repair');

/** Whether one forced point would make the system work better. */
export function isWorthForcing({ system }: Botch): boolean {
  return harmOf({ ...system, damage: system.damage - 1 }) !== harmOf(system);
}

export function dropBotches(tx: MnemeTransaction): void {
  tx.note((battle) => void battle.botches.splice(0));
}

const optionsIn = (battle: Battle) => remediesFor(pendingBotch(battle)).map((remedy) => ({ remedy }));

/** mneme/repair-materials: ten times the materials, or a related system off until the next round ends. */
export const failedRepairQuestion: MnemeQuestion<{ remedy: Remedy }> = {
  answer: z.strictObject({ remedy: z.enum(REMEDIES) }),
  options: ({ open }) => optionsIn(open),
  refuse: ({ open }, _, { remedy }) => refuseRemedy(pendingBotch(open), remedy),
  sample: ({ open }, _, random) => random.pick(optionsIn(open)),
  isPass: ({ remedy }) => remedy === 'leave',

  owed(battle) {
    const botch = botchesOf(battle).find(isOpen);
    return botch ? [decisionFor('failed-repair', botch.ship)] : [];
  },

  suggest({ open }) {
    const botch = pendingBotch(open);
    return { remedy: isWorthForcing(botch) && !refuseRemedy(botch, 'spend') ? 'spend' : 'leave' };
  },

  apply(tx, _, { remedy }) {
    const { ship, system, price, related } = pendingBotch(tx.open);
    const answered = botchesOf(tx.open).findIndex(isOpen);
    tx.note((battle) => void battle.botches.splice(answered, 1));
    if (remedy === 'shut-down' && related) {
      tx.announce({ type: 'shutDown', rule, ship: ship.id, system: related.id }, (battle) => {
        systemOf(shipOf(battle, ship.id), related.id).offUntil = battle.round + 1;
      });
    }
    if (remedy !== 'leave') restore(tx, ship.id, system.id, 1, remedy === 'spend' ? price : 0);
  },
};
