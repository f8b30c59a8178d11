import { useSelector } from '@xstate/react';
import { Undo2 } from 'lucide-react';
import { useState } from 'react';
import type { UndoBarrier } from '../../engine/undo';
import { Confirm } from '../parts/confirm';
import { IconButton } from '../parts/controls';
import { useKey } from '../parts/keys';
import { useTable } from './table-context';

const SINCE: Record<UndoBarrier, string> = {
  dice: 'Dice have been rolled',
  secret: 'A secret has been shown',
  choice: 'Another player has made a choice',
};

export function UndoButton() {
  const { actor, sitting } = useTable();
  const canUndo = useSelector(actor, () => sitting.match.undoPlan !== undefined);
  const [barrier, setBarrier] = useState<UndoBarrier | null>(null);

  function undo() {
    const plan = sitting.match.undoPlan;
    if (plan?.barrier) setBarrier(plan.barrier);
    else actor.send({ type: 'UNDO' });
  }
  useKey('mod+z', undo);

  return (
    <>
      <IconButton icon={Undo2} label="Undo" isDisabled={!canUndo} onPress={undo} />
      {barrier && (
        <Confirm
          title="Rewind the game?"
          action="Rewind"
          onConfirm={() => actor.send({ type: 'UNDO' })}
          onClose={() => setBarrier(null)}
        >
          {SINCE[barrier]} since the last answer. If everyone agrees, the game can go back; the log will say so, and the
          dice will be fresh.
        </Confirm>
      )}
    </>
  );
}
