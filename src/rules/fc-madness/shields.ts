import { required } from '../../engine/lookup';
import { designOf, shipOf } from './battle';
import { affords, type Energy, energy } from './energy';
import { spend, spendable } from './power';
import type { Battle, Shield, Ship, Volley } from './state';
import type { FcReferee } from './types';

export const REGENERATION_COST = energy(2);
const SECOND_ROUND_COST = energy(2);

/** The boxes that stand in the way of damage now. */
export function shieldStrength(ship: Ship, shield: Shield): number {
  return ship.power === 'shields-dropped' ? 0 : (ship.shields[shield] ?? 0);
}

export function shieldBoxesLost(battle: Battle, ship: Ship, shield: Shield): number {
  return (designOf(battle, ship).shields[shield] ?? 0) - (ship.shields[shield] ?? 0);
}

export function addShieldBoxes(ship: Ship, shield: Shield, boxes: number): void {
  ship.shields[shield] = (ship.shields[shield] ?? 0) + boxes;
}

/** fc-madness/reinforcement: a point each, up to the batteries; fc-madness/second-reinforcement beyond. */
export function reinforcementCost(ship: Ship, points: number): Energy {
  const firstRound = Math.min(points, ship.boxes.battery);
  return energy(firstRound + (points - firstRound) * SECOND_ROUND_COST);
}

/** The most that a ship can cancel of one volley. A shield with no boxes cannot be reinforced. */
export function mostReinforcement(battle: Battle, ship: Ship, shield: Shield, damage: number): number {
  if (shieldStrength(ship, shield) === 0) return 0;
  const { battery } = ship.boxes;
  const firstRound = Math.min(battery, Math.floor(spendable(ship)));
  const mayGoOn = battle.houseRules.secondReinforcement && firstRound === battery;
  const secondRound = mayGoOn ? Math.min(battery, affords(energy(spendable(ship) - battery), SECOND_ROUND_COST)) : 0;
  return Math.min(damage, firstRound + secondRound);
}

/** fc-madness/no-leak: reinforcement, then the shield, then armor; only what is left goes inside. */
export function layersHit(ship: Ship, shield: Shield, damage: number, reinforcement: number) {
  const shieldLost = Math.min(damage - reinforcement, shieldStrength(ship, shield));
  const armorLost = Math.min(damage - reinforcement - shieldLost, ship.armor);
  return { shieldLost, armorLost, internals: damage - reinforcement - shieldLost - armorLost };
}

export function nextVolley(battle: Battle): Volley {
  return required(battle.volleys[0], 'volley to resolve');
}

export function absorbVolley(referee: FcReferee): void {
  const [volley] = referee.open.volleys;
  if (!volley) return;
  const { target, attacker, damage, shields, braced } = volley;
  const ship = shipOf(referee.open, target);
  const { shield, reinforcement } = braced ?? { shield: required(shields[0], 'shield'), reinforcement: 0 };
  const cost = reinforcementCost(ship, reinforcement);
  const layers = layersHit(ship, shield, damage, reinforcement);
  const secondRound =
    reinforcement > ship.boxes.battery ? 'fc-madness/second-reinforcement' : 'fc-madness/reinforcement';
  const rule = reinforcement > 0 ? secondRound : 'fc-madness/shields';

  referee.announce(
    { type: 'volleyAbsorbed', rule, ship: target, attacker, shield, damage, reinforcement, cost, ...layers },
    (battle) => {
      const struck = shipOf(battle, target);
      spend(struck, cost);
      addShieldBoxes(struck, shield, -layers.shieldLost);
      struck.armor -= layers.armorLost;
      battle.volleys.shift();
      if (layers.internals > 0) battle.internals = { ship: target, points: layers.internals, used: [], hit: null };
    },
  );
}
