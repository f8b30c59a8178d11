import type { ReactNode } from 'react';
import type { OpenState, Result } from '#engine/contract';
import { sideIndex, sideName } from '#engine/roster';
import { Row } from '#kit/ui/controls/controls.tsx';
import { Panel } from '#kit/ui/panel/panel.tsx';
import { SideMark, sideStyle } from '#kit/ui/sheet/side.tsx';
import { capitalised, counted } from '#support/words';

interface Props {
  open: OpenState;
  result: Result;
  actions?: ReactNode;
}

export function OutcomeCard({ open, result: { winner, reason, scores }, actions }: Props) {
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
            <strong>{counted(scores[id] ?? 0, 'point')}</strong>
          </Row>
        ))}
      </Panel>
    </section>
  );
}
