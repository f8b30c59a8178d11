import { useSelector } from '@xstate/react';
import { Undo2 } from 'lucide-react';
import { useState } from 'react';
import type { UndoBarrier } from '#engine/undo';
import { Confirm } from '#kit/ui/controls/confirm.tsx';
import { IconButton } from '#kit/ui/controls/controls.tsx';
import { useKeyOnce } from '#kit/ui/input/keys';
import { useTable } from './table-context';

const SINCE: Record<UndoBarrier, string> = {
  dice: 'Dice have been rolled',
  secret: 'A secret has been shown',
  choice: 'Another player has made a choice',
};

const IF_AGREED = 'If everyone agrees, the game can go back; the log will say so, and the dice will be fresh.';

export const CANCELS_PLANS = 'Every player’s plotted courses and other orders given in advance will be cancelled.';

export function UndoButton() {
  const { actor, host } = useTable();
  const canUndo = useSelector(actor, () => host.match.undoPlan !== undefined);
  const [warning, setWarning] = useState<string>();

  function undo() {
    const plan = host.match.undoPlan;
    const warnings = [
      plan?.barrier && `${SINCE[plan.barrier]} since the last answer. ${IF_AGREED}`,
      plan && host.cancelsPlans(plan.to) && CANCELS_PLANS,
    ].filter(Boolean);
    if (warnings.length > 0) setWarning(warnings.join(' '));
    else actor.send({ type: 'UNDO' });
  }
  useKeyOnce('mod+z', undo);

  return (
    <>
      <IconButton icon={Undo2} label="Undo" isDisabled={!canUndo} onPress={undo} />
      {warning && (
        <Confirm
          title="Rewind the game?"
          action="Rewind"
          onConfirm={() => actor.send({ type: 'UNDO' })}
          onClose={() => setWarning(undefined)}
        >
          {warning}
        </Confirm>
      )}
    </>
  );
}
