import { loadWorkshop } from '#games/load-workshop';
import { GameCards, PrintPreview } from '../cards/cards';
import { useLoaded } from '../parts/use-loaded';
import { useTable } from './table-context';

/** The game as it stands. */
export function TableCards({ onClose }: { onClose(): void }) {
  const { game, host } = useTable();
  const workshop = useLoaded(() => loadWorkshop(game.ruleset.id));
  const { title, written } = host.match.setup.scenario;
  return (
    workshop && (
      <PrintPreview onClose={onClose}>
        <GameCards
          yard={{ game, workshop }}
          open={host.match.open}
          title={title}
          summary={String(written?.summary ?? '')}
        />
      </PrintPreview>
    )
  );
}
