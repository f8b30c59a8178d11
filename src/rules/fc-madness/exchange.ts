import { groupBy, sum } from '../../engine/lists';
import { required } from '../../engine/lookup';
import { isShip, mountOf, pieceOf, seekerOf, shipOf, weaponOf } from './battle';
import { mountName } from './design';
import { isPhaserProfile, modifiersFor, ruleFor, shotResult } from './direct-fire';
import { excess, minus, plus } from './energy';
import { now } from './impulse-chart';
import { spillOverload } from './photons';
import { spend, spendOnPhasers } from './power';
import { markUsed } from './readiness';
import { removeSeeker } from './removal';
import { fireBill } from './shots';
import { shieldsToward, sightingOf } from './sighting';
import type { Battle, DeclaredShot, ShipId, Volley } from './state';
import type { FcReferee } from './types';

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
export function declareFire(referee: FcReferee, id: ShipId, shots: DeclaredShot[]): void {
  const profiles = shots.map(({ profile }) => profile);
  const { phasers, overloads, disruptors } = fireBill(referee.open, shipOf(referee.open, id), profiles);
  const cost = plus(phasers, overloads, disruptors);
  const reveals = !profiles.every(isPhaserProfile);
  referee.announce({ type: 'fireDeclared', rule: 'fc-madness/me-too', ship: id, shots, cost, reveals }, (battle) => {
    commitShots(battle, id, shots);
    battle.declared.push(...shots);
  });
}

/** Rolls one shot and returns its damage. A seeker takes it at once; a ship takes it later, as a volley. */
export function rollShot(referee: FcReferee, shot: DeclaredShot): number {
  const battle = referee.open;
  const [ship, target] = [shipOf(battle, shot.ship), pieceOf(battle, shot.target)];
  const { range } = sightingOf(ship, target);
  const rule = ruleFor(shot.profile);
  const purpose = `${ship.name}'s ${mountName(mountOf(battle, ship, shot.weapon))} at ${target.name}, range ${range}`;
  const [die] = referee.roll({ seat: ship.seat, count: 1, purpose, rule });
  const result = shotResult(
    battle.tables,
    shot.profile,
    range,
    modifiersFor(shot.profile, target),
    required(die, 'die'),
  );

  referee.announce({ type: 'shotResolved', rule, ...shot, ...result }, (draft) => {
    if (isShip(target)) return;
    const seeker = seekerOf(draft, target.id);
    seeker.damage += result.damage;
    // fc-madness/range-one-phasers
    if (range === 1 && !target.contact && isPhaserProfile(shot.profile)) seeker.phaseredAt[ship.id] = now(battle);
  });
  return result.damage;
}

export function removeWreckedSeekers(referee: FcReferee): void {
  for (const { id, damage } of Object.values(referee.open.seekers)) {
    if (damage >= referee.open.tables.drone.toughness) removeSeeker(referee, id, 'shot-down');
  }
}

/** fc-madness/simultaneous-fire: every declared shot is rolled before any damage is applied. */
export function resolveFire(referee: FcReferee): void {
  const volleys = groupBy(referee.open.declared, ({ ship, target }) => `${ship} ${target}`).flatMap(
    (shots): Volley[] => {
      const damage = sum(shots.map((shot) => rollShot(referee, shot)));
      const first = required(shots[0], 'shot');
      const [attacker, target] = [shipOf(referee.open, first.ship), pieceOf(referee.open, first.target)];
      if (!isShip(target) || damage === 0) return [];
      return [
        { target: target.id, attacker: attacker.id, shields: shieldsToward(target, attacker), damage, braced: null },
      ];
    },
  );
  referee.note((battle) => {
    battle.declared = [];
    battle.volleys.push(...volleys);
  });
  removeWreckedSeekers(referee);
}
