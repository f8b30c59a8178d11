import type { OpenState } from '#engine/contract';
import type { GameModule } from '#kit/game-module';
import { sideStyle } from '#kit/ui/sheet/side.tsx';
import { forcesOf, readyText, totalOf } from '#kit/unit-cards';
import { withId } from '#support/lists';
import { Meter } from '../forces/meter';

interface Props {
  game: GameModule;
  open: OpenState;
  piece: string;
  side: number;
  onOpen(): void;
}

/** What matters most on the part of a sheet that a tall order card hides, and the way to the rest. */
export function SheetDigest({ game, open, piece, side, onOpen }: Props) {
  const card = withId(forcesOf(game, open)[side]?.units ?? [], piece)?.card;
  return (
    <div className="sheet-digest" style={sideStyle(side)}>
      {card && (
        <p>
          {totalOf(card.shields).full > 0 && [
            'Shields',
            ...card.shields.map((gauge, facing) => <Meter key={facing} gauge={gauge} />),
          ]}
          {card.health.label} <Meter gauge={card.health} />
        </p>
      )}
      <p>
        {card && (
          <>
            Ready <strong title={readyText(card)}>{readyText(card)}</strong>
          </>
        )}
        <button type="button" onClick={onOpen}>
          Whole sheet
        </button>
      </p>
    </div>
  );
}
