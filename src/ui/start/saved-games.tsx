import { Trash2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import { listed } from '../../engine/words';
import { addressOf } from '../address';
import { Confirm } from '../parts/confirm';
import { IconButton } from '../parts/controls';
import { deleteGame, type GameSummary, listGames } from '../storage/games';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function SavedGames() {
  const [games, setGames] = useState<GameSummary[]>([]);
  const [doomed, setDoomed] = useState<GameSummary>();
  useEffect(() => {
    // Where storage is refused there is nothing to continue; the table says so once a game begins.
    listGames().then(setGames, () => setGames([]));
  }, []);

  if (games.length === 0) return null;
  return (
    <section>
      <h2>Continue</h2>
      <ul className="saved-games">
        {games.map((game) => (
          <li key={game.id}>
            <a href={addressOf({ game: game.id })}>
              <strong>{game.title}</strong>
              <span>{listed(game.players)}</span>
              <span>{game.over ? 'Finished' : game.progress}</span>
              <time>{WHEN.format(game.playedAt)}</time>
            </a>
            <IconButton icon={Trash2} label={`Delete ${game.title}`} onPress={() => setDoomed(game)} />
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirm
          title="Delete this game?"
          action="Delete"
          onConfirm={() => deleteGame(doomed.id).then(listGames).then(setGames)}
          onClose={() => setDoomed(undefined)}
        >
          {doomed.title}, between {listed(doomed.players)}, will be gone for good.
        </Confirm>
      )}
    </section>
  );
}
