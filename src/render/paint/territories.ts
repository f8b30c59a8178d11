import type { Body } from '../bodies';

export type Owner = Pick<Body, 'spot' | 'radius' | 'piece'>;

/** A label on the very border would be in doubt, so other pieces must be this many times as far from it. */
const CLEARLY = 1.25;

/**
 * Which piece each point of the screen is nearest to. A ship is measured from its middle. A minor piece is also measured
 * against a ship's ring, since a seeker that lies over a ship cannot be taken for the owner of a number on that ring.
 */
export class Territories {
  /** From left to right, so that a search can stop early. */
  private owners: Owner[] = [];

  divide(owners: readonly Owner[]): void {
    this.owners = owners.toSorted((one, other) => one.spot.x - other.spot.x);
  }

  belongsTo(owner: Owner, x: number, y: number): boolean {
    const own = Math.sqrt((x - owner.spot.x) ** 2 + (y - owner.spot.y) ** 2);
    if (own === 0) return true;
    const fromMinors = owner.piece.minor ? own : own - owner.radius * owner.spot.scale;
    const reach = own * CLEARLY;
    for (let index = this.firstRightOf(x - reach); index < this.owners.length; index++) {
      const other = this.owners[index] as Owner;
      if (other.spot.x > x + reach) break;
      const away = Math.sqrt((x - other.spot.x) ** 2 + (y - other.spot.y) ** 2);
      if (other !== owner && away < (other.piece.minor ? fromMinors : own) * CLEARLY) return false;
    }
    return true;
  }

  private firstRightOf(x: number): number {
    let low = 0;
    for (let high = this.owners.length; low < high; ) {
      const middle = (low + high) >> 1;
      if ((this.owners[middle] as Owner).spot.x < x) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
