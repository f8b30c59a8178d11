import { DEGREES_PER_FACING, FACINGS, type Facing, type Hex, rotateVector, turnFacing, vectorBetween } from './hex';

/**
 * Degrees clockwise, found without trigonometry. A multiple of 30 is exact: along a row of hexes, or
 * through a corner. Any bearing strictly between two of those is given as the 15 that lies midway.
 */
export type Bearing = number;

/** Clockwise from `from` to `to`, both edges included. */
export interface Arc {
  from: number;
  to: number;
}

const FULL_CIRCLE = 360;
const THROUGH_CORNER = 30;

/** The bearing of `to` for a piece in `from` with the given facing. A hex has none to itself. */
export function bearing(from: Hex, to: Hex, facing: Facing = 0): Bearing | undefined {
  const vector = vectorBetween(from, to);
  for (const side of FACINGS) {
    const { q, r } = rotateVector(vector, -(facing + side));
    const [straight, sideways] = [-r - q, q];
    if (straight <= 0 || sideways < 0) continue;
    const within = sideways === 0 ? 0 : THROUGH_CORNER + 15 * Math.sign(sideways - straight);
    return side * DEGREES_PER_FACING + within;
  }
  return undefined;
}

function arcWidth({ from, to }: Arc): number {
  return to > from ? to - from : to - from + FULL_CIRCLE;
}

export function isInArc(arc: Arc, direction: Bearing): boolean {
  return (direction - arc.from + FULL_CIRCLE) % FULL_CIRCLE <= arcWidth(arc);
}

/** The hexside that a bearing crosses, or both where it runs through a corner. */
export function sidesCrossed(direction: Bearing): [Facing] | [Facing, Facing] {
  const before = turnFacing(0, Math.floor(direction / DEGREES_PER_FACING));
  const within = direction % DEGREES_PER_FACING;
  if (within === THROUGH_CORNER) return [before, turnFacing(before, 1)];
  return [within < THROUGH_CORNER ? before : turnFacing(before, 1)];
}
