import type { OpenState, SeatId } from '#engine/contract';
import type { Submission } from '#engine/history';
import { seatOf } from '#engine/roster';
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

export function concession(open: OpenState, seat: SeatId): Ending {
  return {
    label: `Concede for ${seatOf(open, seat).name}`,
    action: 'Concede',
    consequence: 'That side leaves the game and cannot win.',
    input: { type: 'concede', seat },
  };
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
