import type { OpenState, SeatId } from '#engine/contract';
import { seatOf, sideIndex } from '#engine/roster';
import { SideMark } from '#kit/ui/sheet/side.tsx';

const MOST_NAMES = 6;

/** Who the game waits for. */
export function Thinking({ open, seats }: { open: OpenState; seats: readonly SeatId[] }) {
  const named = seats.length > MOST_NAMES ? seats.slice(0, MOST_NAMES - 2) : seats;
  return (
    <span className="thinking">
      {named.map((id, index) => (
        <SideMark key={id} side={sideIndex(open, seatOf(open, id).side)}>
          {seatOf(open, id).name}
          {index === seats.length - 1 && ' to decide'}
        </SideMark>
      ))}
      {named.length < seats.length && <span>and {seats.length - named.length} more to decide</span>}
    </span>
  );
}
