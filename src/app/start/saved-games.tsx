import { Download, History, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Confirm } from '#kit/ui/controls/confirm.tsx';
import { IconButton } from '#kit/ui/controls/controls.tsx';
import { listed } from '#support/words';
import { addressOf, goTo } from '../address';
import { useAttempt } from '../parts/use-attempt';
import type { GameSummary } from '../storage/database';
import { deleteFromDisk } from '../storage/disk-copy';
import { deleteStoredGame } from '../storage/games';
import { isBeingPlayed } from '../storage/use-game-lock';
import { Keeping, WHEN } from './keeping';
import { ThumbnailView } from './thumbnail';
import { type Listed, titleOf } from './use-saved-games';

async function deleteGame(game: Listed): Promise<undefined> {
  if (await isBeingPlayed(game.id)) throw new Error(`${titleOf(game)} is open in another tab. Close that tab first.`);
  deleteFromDisk(game.id);
  await deleteStoredGame(game.id);
}

function GameLink({ game }: { game: GameSummary }) {
  return (
    <a href={addressOf({ game: game.id })}>
      <ThumbnailView thumbnail={game.thumbnail} />
      <strong>{game.title}</strong>
      <span>{listed(game.players)}</span>
      <span>{game.over ? 'Finished' : game.progress}</span>
      <time>{WHEN.format(game.playedAt)}</time>
    </a>
  );
}

export function SavedGames({ games, refusal }: { games: readonly Listed[]; refusal: string | undefined }) {
  const [doomed, setDoomed] = useState<Listed>();
  const [attempt, outcome] = useAttempt();
  const exportGame = async ({ id }: Listed) => void (await (await import('../storage/library')).exportStoredGame(id));

  return (
    <section id="saved-games">
      {games.length > 0 && <h2>Continue</h2>}
      <ul className="saved-games">
        {games.map((game) => (
          <li key={game.id}>
            <ErrorBoundary fallback={<p className="problem">{titleOf(game)} is damaged, and cannot be opened.</p>}>
              <GameLink game={game as GameSummary} />
            </ErrorBoundary>
            <IconButton
              icon={History}
              label={`Replay ${titleOf(game)}`}
              onPress={() => goTo({ view: 'replay', game: game.id })}
            />
            <IconButton
              icon={Download}
              label={`Export ${titleOf(game)}`}
              onPress={() => attempt(() => exportGame(game))}
            />
            <IconButton icon={Trash2} label={`Delete ${titleOf(game)}`} onPress={() => setDoomed(game)} />
          </li>
        ))}
      </ul>
      {refusal ? (
        <p role="alert" className="problem">
          This browser will not store games. You can play, but export any game that you want to keep. ({refusal})
        </p>
      ) : (
        <Keeping />
      )}
      {outcome}
      {doomed && (
        <Confirm
          title="Delete this game?"
          action="Delete"
          onConfirm={() => attempt(() => deleteGame(doomed))}
          onClose={() => setDoomed(undefined)}
        >
          {titleOf(doomed)} will be gone for good.
        </Confirm>
      )}
    </section>
  );
}
