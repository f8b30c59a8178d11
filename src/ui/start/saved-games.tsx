import { Download, History, Trash2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Button } from 'react-aria-components';
import { listed, messageOf } from '../../engine/words';
import { addressOf, goTo } from '../address';
import { Confirm } from '../parts/confirm';
import { IconButton } from '../parts/controls';
import { useStore } from '../parts/store';
import { deleteGame, type GameSummary, libraryChanges, listGames } from '../storage/games';
import { ThumbnailView } from './thumbnail';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function Keeping({ onProblem }: { onProblem(error: unknown): void }) {
  const [isPersistent, setPersistent] = useState(true);
  useEffect(() => void navigator.storage?.persisted().then(setPersistent), []);
  return (
    <div className="row">
      <p className="quiet">
        {isPersistent
          ? 'This browser keeps these until you delete them.'
          : 'This browser may clear these if it runs short of space. Export any that matter.'}
      </p>
      <Button
        className="button"
        onPress={() => import('../storage/library').then((library) => library.exportLibrary()).catch(onProblem)}
      >
        <Download size={16} /> Export all
      </Button>
    </div>
  );
}

export function SavedGames() {
  const [games, setGames] = useState<GameSummary[]>([]);
  const [doomed, setDoomed] = useState<GameSummary>();
  const [problem, setProblem] = useState<string>();
  const changes = useStore(libraryChanges);
  const complain = (error: unknown) => setProblem(messageOf(error));
  useEffect(() => {
    const refused = (error: unknown) =>
      `This browser will not store games, so export any that you want to keep. (${messageOf(error)})`;
    listGames().then(setGames, (error) => setProblem(refused(error)));
  }, [changes]);

  if (games.length === 0 && !problem) return null;
  return (
    <section>
      <h2>Continue</h2>
      <ul className="saved-games">
        {games.map((game) => (
          <li key={game.id}>
            <a href={addressOf({ game: game.id })}>
              <ThumbnailView thumbnail={game.thumbnail} />
              <strong>{game.title}</strong>
              <span>{listed(game.players)}</span>
              <span>{game.over ? 'Finished' : game.progress}</span>
              <time>{WHEN.format(game.playedAt)}</time>
            </a>
            <IconButton
              icon={History}
              label={`Replay ${game.title}`}
              onPress={() => goTo({ view: 'replay', game: game.id })}
            />
            <IconButton icon={Trash2} label={`Delete ${game.title}`} onPress={() => setDoomed(game)} />
          </li>
        ))}
      </ul>
      {games.length > 0 && <Keeping onProblem={complain} />}
      {problem && (
        <p role="alert" className="problem">
          {problem}
        </p>
      )}
      {doomed && (
        <Confirm
          title="Delete this game?"
          action="Delete"
          onConfirm={() => deleteGame(doomed.id).catch(complain)}
          onClose={() => setDoomed(undefined)}
        >
          {doomed.title}, between {listed(doomed.players)}, will be gone for good.
        </Confirm>
      )}
    </section>
  );
}
