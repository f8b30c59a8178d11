import type { OpenState, Result } from '#engine/contract';
import { Action } from '#kit/ui/panel/panel.tsx';
import { goTo } from '../address';
import { useAttempt } from '../parts/use-attempt';
import { OutcomeCard } from '../seat/outcome-card';
import { exportGame } from './export-game';
import { useTable } from './table-context';

export function Outcome(props: { open: OpenState; result: Result }) {
  const table = useTable();
  const gameId = table.autosave?.id.get();
  const [attempt, failure] = useAttempt();
  const actions = (
    <>
      {gameId && (
        <>
          <Action onPress={() => attempt(async () => (await import('./next-game')).rematch(table))}>
            Rematch, sides swapped
          </Action>
          <Action onPress={() => attempt(async () => (await import('./next-game')).goOnWithSurvivors(table))}>
            Go on with the survivors
          </Action>
          <Action onPress={() => goTo({ view: 'report', game: gameId })}>After-action report</Action>
          <Action onPress={() => goTo({ view: 'replay', game: gameId })}>Replay</Action>
        </>
      )}
      <Action onPress={() => exportGame(table)}>Export this game</Action>
      <Action onPress={() => goTo()}>Start page</Action>
      {failure}
    </>
  );
  return <OutcomeCard {...props} game={table.game} actions={actions} />;
}
