import type { ReactNode } from 'react';
import type { OpenState, Result } from '#engine/contract';
import { sideIndex, sideName } from '#engine/roster';
import type { GameModule } from '#kit/game-module';
import { scoreText } from '#kit/goals';
import { Row } from '#kit/ui/controls/controls.tsx';
import { Panel } from '#kit/ui/panel/panel.tsx';
import { SideMark, sideStyle } from '#kit/ui/sheet/side.tsx';
import { capitalised } from '#support/words';

interface Props {
  game: GameModule;
  open: OpenState;
  result: Result;
  actions?: ReactNode;
}

export function OutcomeCard({ game, open, result: { winner, reason, scores }, actions }: Props) {
  return (
    <section
      className="order-card outcome"
      aria-label="Result"
      style={winner ? sideStyle(sideIndex(open, winner)) : undefined}
    >
      <Panel
        question={winner ? `Victory for ${sideName(open, winner)}` : 'A draw'}
        hint={capitalised(reason)}
        actions={actions}
      >
        {open.sides.map(({ id, name }, side) => (
          <Row key={id} label={<SideMark side={side}>{name}</SideMark>}>
            <strong>{scoreText(game.scoring, open, scores[id] ?? 0)}</strong>
          </Row>
        ))}
      </Panel>
    </section>
  );
}
