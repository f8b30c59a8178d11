import { withId } from '#support/lists';
import { required } from '#support/lookup';
import type { OpenState, Seat, SeatId, SideId } from './contract';

export const seatOf = (open: OpenState, id: SeatId): Seat => required(withId(open.seats, id), `seat "${id}"`);

export const teamOf = (open: OpenState, side: SideId): Seat[] => open.seats.filter((seat) => seat.side === side);

/** Who rolls and decides for a side where no one piece does. */
export function firstSeatOf(open: OpenState, side: SideId): SeatId {
  const seat = open.seats.find((each) => each.side === side);
  return required(seat, `seat on side "${side}"`).id;
}

/** In a game of two sides. */
export function otherSide(open: OpenState, side: SideId): SideId {
  const other = open.sides.find(({ id }) => id !== side);
  return required(other, 'other side').id;
}

export const sideName = (open: OpenState, id: SideId): string => withId(open.sides, id)?.name ?? id;

/** A side's place in the scenario, which picks its colour and emblem. */
export function sideIndex(open: OpenState, id: SideId): number {
  return open.sides.findIndex((side) => side.id === id);
}

/** True of no pieces, too. */
export function areOnOneSide(pieces: readonly { side: SideId }[]): boolean {
  return pieces.every(({ side }) => side === pieces[0]?.side);
}

export function bySide<Value>(
  open: Pick<OpenState, 'sides'>,
  valueFor: (side: SideId) => Value,
): Record<SideId, Value> {
  return Object.fromEntries(open.sides.map(({ id }) => [id, valueFor(id)]));
}
