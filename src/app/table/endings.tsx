import type { OpenState, SeatId } from '#engine/contract';
import type { Submission } from '#engine/history';
import { teamOf } from '#engine/roster';
import { Confirm } from '#kit/ui/controls/confirm.tsx';
import { useTable } from './table-context';

export interface Ending {
  label: string;
  action: string;
  consequence: string;
  input: Submission;
}

export const STOP: Ending = {
  label: 'Stop and score',
  action: 'Stop and score',
  consequence: 'The game ends now and is scored as it stands.',
  input: { type: 'stop' },
};

/** One for each side among the seats, since a side concedes as a whole. */
export function concessions(open: OpenState, seats: readonly SeatId[]): Ending[] {
  return open.sides.flatMap(({ id, name }): Ending[] => {
    const team = teamOf(open, id);
    const speaker = team.find((seat) => seats.includes(seat.id));
    if (!speaker) return [];
    return [
      {
        label: `Concede for ${team.length > 1 ? name : speaker.name}`,
        action: 'Concede',
        consequence: 'That side leaves the game and cannot win.',
        input: { type: 'concede', seat: speaker.id },
      },
    ];
  });
}

export function ConfirmEnding({ ending, onClose }: { ending: Ending; onClose(): void }) {
  const { actor } = useTable();
  function end() {
    actor.send({ type: 'SUBMIT', input: ending.input });
    actor.send({ type: 'REFEREE', isCalled: false });
  }
  return (
    <Confirm title={`${ending.label}?`} action={ending.action} onConfirm={end} onClose={onClose}>
      {ending.consequence}
    </Confirm>
  );
}
