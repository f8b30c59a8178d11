import { type ReactNode, useState } from 'react';
import type { Submission } from '#engine/history';
import { Confirm } from '#kit/ui/controls/confirm.tsx';
import { warningOfRuin } from '#machines/table/ruin';
import { useTable } from './table-context';

type Submit = (input: Submission, orders?: unknown) => void;

/** Sends a person's input to the table, but asks first if it would lose the game at once. The node is that question. */
export function useSubmit(): [submit: Submit, question: ReactNode] {
  const { actor, game, host } = useTable();
  const [doubt, setDoubt] = useState<{ warning: string; send(): void }>();

  const submit: Submit = (input, orders) => {
    const send = () => actor.send({ type: 'SUBMIT', input, orders });
    const warning = warningOfRuin(host.match, input, game.referee.pieces);
    if (warning) setDoubt({ warning, send });
    else send();
  };
  const question = doubt && (
    <Confirm title="Are you sure?" action="Do it anyway" onConfirm={doubt.send} onClose={() => setDoubt(undefined)}>
      {doubt.warning}
    </Confirm>
  );
  return [submit, question];
}
