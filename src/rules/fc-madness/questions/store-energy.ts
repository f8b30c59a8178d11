import * as z from 'zod';
import { shipOf, weaponOf } from '../battle';
import { couldBeHelped } from '../cards/command';
import { playsSchema } from '../cards/deck';
import { withCards } from '../cards/with-cards';
import {
  energy,
  energySchema,
  excess,
  halfPointsSchema,
  inHalves,
  least,
  makeEnergyText,
  minus,
  plus,
  times,
} from '../energy';
import { OVERLOAD_PER_TUBE, overloadCapacity, TURNS_TO_ARM, tubesOf } from '../power/photons';
import { capacitorSize, spend, spendable } from '../power/power';
import { owedByShips, settle } from '../settled';
import type { Battle, Ship } from '../state';
import { refusal, type ShipDecision } from '../types';

const answer = z.strictObject({ capacitor: energySchema, overload: halfPointsSchema, cards: playsSchema });
export type StoreAnswer = z.output<typeof answer>;

export function roomFor(battle: Battle, ship: Ship): StoreAnswer {
  return {
    capacitor: excess(capacitorSize(battle, ship), ship.capacitor),
    overload: excess(overloadCapacity(battle, ship), ship.overloadPool),
  };
}

/** Only what the batteries cannot keep, and only as much overload as will cost nothing to hold. */
function storeSurplus(battle: Battle, ship: Ship): StoreAnswer {
  const surplus = excess(spendable(ship), energy(ship.boxes.battery));
  const capacitor = least(surplus, roomFor(battle, ship).capacitor);
  const completing = tubesOf(battle, ship).filter(({ id }) => weaponOf(ship, id).arming === TURNS_TO_ARM - 1);
  const free = excess(times(OVERLOAD_PER_TUBE, completing.length), ship.overloadPool);
  return { capacitor, overload: inHalves(least(minus(surplus, capacitor), free)) };
}

/** fc-madness/end-of-turn, fc-madness/phaser-capacitor, fc-madness/overload-pool */
export const storeEnergyQuestion = withCards<ShipDecision<'store-energy'>, StoreAnswer>({
  answer,
  owed: owedByShips('store-energy', (battle, ship) => {
    const room = roomFor(battle, ship);
    return (spendable(ship) > 0 || couldBeHelped(battle, ship)) && plus(room.capacitor, room.overload) > 0;
  }),
  suggest: ({ open }, { ship }) => storeSurplus(open, shipOf(open, ship)),
  isPass: ({ capacitor, overload }) => plus(capacitor, overload) === 0,

  sample({ open }, decision, random) {
    const ship = shipOf(open, decision.ship);
    const room = roomFor(open, ship);
    const overload = inHalves(least(room.overload, spendable(ship), energy(random.int(0, 16))));
    return { capacitor: least(room.capacitor, minus(spendable(ship), overload)), overload };
  },

  refuse({ open }, decision, { capacitor, overload }) {
    const ship = shipOf(open, decision.ship);
    const room = roomFor(open, ship);
    if (capacitor > room.capacitor) {
      return refusal('fc-madness/phaser-capacitor', `The capacitor has room for ${makeEnergyText(room.capacitor)}.`);
    }
    if (overload > room.overload) {
      return refusal('fc-madness/overload-pool', `The tubes have room for ${makeEnergyText(room.overload)}.`);
    }
    if (plus(capacitor, overload) <= spendable(ship)) return undefined;
    return refusal('fc-madness/end-of-turn', `It has ${makeEnergyText(spendable(ship))} energy left.`);
  },

  apply(tx, { ship: id }, { capacitor, overload }) {
    settle(tx, 'store-energy', id);
    if (plus(capacitor, overload) === 0) return;
    tx.announce({ type: 'energyStored', rule: 'fc-madness/end-of-turn', ship: id, capacitor, overload }, (battle) => {
      const ship = shipOf(battle, id);
      spend(ship, plus(capacitor, overload));
      ship.capacitor = plus(ship.capacitor, capacitor);
      ship.overloadPool = plus(ship.overloadPool, overload);
    });
  },
});
