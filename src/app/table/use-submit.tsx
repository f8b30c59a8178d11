import { type ReactNode, useState } from 'react';
import type { Input } from '#engine/history';
import { warningOfRuin } from '#machines/table/ruin';
import type { TableEvent } from '#machines/table/table';
import { ConfirmRuin } from '../seat/confirm-ruin';
import { useTable } from './table-context';

type Send = (event: TableEvent, input: Input | undefined) => void;

/** Sends an event to the table, but asks first if its input would lose the game at once. The node is that question. */
export function useSubmit(): [send: Send, question: ReactNode] {
  const { actor, game, host } = useTable();
  const [doubt, setDoubt] = useState<{ warning: string; event: TableEvent }>();

  const send: Send = (event, input) => {
    const warning = input && warningOfRuin(host.match, input, game.referee.pieces);
    if (warning) setDoubt({ warning, event });
    else actor.send(event);
  };
  const question = doubt && (
    <ConfirmRuin
      warning={doubt.warning}
      onConfirm={() => actor.send(doubt.event)}
      onClose={() => setDoubt(undefined)}
    />
  );
  return [send, question];
}
