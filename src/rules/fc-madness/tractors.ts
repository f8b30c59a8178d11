import { allSeekers, seekerOf, shipOf } from './battle';
import { affords, energy } from './energy';
import { spendable } from './power';
import type { Battle, Seeker, SeekerId, Ship, ShipId } from './state';
import { CONTROLS, countBoxes } from './systems';
import type { FcReferee } from './types';

export const TRACTOR_COST = energy(1);

/** A ship with no control boxes cannot work its tractors. */
function workingTractors(ship: Ship): number {
  return countBoxes(ship.boxes, CONTROLS) > 0 ? ship.boxes.tractor : 0;
}

/** Each beam works once a turn and takes a point of energy. */
export function tractorsAvailable(ship: Ship): number {
  return Math.max(0, Math.min(workingTractors(ship) - ship.tractorsUsed, affords(spendable(ship), TRACTOR_COST)));
}

export function heldBy(battle: Battle, ship: ShipId): Seeker[] {
  return allSeekers(battle).filter(({ target, contact }) => target === ship && contact?.state === 'held');
}

export function setContact(battle: Battle, id: SeekerId, change: Partial<NonNullable<Seeker['contact']>>): void {
  const { contact } = seekerOf(battle, id);
  if (contact) Object.assign(contact, change);
}

/** fc-madness/released-seekers */
export function releaseSeeker(referee: FcReferee, ship: ShipId, seeker: SeekerId): void {
  referee.announce({ type: 'seekerReleased', rule: 'fc-madness/released-seekers', ship, seeker }, (battle) =>
    setContact(battle, seeker, { state: 'released' }),
  );
}

/** After damage: idle beams are lost first, and a seeker whose beam is gone is loose again. */
export function releaseUnheldSeekers(referee: FcReferee, id: ShipId): void {
  const beams = workingTractors(shipOf(referee.open, id));
  for (const seeker of heldBy(referee.open, id).slice(beams)) releaseSeeker(referee, id, seeker.id);
}
