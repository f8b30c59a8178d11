import type { OpenState, SeatId } from '#engine/contract';
import { seatOf, sideIndex } from '#engine/roster';
import { SideMark } from '#kit/ui/sheet/side.tsx';

/** Who the game waits for. */
export function Thinking({ open, seats }: { open: OpenState; seats: readonly SeatId[] }) {
  return (
    <span className="thinking">
      {seats.map((id, index) => (
        <SideMark key={id} side={sideIndex(open, seatOf(open, id).side)}>
          {seatOf(open, id).name}
          {index === seats.length - 1 && ' to decide'}
        </SideMark>
      ))}
    </span>
  );
}
