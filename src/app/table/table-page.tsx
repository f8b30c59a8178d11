import { Button } from 'react-aria-components';
import { BeginnerContext } from '#kit/ui/beginner';
import { Host } from '#machines/table/host';
import { consult } from '../admiral/consult';
import { loadRoomIfInvited } from '../inviting/phones';
import { loadGameUi } from '../load-game-ui';
import { PageHeader } from '../parts/page-parts';
import { useLoaded } from '../parts/use-loaded';
import { recordResult } from '../storage/club-record';
import { openGame, saveGame } from '../storage/open-game';
import { useGameLock } from '../storage/use-game-lock';
import { SaveStatus } from './save-status';
import { TableView } from './table-view';

function LoadedTable({ id }: { id: string }) {
  const loaded = useLoaded(async () => {
    const opened = await openGame(id);
    const { game, match, table, autosave } = opened;
    const coached = table.coached && (await (await import('../learn/first-game-coach')).coachingOf(game));
    const answerers = { ...game, captain: coached?.opponent ?? game.captain, consult };
    let recorded = match.result;
    const host = new Host(match, answerers, table, (changed) => {
      void saveGame(Object.assign(opened, { table: changed.state }));
      if (match.result !== recorded) recordResult(autosave.id.get(), changed);
      recorded = match.result;
    });
    const roomClass = await loadRoomIfInvited(id);
    return { game, host, autosave, roomClass, coach: coached?.coach, ui: await loadGameUi(game.ruleset.id) };
  });
  return (
    loaded && (
      <BeginnerContext value={loaded.coach !== undefined}>
        <TableView {...loaded}>
          <SaveStatus autosave={loaded.autosave} />
        </TableView>
      </BeginnerContext>
    )
  );
}

export function TablePage({ id }: { id: string }) {
  const [standing, seize] = useGameLock(id);
  if (standing !== 'elsewhere') return standing === 'held' && <LoadedTable id={id} />;
  return (
    <main className="page">
      <PageHeader title="This game is open in another tab">
        <p>
          One tab plays a game at a time, so that neither can overwrite the other. Nothing is lost by moving it here.
        </p>
      </PageHeader>
      <div>
        <Button className="button primary" onPress={seize}>
          Play here instead
        </Button>
      </div>
    </main>
  );
}
