import { idFrom, unusedId } from '#support/ids';
import { withId } from '#support/lists';
import { leaderOf, listIn, sidesIn, unitsIn, withSide, withUnits } from './drafts';
import type { Workshop, Written } from './workshop';

// Who commands what, in a scenario as its file has it.

export interface DraftSeat {
  id: string;
  name: string;
}

export function seatsIn(draft: Written, side: number): DraftSeat[] {
  const own = sidesIn(draft)[side];
  const seats = listIn(own, 'seats');
  return (seats.length > 0 ? seats : [own ?? {}]).map(({ id, name }) => ({ id: String(id), name: String(name) }));
}

function headOf(units: readonly Written[], unit: Written): Written {
  const leader = units.find((each) => each.id === leaderOf(unit) && each !== unit);
  return leader
    ? headOf(
        units.filter((each) => each !== unit),
        leader,
      )
    : unit;
}

/** Gives the units that go with no other their seats, and the rest their leaders'. */
function withSeating(
  draft: Written,
  workshop: Workshop,
  side: number,
  seatOf: (head: Written, place: number) => unknown,
): Written {
  const units = unitsIn(draft, workshop, side);
  const heads = units.filter((unit) => headOf(units, unit) === unit);
  const seated = units.map((unit) => {
    const [{ seat: _, ...rest }, head] = [unit, headOf(units, unit)];
    const seat = seatOf(head, heads.indexOf(head));
    return seat === undefined ? rest : { ...rest, seat };
  });
  return withUnits(draft, workshop, side, seated);
}

/** With these seats, and the side's units dealt round them. */
export function withSeats(draft: Written, workshop: Workshop, side: number, seats: readonly DraftSeat[]): Written {
  const dealt = withSeating(
    withSide(draft, side, { seats }),
    workshop,
    side,
    (_, place) => seats[place % seats.length]?.id,
  );
  const gone = seatsIn(draft, side).filter(({ id }) => !withId(seats, id));
  // A wreck or a shuttle in flight may still name one that has gone.
  return JSON.parse(JSON.stringify(dealt), (key, value) => (key === 'seat' && withId(gone, value) ? undefined : value));
}

export function withSeatAdded(draft: Written, workshop: Workshop, side: number): Written {
  const [{ id, name } = {}, seats] = [sidesIn(draft)[side], seatsIn(draft, side)];
  const taken = sidesIn(draft).flatMap((_, each) => seatsIn(draft, each).map((seat) => seat.id));
  const seat = {
    id: unusedId(idFrom(String(id)), [id, ...taken]),
    name: `${String(name).slice(0, 70)} ${seats.length + 1}`,
  };
  return withSeats(draft, workshop, side, [...seats, seat]);
}

/** With exactly so many seats. */
export function withSeatCount(draft: Written, workshop: Workshop, side: number, count: number): Written {
  const seats = seatsIn(draft, side);
  if (seats.length < count) return withSeatCount(withSeatAdded(draft, workshop, side), workshop, side, count);
  return seats.length > count ? withSeats(draft, workshop, side, seats.slice(0, count)) : draft;
}

/** `seatNow` says who has each unit, since a file may leave that to its game. */
export function withUnitGiven(
  draft: Written,
  workshop: Workshop,
  { side, unit, seat }: { side: number; unit: string; seat: string },
  seatNow: (unit: unknown) => string | undefined,
): Written {
  const units = unitsIn(draft, workshop, side);
  const given = units.find(({ id }) => id === unit);
  return withSeating(draft, workshop, side, (head) =>
    given && head === headOf(units, given) ? seat : seatNow(head.id),
  );
}
