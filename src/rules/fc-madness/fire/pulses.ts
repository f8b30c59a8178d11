import { refuseBlocked, refuseWeapons } from '../activity/restraints';
import { findMount, findPiece, isShip, shipOf, weaponOf } from '../battle';
import type { Battle, PulseRun, Seeker, Ship, Volley } from '../state';
import type { FcTransaction } from '../types';
import { covers } from './arcs';
import { pulsesOf, reaches, ruleFor } from './direct-fire';
import { rollShot } from './rolling';
import { sightingOf } from './sighting';
import type { Hit } from './spread';
import { volleysOf } from './spread';

export const pulseRuns = ({ pulses = [] }: Battle): readonly PulseRun[] => pulses;

export const pulsesLeft = (battle: Battle, { profile, fired }: PulseRun) => pulsesOf(battle.tables, profile) - fired;

/** fc-madness/ppd: each pulse rolls until one locks, and the rest then hit. */
export function firePulse(tx: FcTransaction, { fired, isLocked, ...shot }: PulseRun): Hit {
  const hit = rollShot(tx, shot, { isSure: isLocked, pulse: fired + 1 });
  const next = { ...shot, fired: fired + 1, isLocked: isLocked || hit.isHit };
  const runs = [...pulseRuns(tx.open), next];
  if (pulsesLeft(tx.open, next) > 0) tx.note((battle) => Object.assign(battle, { pulses: runs }));
  return hit;
}

function isBroken(battle: Battle, { ship: id, weapon, profile }: PulseRun, target: Ship | Seeker): boolean {
  const ship = shipOf(battle, id);
  const mount = findMount(battle, ship, weapon);
  const { range, bearing } = sightingOf(ship, target);
  return (
    !mount ||
    weaponOf(ship, weapon).destroyed ||
    !covers(mount.arc, bearing) ||
    !reaches(battle.tables, profile, range) ||
    (refuseWeapons(battle, ship) ?? refuseBlocked(battle, ship, target)) !== undefined
  );
}

/** The next pulse of each run. Returns the volleys that they make. */
export function continuePulses(tx: FcTransaction): Volley[] {
  const runs = pulseRuns(tx.open);
  if (runs.length === 0) return [];
  tx.note((battle) => {
    delete battle.pulses;
  });
  return runs.flatMap((run) => {
    const [firer, target] = [shipOf(tx.open, run.ship), findPiece(tx.open, run.target)];
    if (firer.status !== 'active' || !target) return [];
    if (isBroken(tx.open, run, target)) {
      const lost = pulsesLeft(tx.open, run);
      tx.announce({ type: 'pulsesEnded', rule: ruleFor(run.profile), ship: run.ship, weapon: run.weapon, lost });
      return [];
    }
    const hit = firePulse(tx, run);
    return isShip(target) ? volleysOf(tx.open, firer, target, [hit]) : [];
  });
}
