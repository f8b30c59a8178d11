import type { Random } from '#engine/random';
import { sidesIn } from '#kit/drafts';
import { withSeatCount } from '#kit/seating';
import type { Design } from '#kit/workshop';
import { lowestBy } from '#support/choosing';
import { groupBy, sequence, sum } from '#support/lists';
import { required } from '#support/lookup';
import { hasTeams, newUnitOf, withForce, type Yard } from './forces';
import type { Data } from './shape';

/** Pairs of forces that are drawn, to keep the most even. */
const DRAWS = 300;

export interface Wish {
  /** A place in the game's `sizes`. */
  size: number;
  players: number;
}

/** The first side gets the odd player. A lone player faces one seat, for the computer. */
const seatCounts = ({ game }: Yard, players: number) =>
  hasTeams(game) ? [Math.ceil(players / 2), Math.max(1, Math.floor(players / 2))] : [1, 1];

function evenForces({ workshop }: Yard, designs: readonly Design[], count: number, random: Random): Design[][] {
  const fighters = designs.filter((design) => workshop.forceOf(design) !== undefined);
  const forces = groupBy(fighters, (design) => String(workshop.forceOf(design)));
  const draws = sequence(DRAWS).map(() => {
    const first = random.pick(forces);
    const second = random.pick(forces.length > 1 ? forces.filter((force) => force !== first) : forces);
    return [first, second].map((force) => sequence(count).map(() => random.pick(force)));
  });
  const unevenness = (pair: Design[][]) => {
    const [one = 0, other = 0] = pair.map((force) => sum(force.map(workshop.pointsOf)));
    // Within a twentieth all are alike, so that the same closest pair does not come up every time.
    return Math.max(1 / 20, Math.abs(one - other) / Math.max(one, other));
  };
  const pair = required(lowestBy(draws, unevenness)[0], 'pair of forces');
  return pair.map((force) => force.toSorted((one, other) => workshop.pointsOf(other) - workshop.pointsOf(one)));
}

/** Two forces of about equal points, on the board of a two-sided scenario. `designs` have been checked. */
export function quickBattle(
  yard: Yard,
  board: Data,
  designs: readonly Design[],
  { size, players }: Wish,
  random: Random,
): Data {
  const { workshop } = yard;
  const seats = seatCounts(yard, players);
  const count = Math.max(workshop.sizes[size] ?? 1, ...seats);
  const { limit: _, ...open } = board;
  const names = [
    { id: 'blue', name: 'Blue' },
    { id: 'orange', name: 'Orange' },
  ];
  let draft: Data = {
    ...open,
    id: 'quick-battle',
    title: 'Quick battle',
    summary: 'Two forces of about equal points, drawn at random.',
    sides: sidesIn(board).map((side, index) => ({ ...side, ...names[index] })),
  };
  for (const [side, force] of evenForces(yard, designs, count, random).entries()) {
    draft = withForce(
      yard,
      draft,
      side,
      force.map((design) => (next) => newUnitOf(workshop, next, design)),
    );
    draft = withSeatCount(draft, workshop, side, seats[side] ?? 1);
  }
  return draft;
}
