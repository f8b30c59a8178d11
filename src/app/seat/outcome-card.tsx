import type { ReactNode } from 'react';
import type { OpenState, Result } from '#engine/contract';
import { sideIndex, sideName, teamOf } from '#engine/roster';
import type { GameModule } from '#kit/game-module';
import { scoreText } from '#kit/goals';
import { Row } from '#kit/ui/controls/controls.tsx';
import { Panel } from '#kit/ui/panel/panel.tsx';
import { SideMark, sideStyle } from '#kit/ui/sheet/side.tsx';
import { capitalised, listed } from '#support/words';

interface Props {
  game: GameModule;
  open: OpenState;
  result: Result;
  actions?: ReactNode;
}

/** Such as "Blue: North and East". A seat that is called after its side adds nothing. */
function withPlayers(open: OpenState, { id, name }: OpenState['sides'][number]): string {
  const players = teamOf(open, id).flatMap((seat) => (seat.name === name ? [] : seat.name));
  return players.length > 0 ? `${name}: ${listed(players)}` : name;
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
        {open.sides.map((side, index) => (
          <Row key={side.id} label={<SideMark side={index}>{withPlayers(open, side)}</SideMark>}>
            <strong>{scoreText(game.scoring, open, scores[side.id] ?? 0)}</strong>
          </Row>
        ))}
      </Panel>
    </section>
  );
}
