import { findPiece, isShip, seekerOf } from '../battle';
import { shieldsToward } from '../fire/sighting';
import { removeSeeker } from '../removal';
import type { SeekerId } from '../state';
import type { FcTransaction } from '../types';

/** A seeker reaches its target. A ship may yet defend itself; a drone is killed on contact (fc-madness/drones). */
export function impact(tx: FcTransaction, id: SeekerId): void {
  const seeker = tx.open.seekers[id];
  const target = seeker && findPiece(tx.open, seeker.target);
  if (!seeker || !target) return;

  if (!isShip(target)) {
    removeSeeker(tx, id, 'collided');
    removeSeeker(tx, target.id, 'collided');
    return;
  }
  // The two met from neighbouring hexes, so the approach never lies on a shield boundary.
  const [shield] = shieldsToward(target, seeker);
  tx.announce({ type: 'seekerImpacted', rule: 'fc-madness/homing', seeker: id, ship: target.id, shield }, (battle) => {
    seekerOf(battle, id).contact = { shield, state: 'impacted' };
  });
}
