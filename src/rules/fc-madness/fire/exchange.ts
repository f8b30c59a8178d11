import { groupBy } from '#support/lists';
import { required } from '#support/lookup';
import { isShip, mountOf, pieceOf, shipOf, weaponOf } from '../battle';
import { loseBox } from '../damage/boxes';
import { excess, minus, plus } from '../energy';
import { resolveBursts } from '../esg/bursts';
import { screenAgainst } from '../esg/screens';
import { spillOverload } from '../power/photons';
import { spend, spendOnPhasers } from '../power/power';
import { chargesFor } from '../seekers/fighters';
import type { Battle, DeclaredShot, ShipId, Volley } from '../state';
import type { FcTransaction } from '../types';
import { isHeavy } from '../weapons';
import { pulsesOf, ruleFor } from './direct-fire';
import { interferenceAfterFire, interferenceOn, isAimed, onePerWeapon } from './interference';
import { continuePulses, firePulse, pulseRuns } from './pulses';
import { markUsed } from './readiness';
import { removeWreckedSeekers, rollShot } from './rolling';
import { fireBill } from './shots';
import { sightingOf } from './sighting';
import { volleysOf } from './spread';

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
  spend(ship, plus(bill.heavy, beyondPool));
  ship.overloadPool = minus(ship.overloadPool, minus(bill.overloads, beyondPool));
  for (const { weapon, target, profile } of shots) {
    const { range } = sightingOf(ship, pieceOf(battle, target));
    markUsed(battle, weaponOf(ship, weapon), profile.charge ?? chargesFor(mountOf(battle, ship, weapon), range));
  }
  spillOverload(battle, ship);
}

/** fc-madness/me-too: a declaration is public at once, modes included, and cannot be withdrawn. */
export function declareFire(tx: FcTransaction, id: ShipId, shots: DeclaredShot[]): void {
  const profiles = shots.map(({ profile }) => profile);
  const { phasers, overloads, heavy } = fireBill(tx.open, shipOf(tx.open, id), profiles);
  const cost = plus(phasers, overloads, heavy);
  const reveals = profiles.some(({ type }) => isHeavy(type));
  tx.announce({ type: 'fireDeclared', rule: 'fc-madness/me-too', ship: id, shots, cost, reveals }, (battle) => {
    commitShots(battle, id, shots);
    battle.declared.push(...shots);
  });
}

/** Rolls one ship's shots at one target, and returns the volleys and their splash. */
function rollSalvo(tx: FcTransaction, shots: readonly DeclaredShot[]): Volley[] {
  const first = required(shots[0], 'shot');
  const even = Math.floor(interferenceOn(tx.open, first.ship, first.target) / onePerWeapon(shots).length);
  const [firer, target] = [shipOf(tx.open, first.ship), pieceOf(tx.open, first.target)];
  let screened = 0;
  const hits = shots.map((declared) => {
    const shot = { ...declared, penalty: declared.penalty ?? even };
    if (pulsesOf(tx.open.tables, shot.profile) > 1) return firePulse(tx, { ...shot, fired: 0, isLocked: false });
    const screen = screenAgainst(tx.open, firer, target, shot.profile);
    const hit = rollShot(tx, shot, screen > 0 ? { isSure: true, screen: screen - screened } : {});
    screened += hit.lostToField;
    return hit;
  });
  return isShip(target) ? volleysOf(tx.open, firer, target, hits) : [];
}

/** fc-madness/fusion: a suicide overload destroys the weapon, and does a point of damage inside its ship. */
function burnOut(tx: FcTransaction, { ship, weapon, profile }: DeclaredShot): Volley {
  if (!weaponOf(shipOf(tx.open, ship), weapon).destroyed)
    tx.announce({ type: 'burntOut', rule: ruleFor(profile), ship, weapon }, (battle) =>
      loseBox(battle, shipOf(battle, ship), { weapon }),
    );
  return { target: ship, attacker: null, cause: 'burnout', shields: [0], damage: 1, braced: null };
}

/** fc-madness/simultaneous-fire: every declared shot is rolled before any damage is applied. */
export function resolveFire(tx: FcTransaction): void {
  const { declared } = tx.open;
  if (declared.length + pulseRuns(tx.open).length === 0) return;
  const volleys = [
    ...continuePulses(tx),
    ...groupBy(declared.filter(isAimed), ({ ship, target }) => `${ship} ${target}`).flatMap((shots) =>
      rollSalvo(tx, shots),
    ),
    ...resolveBursts(tx),
    ...declared.filter(({ profile }) => profile.mode === 'suicide').map((shot) => burnOut(tx, shot)),
  ];
  const interference = interferenceAfterFire(tx.open);
  tx.note((battle) => {
    battle.interference = interference;
    battle.declared = [];
    battle.volleys.push(...volleys);
  });
  removeWreckedSeekers(tx);
}
