import { refuseRestrained } from '../activity/restraints';
import { allSeekers, hasControl, seekerOf, shipOf } from '../battle';
import { affords, energy } from '../energy';
import { spendable } from '../power/power';
import type { Battle, Seeker, SeekerId, Ship, ShipId } from '../state';
import type { FcTransaction } from '../types';
import { dropLink, linkOf } from './links';

export const TRACTOR_COST = energy(1);

/** A ship with no control boxes cannot work its tractors. */
function workingTractors(ship: Ship): number {
  return hasControl(ship) ? ship.boxes.tractor : 0;
}

export function idleTractors(ship: Ship): number {
  return Math.max(0, workingTractors(ship) - ship.tractorsUsed);
}

/** Each beam works once a turn and takes a point of energy. */
export function tractorsAvailable(ship: Ship): number {
  return refuseRestrained(ship) ? 0 : Math.min(idleTractors(ship), affords(spendable(ship), TRACTOR_COST));
}

export function heldBy(battle: Battle, ship: ShipId): Seeker[] {
  return allSeekers(battle).filter(({ target, contact }) => target === ship && contact?.state === 'held');
}

/** It holds or is held by a ship, or holds a seeker. */
export function isTethered(battle: Battle, { id }: Ship): boolean {
  return linkOf(battle, id) !== undefined || heldBy(battle, id).length > 0;
}

export function setContact(battle: Battle, id: SeekerId, change: Partial<NonNullable<Seeker['contact']>>): void {
  const { contact } = seekerOf(battle, id);
  if (contact) Object.assign(contact, change);
}

/** fc-madness/released-seekers */
export function releaseSeeker(tx: FcTransaction, ship: ShipId, seeker: SeekerId): void {
  tx.announce({ type: 'seekerReleased', rule: 'fc-madness/released-seekers', ship, seeker }, (battle) =>
    setContact(battle, seeker, { state: 'released' }),
  );
}

/** After damage: idle beams are lost first, and whatever has lost its beam is loose again. */
export function releaseUnheld(tx: FcTransaction, id: ShipId): void {
  const beams = workingTractors(shipOf(tx.open, id));
  for (const seeker of heldBy(tx.open, id).slice(beams)) releaseSeeker(tx, id, seeker.id);
  if (linkOf(tx.open, id)?.holder === id && heldBy(tx.open, id).length >= beams) dropLink(tx, id);
}
