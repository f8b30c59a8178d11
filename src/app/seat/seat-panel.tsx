import './order-card.css';
import type { ReactNode } from 'react';
import type { Decision, GameTypes, Refusal } from '#engine/contract';
import { isDiceDecision } from '#engine/dice-question';
import { seatOf, sideIndex } from '#engine/roster';
import type { GameUi, PanelProps } from '#kit/ui/game-ui';
import { Refused } from '#kit/ui/panel/panel.tsx';
import { SideMark, sideStyle } from '#kit/ui/sheet/side.tsx';
import { DiceEntry } from './dice-entry';

interface Props extends PanelProps<GameTypes, unknown, Decision> {
  ui: GameUi;
  refusal: Refusal | undefined;
  /** Beside the seat's name. */
  tools: ReactNode;
  /** It keeps its half-made order while a team-mate's is shown. */
  isHidden?: boolean;
  children?: ReactNode;
}

/** One seat's question. It holds a view and never the match, so it is the same on the laptop and on a phone. */
export function SeatPanel({ ui, refusal, tools, isHidden, children, ...panel }: Props) {
  const { view, decision, submit } = panel;
  const seat = seatOf(view.open, decision.seat);
  const side = sideIndex(view.open, seat.side);
  const hooks = !isHidden && { 'data-decision': decision.kind, 'data-seat': seat.id };
  return (
    <section className="order-card" aria-label="Orders" hidden={isHidden} style={sideStyle(side)} {...hooks}>
      <header className="row">
        <SideMark side={side}>{seat.name}</SideMark>
        {tools}
      </header>
      {isDiceDecision(decision) ? <DiceEntry decision={decision} submit={submit} /> : <ui.Panel {...panel} />}
      <Refused refusal={refusal} />
      {children}
    </section>
  );
}
