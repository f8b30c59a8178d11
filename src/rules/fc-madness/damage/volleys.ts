import { FACINGS } from '#geometry/hex';
import { sum } from '#support/lists';
import { required } from '#support/lookup';
import { isShuttle, shipOf } from '../battle';
import { openWindow } from '../cards/command';
import type { FcRuleId } from '../catalogue';
import { settleWeakest } from '../fire/spread';
import { crippleFighter } from '../seekers/fighters';
import { damageShuttle } from '../seekers/shuttles';
import type { Battle, Shield, Ship, Volley } from '../state';
import type { FcTransaction } from '../types';
import { contentsToRestore } from './boxes';
import { repairableBoxes } from './repairs';
import { addShieldBoxes, layersHit, reinforcementCost, shieldStrength, spendOnShields } from './shields';

export function nextVolley(battle: Battle): Volley {
  return required(battle.volleys[0], 'volley to resolve');
}

/** How many shields take an odd point of an enveloping torpedo. */
export function oddPoints({ cause, damage }: Volley): number {
  return cause === 'envelope' ? damage % FACINGS.length : 0;
}

export function strongestShields(ship: Ship, count: number): Shield[] {
  return FACINGS.toSorted((one, other) => shieldStrength(ship, other) - shieldStrength(ship, one)).slice(0, count);
}

/** What one shield faces of a volley. An enveloping torpedo is shared among all six (fc-madness/plasma-modes). */
export function shareOf(
  ship: Ship,
  volley: Volley,
  shield: Shield,
  extra = strongestShields(ship, oddPoints(volley)),
): number {
  return volley.cause === 'envelope'
    ? Math.floor(volley.damage / FACINGS.length) + Number(extra.includes(shield))
    : volley.damage;
}

/** The shock of a breakdown or of a suicide overload starts inside the shields. */
export const startsInside = (cause: Volley['cause']) => cause === 'breakdown' || cause === 'burnout';

export function canBeBraced(ship: Ship, { cause }: Volley): boolean {
  return !startsInside(cause) && !isShuttle(ship);
}

const RULES: Record<Volley['cause'], FcRuleId> = {
  fire: 'fc-madness/shields',
  seekers: 'fc-madness/shields',
  envelope: 'fc-madness/plasma-modes',
  splash: 'fc-madness/splash',
  terrain: 'fc-madness/terrain',
  breakdown: 'fc-madness/het',
  hellbore: 'fc-madness/hellbore',
  pulse: 'fc-madness/ppd',
  burnout: 'fc-madness/fusion',
  field: 'fc-madness/esg',
};

/** Returns the points that get inside. */
function strikeShield(
  tx: FcTransaction,
  { target, attacker, cause }: Volley,
  shield: Shield,
  damage: number,
  reinforcement: number,
): number {
  const ship = shipOf(tx.open, target);
  const cost = reinforcementCost(ship, reinforcement);
  const layers = startsInside(cause)
    ? { shieldLost: 0, armorLost: 0, internals: damage }
    : layersHit(ship, shield, damage, reinforcement);
  const round = reinforcement > ship.boxes.battery ? 'fc-madness/second-reinforcement' : 'fc-madness/reinforcement';
  const rule = reinforcement > 0 ? round : RULES[cause];
  tx.announce(
    { type: 'volleyAbsorbed', rule, ship: target, attacker, cause, shield, damage, reinforcement, cost, ...layers },
    (battle) => {
      const struck = shipOf(battle, target);
      spendOnShields(struck, cost);
      addShieldBoxes(struck, shield, -layers.shieldLost);
      struck.armor -= layers.armorLost;
    },
  );
  return layers.internals;
}

export function absorbVolley(tx: FcTransaction): void {
  const [volley] = tx.open.volleys;
  if (!volley) return;
  const ship = shipOf(tx.open, volley.target);
  if (isShuttle(ship)) {
    damageShuttle(tx, ship, volley.damage);
    crippleFighter(tx, ship.id);
    return;
  }
  const braced = volley.braced ?? { shield: required(volley.shields[0], 'shield'), reinforcement: 0 };
  const inside = (volley.cause === 'envelope' ? FACINGS : [braced.shield]).map((shield) => {
    const damage = shareOf(ship, volley, shield, braced.extra);
    return damage > 0
      ? strikeShield(tx, volley, shield, damage, shield === braced.shield ? braced.reinforcement : 0)
      : 0;
  });

  const struck = shipOf(tx.open, ship.id);
  // fc-madness/card-repairs: after internal damage the chance comes once the last point is scored.
  const mayRepairNow =
    sum(inside) === 0 &&
    sum(struck.shields) + struck.armor < sum(ship.shields) + ship.armor &&
    repairableBoxes(tx.open, ship).length > 0;
  tx.note((battle) => {
    settleWeakest(battle, braced.shield);
    battle.volleys.shift();
    if (sum(inside) > 0) battle.internals = { ship: ship.id, points: sum(inside), used: [], hit: null };
    if (sum(inside) > 0 || mayRepairNow) shipOf(battle, ship.id).beforeVolley = contentsToRestore(tx.open, ship);
  });
  if (mayRepairNow) openWindow(tx, 'damaged', [ship.id]);
}
