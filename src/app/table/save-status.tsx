import { useEffect } from 'react';
import { Button } from 'react-aria-components';
import { useStore } from '#kit/ui/store';
import { addressOf } from '../address';
import type { Autosave } from '../storage/autosave';
import { disclosureChannel } from '../storage/games';
import { exportGame } from './export-game';
import { useTable } from './table-context';

/** Follows what becomes of the stored game, and tells the player at once if that is anything but being saved. */
export function SaveStatus({ autosave }: { autosave: Autosave }) {
  const table = useTable();
  const { actor, host } = table;
  const [id, problem, notice] = [useStore(autosave.id), useStore(autosave.problem), useStore(autosave.notice)];

  // A reload must open the copy, if the game has become one.
  useEffect(() => window.history.replaceState(null, '', addressOf({ game: id })), [id]);

  useEffect(() => {
    const channel = disclosureChannel();
    // A save brings back the lines that others have added.
    channel.onmessage = ({ data }) =>
      data === id && autosave.save(host.state).then(() => actor.send({ type: 'REFRESH' }));
    return () => channel.close();
  }, [id, autosave, actor, host]);

  if (!problem && !notice) return null;
  return (
    <div className="save-status problem" role="alert">
      {problem ? `This game is not being saved. ${problem}` : notice}
      <Button className="button" onPress={() => (problem ? exportGame(table) : autosave.notice.set(undefined))}>
        {problem ? 'Export' : 'OK'}
      </Button>
    </div>
  );
}
