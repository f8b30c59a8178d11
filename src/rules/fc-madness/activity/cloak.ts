import type { Refusal } from '#engine/contract';
import { clamp } from '#support/lists';
import { activeShips, allSeekers, designOf, shipOf } from '../battle';
import { type Energy, NO_ENERGY, times } from '../energy';
import { IMPULSES_PER_TURN } from '../impulse-chart';
import { refuseExpense, spend } from '../power/power';
import { removeSeeker } from '../removal';
import type { Battle, Ship, ShipId } from '../state';
import type { Engine } from '../systems';
import { isTethered } from '../tractors/beams';
import { type FcTransaction, refusal } from '../types';

const rule = 'fc-madness/cloak';
const IMPULSES_TO_FADE = { sfb: 5, fc: 4 };
const FC = { topSpeed: 16, leastImpulsesPaid: 16, fading: 2, hidden: 4 };
const SFB_HIDDEN_RANGE = 5;

export const fullFade = (battle: Battle) => IMPULSES_TO_FADE[battle.houseRules.fcCloak ? 'fc' : 'sfb'];
const isVoided = (battle: Battle, ship: Ship) => battle.houseRules.fcCloak && ship.speed > FC.topSpeed;

export function isCloaking({ cloak }: Ship): boolean {
  return cloak.engaged || cloak.fade > 0;
}

export function isHidden(battle: Battle, ship: Ship): boolean {
  return ship.cloak.fade >= fullFade(battle) && !isVoided(battle, ship);
}

/** For the rest of this turn. It is half as much again for each of the first two engines doubled (fc-madness/engine-doubling). */
export function cloakCost(battle: Battle, ship: Ship, doubled: readonly Engine[] = ship.thisTurn.doubled): Energy {
  const glare = 1 + Math.min(2, doubled.length) / 2;
  const impulses = battle.houseRules.fcCloak
    ? Math.max(FC.leastImpulsesPaid, IMPULSES_PER_TURN - battle.impulse)
    : IMPULSES_PER_TURN;
  return times(designOf(battle, ship).cloak ?? NO_ENERGY, (glare * impulses) / IMPULSES_PER_TURN);
}

/** The range at which a ship seems to be. */
export function rangeThroughCloak(battle: Battle, ship: Ship, hexes: number): number {
  if (ship.cloak.fade === 0 || isVoided(battle, ship)) return hexes;
  if (battle.houseRules.fcCloak) return hexes + (isHidden(battle, ship) ? FC.hidden : FC.fading);
  return isHidden(battle, ship) ? hexes * 2 + SFB_HIDDEN_RANGE : hexes + ship.cloak.fade;
}

/** What is left of a hit on a hidden ship. The FC cloak takes no die. */
export function damageThroughCloak(battle: Battle, damage: number, die: number): number {
  const share = battle.houseRules.fcCloak ? 1 / 2 : 1 / 2 ** Math.floor((die - 1) / 2);
  return Math.floor(damage * share);
}

export function refuseCloak(battle: Battle, ship: Ship, on: boolean): Refusal | undefined {
  if (designOf(battle, ship).cloak === null) return refusal(rule, `${ship.name} has no cloak.`);
  if (on === ship.cloak.engaged) return refusal(rule, `Its cloak is ${on ? 'on' : 'off'} already.`);
  if (!on) return undefined;
  if (isTethered(battle, ship)) return refusal(rule, 'A tractor beam gives it away.');
  return refuseExpense(rule, ship, cloakCost(battle, ship));
}

export function setCloak(tx: FcTransaction, id: ShipId, on: boolean): void {
  tx.announce({ type: 'cloakChanged', rule, ship: id, state: on ? 'fading' : 'returning' }, (battle) => {
    const ship = shipOf(battle, id);
    if (on) spend(ship, cloakCost(battle, ship));
    ship.cloak.engaged = on;
  });
}

/** A step each impulse. Seekers still in flight lose a ship that has vanished. */
export function fadeCloaks(tx: FcTransaction): void {
  for (const { id, cloak } of activeShips(tx.open).filter(isCloaking)) {
    const fade = clamp(cloak.fade + (cloak.engaged ? 1 : -1), 0, fullFade(tx.open));
    if (fade !== cloak.fade) {
      tx.note((battle) => {
        shipOf(battle, id).cloak.fade = fade;
      });
      if (fade % fullFade(tx.open) === 0)
        tx.announce({ type: 'cloakChanged', rule, ship: id, state: fade > 0 ? 'hidden' : 'visible' });
    }
    if (!isHidden(tx.open, shipOf(tx.open, id))) continue;
    for (const seeker of allSeekers(tx.open)) {
      if (seeker.target === id && !seeker.contact) removeSeeker(tx, seeker.id, 'no-target', rule);
    }
  }
}
