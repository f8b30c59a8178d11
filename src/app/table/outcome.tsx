import type { OpenState, Result } from '#engine/contract';
import { Action } from '#kit/ui/panel/panel.tsx';
import { goTo } from '../address';
import { OutcomeCard } from '../seat/outcome-card';
import { exportGame } from './export-game';
import { useTable } from './table-context';

export function Outcome(props: { open: OpenState; result: Result }) {
  const table = useTable();
  const gameId = table.autosave?.id.get();
  const actions = (
    <>
      {gameId && (
        <>
          <Action onPress={() => goTo({ view: 'report', game: gameId })}>After-action report</Action>
          <Action onPress={() => goTo({ view: 'replay', game: gameId })}>Replay</Action>
        </>
      )}
      <Action onPress={() => exportGame(table)}>Export this game</Action>
      <Action onPress={() => goTo()}>Start page</Action>
    </>
  );
  return <OutcomeCard {...props} actions={actions} />;
}
