import { useSelector } from '@xstate/react';
import { Gavel } from 'lucide-react';
import { IconButton } from '#kit/ui/controls/controls.tsx';
import { useTable } from '../table/table-context';

export function RefereeButton() {
  const { actor } = useTable();
  const isRefereeing = useSelector(actor, ({ context }) => context.isRefereeing);
  return (
    <IconButton
      icon={Gavel}
      label="Referee"
      aria-pressed={isRefereeing}
      onPress={() => actor.send({ type: 'REFEREE', isCalled: !isRefereeing })}
    />
  );
}
