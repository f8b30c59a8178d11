import { SPECTATOR } from '#engine/views';
import type { LoadedSave } from '#files/save-file';
import { type Thumbnail, thumbnailOf } from '#scene/thumbnail';
import type { GameSummary } from './database';

export const pictureOf = ({ game, match }: LoadedSave): Thumbnail => thumbnailOf(game.scene(match.view(SPECTATOR)));

export function summaryOf(
  id: string,
  loaded: LoadedSave,
  playedAt: number,
  thumbnail = pictureOf(loaded),
): GameSummary {
  const { setup, open } = loaded.match;
  return {
    id,
    title: setup.scenario.title,
    players: open.seats.map(({ name }) => name),
    progress: loaded.game.progress(open),
    over: open.result !== null,
    playedAt,
    thumbnail,
  };
}
