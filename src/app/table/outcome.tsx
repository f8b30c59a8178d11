import type { OpenState, Result } from '#engine/contract';
import { sideIndex, sideName } from '#engine/roster';
import { Row } from '#kit/ui/controls/controls.tsx';
import { Action, Panel } from '#kit/ui/panel/panel.tsx';
import { SideMark, sideStyle } from '#kit/ui/sheet/side.tsx';
import { capitalised, counted } from '#support/words';
import { goTo } from '../address';
import { exportGame } from './export-game';
import { useTable } from './table-context';

export function Outcome({ open, result: { winner, reason, scores } }: { open: OpenState; result: Result }) {
  const table = useTable();
  const gameId = table.autosave?.id.get();
  return (
    <section
      className="order-card outcome"
      aria-label="Result"
      style={winner ? sideStyle(sideIndex(open, winner)) : undefined}
    >
      <Panel
        question={winner ? `Victory for ${sideName(open, winner)}` : 'A draw'}
        hint={capitalised(reason)}
        actions={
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
        }
      >
        {open.sides.map(({ id, name }, side) => (
          <Row key={id} label={<SideMark side={side}>{name}</SideMark>}>
            <strong>{counted(scores[id] ?? 0, 'point')}</strong>
          </Row>
        ))}
      </Panel>
    </section>
  );
}
