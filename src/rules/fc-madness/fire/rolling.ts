import { sum } from '#support/lists';
import { damageThroughCloak, isHidden } from '../activity/cloak';
import { allSeekers, isShip, mountOf, pieceOf, seekerOf, shipOf } from '../battle';
import { mountName } from '../design';
import { gunOf } from '../guns';
import { now } from '../impulse-chart';
import { removeSeeker } from '../removal';
import { damageToKill } from '../seekers/payloads';
import type { DeclaredShot, Ship } from '../state';
import type { FcTransaction } from '../types';
import { rollDie } from '../types';
import { aimShot } from './aim';
import { isPhaserProfile, ruleFor, UNROLLED } from './direct-fire';
import { sightingOf } from './sighting';
import type { Hit } from './spread';

function throughCloak(tx: FcTransaction, firer: Ship, target: Ship, damage: number): number {
  if (damage === 0 || !isHidden(tx.open, target)) return damage;
  const die = tx.open.houseRules.fcCloak
    ? 0
    : rollDie(tx, firer.seat, `the hit on the cloaked ${target.name}`, 'fc-madness/cloak');
  return damageThroughCloak(tx.open, damage, die);
}

interface Terms {
  /** It hits without a roll. */
  isSure?: boolean;
  /** Its place in a run of pulses, from 1. */
  pulse?: number;
  /** The most that an ESG cancels of it. */
  screen?: number;
}

/** Rolls one shot. A seeker takes its damage at once; a ship takes it later, as a volley. */
export function rollShot(
  tx: FcTransaction,
  shot: DeclaredShot,
  { isSure, pulse, screen = 0 }: Terms = {},
): Hit & { isHit: boolean; lostToField: number } {
  const battle = tx.open;
  const [ship, target, { profile }] = [shipOf(battle, shot.ship), pieceOf(battle, shot.target), shot];
  const { range } = sightingOf(ship, target);
  const rule = ruleFor(profile);
  const purpose = `${ship.name}'s ${mountName(mountOf(battle, ship, shot.weapon))} at ${target.name}, range ${range}`;
  const count = gunOf(battle.tables, profile.type).dice ?? 1;
  const roll = isSure ? UNROLLED : sum(tx.roll({ seat: ship.seat, count, purpose, rule }));
  const aimed = aimShot(battle, ship, target, profile, shot.penalty)(roll);
  const landed = isShip(target) ? throughCloak(tx, ship, target, aimed.damage) : aimed.damage;
  const lostToField = Math.min(screen, landed);
  const damage = landed - lostToField;

  tx.announce(
    {
      type: 'shotResolved',
      rule,
      ...shot,
      ...aimed,
      damage,
      lostToCloak: aimed.damage - landed,
      ...(pulse && { pulse }),
      ...(lostToField > 0 && { lostToField }),
    },
    (draft) => {
      if (isShip(target)) return;
      const seeker = seekerOf(draft, target.id);
      seeker.damage += damage;
      // fc-madness/range-one-phasers
      if (range === 1 && !target.contact && isPhaserProfile(profile)) seeker.phaseredAt[ship.id] = now(battle);
    },
  );
  return { profile, damage, isHit: aimed.damage > 0, lostToField };
}

export function removeWreckedSeekers(tx: FcTransaction): void {
  for (const seeker of allSeekers(tx.open)) {
    if (damageToKill(tx.open.tables, seeker) <= 0) removeSeeker(tx, seeker.id, 'shot-down');
  }
}
