import { groupBy, sum } from '#support/lists';
import { required } from '#support/lookup';
import { damageThroughCloak, isHidden } from '../activity/cloak';
import { allSeekers, isShip, mountOf, pieceOf, seekerOf, shipOf, weaponOf } from '../battle';
import { splashVolleys } from '../damage/splash';
import { mountName } from '../design';
import { excess, minus, plus } from '../energy';
import { now } from '../impulse-chart';
import { spillOverload } from '../power/photons';
import { spend, spendOnPhasers } from '../power/power';
import { removeSeeker } from '../removal';
import { damageToKill } from '../seekers/payloads';
import type { Battle, DeclaredShot, Ship, ShipId, Volley } from '../state';
import { type FcTransaction, rollDie } from '../types';
import { aimShot } from './aim';
import { isPhaserProfile, ruleFor } from './direct-fire';
import { interferenceAfterFire, interferenceOn, onePerWeapon } from './interference';
import { markUsed } from './readiness';
import { fireBill } from './shots';
import { shieldsToward, sightingOf } from './sighting';

/** Pays for one ship's shots and uses up the weapons. */
export function commitShots(battle: Battle, id: ShipId, shots: readonly DeclaredShot[]): void {
  const ship = shipOf(battle, id);
  const bill = fireBill(
    battle,
    ship,
    shots.map(({ profile }) => profile),
  );
  const beyondPool = excess(bill.overloads, ship.overloadPool);
  spendOnPhasers(ship, bill.phasers);
  spend(ship, plus(bill.disruptors, beyondPool));
  ship.overloadPool = minus(ship.overloadPool, minus(bill.overloads, beyondPool));
  for (const { weapon } of shots) markUsed(battle, weaponOf(ship, weapon));
  spillOverload(battle, ship);
}

/** fc-madness/me-too: a declaration is public at once, modes included, and cannot be withdrawn. */
export function declareFire(tx: FcTransaction, id: ShipId, shots: DeclaredShot[]): void {
  const profiles = shots.map(({ profile }) => profile);
  const { phasers, overloads, disruptors } = fireBill(tx.open, shipOf(tx.open, id), profiles);
  const cost = plus(phasers, overloads, disruptors);
  const reveals = !profiles.every(isPhaserProfile);
  tx.announce({ type: 'fireDeclared', rule: 'fc-madness/me-too', ship: id, shots, cost, reveals }, (battle) => {
    commitShots(battle, id, shots);
    battle.declared.push(...shots);
  });
}

function throughCloak(tx: FcTransaction, firer: Ship, target: Ship, damage: number): number {
  if (damage === 0 || !isHidden(tx.open, target)) return damage;
  const die = tx.open.houseRules.fcCloak
    ? 0
    : rollDie(tx, firer.seat, `the hit on the cloaked ${target.name}`, 'fc-madness/cloak');
  return damageThroughCloak(tx.open, damage, die);
}

/** Rolls one shot and returns its damage. A seeker takes it at once; a ship takes it later, as a volley. */
export function rollShot(tx: FcTransaction, shot: DeclaredShot): number {
  const battle = tx.open;
  const [ship, target] = [shipOf(battle, shot.ship), pieceOf(battle, shot.target)];
  const { range } = sightingOf(ship, target);
  const rule = ruleFor(shot.profile);
  const purpose = `${ship.name}'s ${mountName(mountOf(battle, ship, shot.weapon))} at ${target.name}, range ${range}`;
  const aimed = aimShot(battle, ship, target, shot.profile, shot.penalty)(rollDie(tx, ship.seat, purpose, rule));
  const result = {
    ...aimed,
    damage: isShip(target) ? throughCloak(tx, ship, target, aimed.damage) : aimed.damage,
  };

  tx.announce(
    { type: 'shotResolved', rule, ...shot, ...result, lostToCloak: aimed.damage - result.damage },
    (draft) => {
      if (isShip(target)) return;
      const seeker = seekerOf(draft, target.id);
      seeker.damage += result.damage;
      // fc-madness/range-one-phasers
      if (range === 1 && !target.contact && isPhaserProfile(shot.profile)) seeker.phaseredAt[ship.id] = now(battle);
    },
  );
  return result.damage;
}

export function removeWreckedSeekers(tx: FcTransaction): void {
  for (const seeker of allSeekers(tx.open)) {
    if (damageToKill(tx.open.tables, seeker) <= 0) removeSeeker(tx, seeker.id, 'shot-down');
  }
}

/** Rolls one ship's shots at one target, and returns the volley and its splash. */
function rollSalvo(tx: FcTransaction, shots: readonly DeclaredShot[]): Volley[] {
  const first = required(shots[0], 'shot');
  const even = Math.floor(interferenceOn(tx.open, first.ship, first.target) / onePerWeapon(shots).length);
  const damage = sum(shots.map((shot) => rollShot(tx, { ...shot, penalty: shot.penalty ?? even })));
  const [firer, target] = [shipOf(tx.open, first.ship), pieceOf(tx.open, first.target)];
  if (!isShip(target) || damage === 0) return [];
  const shields = shieldsToward(target, firer);
  return [
    { target: target.id, attacker: firer.id, cause: 'fire', shields, damage, braced: null },
    ...splashVolleys(tx.open, target, damage, { firer }),
  ];
}

/** fc-madness/simultaneous-fire: every declared shot is rolled before any damage is applied. */
export function resolveFire(tx: FcTransaction): void {
  const salvos = groupBy(tx.open.declared, ({ ship, target }) => `${ship} ${target}`);
  if (salvos.length === 0) return;
  const volleys = salvos.flatMap((shots) => rollSalvo(tx, shots));
  const interference = interferenceAfterFire(tx.open);
  tx.note((battle) => {
    battle.interference = interference;
    battle.declared = [];
    battle.volleys.push(...volleys);
  });
  removeWreckedSeekers(tx);
}
