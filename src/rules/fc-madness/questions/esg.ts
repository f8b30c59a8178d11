import * as z from 'zod';
import { sequence, sum } from '#support/lists';
import { shipOf, weaponOf } from '../battle';
import { dealField, fieldPoints, strikeWithField } from '../esg/bursts';
import { chargeOf, drawnFrom, readyFields } from '../esg/charge';
import { markUsed } from '../fire/readiness';
import { removeWreckedSeekers } from '../fire/rolling';
import { threatsTo } from '../seekers/defensive-fire';
import { damageToKill, isPlasmaTorpedo } from '../seekers/payloads';
import { owedByShips, settle } from '../settled';
import type { Battle, Seeker, Ship } from '../state';
import type { FcView, ShipDecision, ShipQuestion } from '../types';
import { refusal } from '../types';

const answer = z.strictObject({ energy: z.int().min(0) });
const rule = 'fc-madness/esg';

export function fieldTargets(battle: Battle, ship: Ship): Seeker[] {
  return threatsTo(battle, ship.id).filter((seeker) => !isPlasmaTorpedo(seeker));
}

/** As much as it has, or as it takes to destroy them all. */
export function mostUsefulCharge(battle: Battle, ship: Ship): number {
  const toughness = sum(fieldTargets(battle, ship).map((seeker) => damageToKill(battle.tables, seeker)));
  const stored = sum(readyFields(battle, ship).map((mount) => chargeOf(ship, mount)));
  return Math.min(stored, Math.ceil(toughness / Math.max(1, battle.tables.esg.damage)));
}

export function dealDefence(battle: Battle, ship: Ship, charge: number) {
  return dealField(battle, [fieldPoints(battle.tables, charge)], fieldTargets(battle, ship));
}

const choices = ({ open }: FcView, { ship }: ShipDecision) =>
  sequence(mostUsefulCharge(open, shipOf(open, ship)) + 1).map((charge) => ({ energy: charge }));

/** fc-madness/esg: the first step of defensive fire. */
export const esgQuestion: ShipQuestion<'esg', z.output<typeof answer>> = {
  answer,
  owed: owedByShips('esg', (battle, ship) => mostUsefulCharge(battle, ship) > 0),
  options: choices,
  suggest: ({ open }, { ship }) => ({ energy: mostUsefulCharge(open, shipOf(open, ship)) }),
  sample: (view, decision, random) => random.pick(choices(view, decision)),
  isPass: ({ energy: charge }) => charge === 0,

  refuse({ open }, { ship }, { energy: charge }) {
    const most = mostUsefulCharge(open, shipOf(open, ship));
    return charge > most ? refusal(rule, `It can use ${most} at most.`) : undefined;
  },

  apply(tx, decision, { energy: charge }) {
    settle(tx, 'esg', decision.ship);
    if (charge === 0) return;
    const ship = shipOf(tx.open, decision.ship);
    const drawn = drawnFrom(ship, readyFields(tx.open, ship), charge);
    const points = fieldPoints(tx.open.tables, charge);
    tx.announce({ type: 'fieldBurst', rule, ship: ship.id, energy: charge, points, cancelled: 0 }, (battle) => {
      for (const { weapon, charge: used } of drawn) markUsed(battle, weaponOf(shipOf(battle, ship.id), weapon), used);
    });
    strikeWithField(tx, ship, dealDefence(tx.open, ship, charge));
    removeWreckedSeekers(tx);
  },
};
