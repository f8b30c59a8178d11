import type { OpenState } from '#engine/contract';
import type { GameModule } from '#kit/game-module';
import type { SheetTab } from '#kit/ui/game-ui';
import { forcesOf } from '#kit/unit-cards';
import { withId } from '#support/lists';
import { ForceTable } from '../forces/force-table';

interface Props {
  game: GameModule;
  open: OpenState;
  tabs: readonly SheetTab[];
  onChoose(piece: string): void;
}

/** Every ship at a glance, where there are too many for tabs. A name opens its sheet. */
export function FleetList({ game, open, tabs, onChoose }: Props) {
  const opener = (piece: string, name: string) =>
    tabs.some((tab) => tab.piece === piece) ? (
      <button key={piece} type="button" onClick={() => onChoose(piece)}>
        {name}
      </button>
    ) : (
      name
    );
  return forcesOf(game, open).map((force) => (
    <div key={force.side} className="fleet-list">
      <ForceTable force={force} nameOf={({ id, name }) => opener(id, name)} />
      {/* Shuttles and the like have a sheet, but no card. */}
      <p className="chips">
        {tabs
          .filter(({ piece, side }) => side === force.side && !withId(force.units, piece))
          .map(({ piece, name }) => opener(piece, name))}
      </p>
    </div>
  ));
}
