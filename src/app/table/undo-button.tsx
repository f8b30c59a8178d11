import { useSelector } from '@xstate/react';
import { Undo2 } from 'lucide-react';
import { useState } from 'react';
import { seatOf } from '#engine/roster';
import { Confirm } from '#kit/ui/controls/confirm.tsx';
import { IconButton } from '#kit/ui/controls/controls.tsx';
import { useKeyOnce } from '#kit/ui/input/keys';
import { useStore } from '#kit/ui/store';
import { costOfUndo } from '#machines/table/undoing';
import { useTable } from './table-context';

/** A rewind needs the table's agreement, so a phone's request for one is put here too. */
export function UndoButton() {
  const { actor, host, phones } = useTable();
  const phone = useStore(phones.rewindAsked);
  const cost = useSelector(actor, () => costOfUndo(host));
  const phonesCost = useSelector(actor, () => phone && costOfUndo(host, phone));
  const [isAsking, setAsking] = useState(false);
  const undo = () => (cost ? setAsking(true) : actor.send({ type: 'UNDO' }));
  useKeyOnce('mod+z', undo);

  function close() {
    setAsking(false);
    phones.rewindAsked.set(undefined);
  }

  const warning = phone ? phonesCost : isAsking && cost;
  return (
    <>
      <IconButton icon={Undo2} label="Undo" isDisabled={cost === undefined} onPress={undo} />
      {warning && (
        <Confirm
          title={phone ? `${seatOf(host.match.open, phone).name} asks to rewind the game` : 'Rewind the game?'}
          action="Rewind"
          onConfirm={() => actor.send({ type: 'UNDO', phone })}
          onClose={close}
        >
          {warning}
        </Confirm>
      )}
    </>
  );
}
