import { Sitting } from '../../../machines/table/sitting';
import { openGame } from '../storage/open-game';
import { useLoaded } from '../use-loaded';
import { NotSaved } from './fault';
import { loadGameUi, TableHost } from './table-host';

export function TablePage({ id }: { id: string }) {
  const loaded = useLoaded(async () => {
    const { game, match, table, autosave } = await openGame(id);
    const sitting = new Sitting(match, game, table, ({ state }) => autosave.save(state));
    return { game, sitting, autosave, ui: await loadGameUi(game.ruleset.id) };
  });
  return (
    loaded && (
      <TableHost game={loaded.game} ui={loaded.ui} sitting={loaded.sitting}>
        <NotSaved autosave={loaded.autosave} />
      </TableHost>
    )
  );
}
