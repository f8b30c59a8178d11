import { useEffect, useState } from 'react';
import type { GameModule } from '../../games/game-module';
import { useStore } from '../parts/store';
import { Playback } from '../playback/playback';
import type { Reel } from './reel';

async function playOn(reel: Reel, playback: Playback, signal: AbortSignal): Promise<void> {
  for (let place = playback.shown.get().log.length; place < reel.lines.length && !signal.aborted; ) {
    const moments = reel.runFrom(place).flatMap(({ moment }) => moment ?? []);
    const view = moments.at(-1)?.after;
    await playback.tell(view ? { moments, view } : { retold: reel.storyAt(place + 1) }, signal);
    place += Math.max(1, moments.length);
  }
}

/** Plays and seeks in a reel. When the reel changes, as for another viewer, it stays at the same decision. */
export function useReel(game: GameModule, reel: Reel) {
  const [playback] = useState(() => new Playback(game, reel.storyAt(reel.lines.length)));
  const [playing, setPlaying] = useState<AbortController>();
  const story = useStore(playback.shown);
  const place = story.log.length;

  function seek(to: number) {
    playing?.abort();
    setPlaying(undefined);
    playback.jumpTo(reel.storyAt(to));
  }

  function playFrom(start: number) {
    seek(start);
    const controller = new AbortController();
    setPlaying(controller);
    playOn(reel, playback, controller.signal).then(() => {
      if (controller.signal.aborted) return;
      playback.settle();
      setPlaying(undefined);
    });
  }

  useEffect(() => () => playing?.abort(), [playing]);
  useEffect(() => {
    const reached = playback.shown.get().log.at(-1)?.entry ?? -1;
    setPlaying(undefined);
    playback.jumpTo(reel.storyAt(reel.lines.findLastIndex(({ entry }) => entry <= reached) + 1));
  }, [reel, playback]);

  return { playback, story, place, isPlaying: playing !== undefined, seek, playFrom };
}
