import { QUICK_PLAYERS } from '#engine/players';
import { Random } from '#engine/random';
import { SPECTATOR } from '#engine/views';
import { loadShipped } from '#files/load-shipped';
import { newMatch } from '#files/new-match';
import { ViewFeed } from '#kit/view-feed';
import type { Scene } from '#scene/scene';
import { type Canvas, Playback } from '../playback/playback';

/** So many decisions in a row with no shot are a lull, and the rest of it is skipped. */
const LULL = 12;

/** Nobody gives orders here, so only the pieces and their names are drawn. */
const uncluttered = (scene: Scene): Scene => ({
  ...scene,
  overlays: [],
  pieces: scene.pieces.map((piece) => ({
    ...piece,
    shields: undefined,
    marks: [],
    label: piece.minor ? undefined : piece.label,
  })),
});

/** A game between captains that is shown from its first shot, and never stored. */
export async function openExhibition(scenario: string) {
  const loaded = await loadShipped(scenario);
  const { game } = loaded;
  const match = newMatch(loaded, {});
  const feed = new ViewFeed(game, match);
  const playback = new Playback({ ...game, scene: (view) => uncluttered(game.scene(view)) }, feed.retell(SPECTATOR));
  const random = Random.fresh();

  async function play(canvas: Canvas, signal: AbortSignal, onBegin: () => void): Promise<void> {
    let [quiet, hasBegun] = [LULL, false];
    for (let [decision] = match.decisions; decision && !signal.aborted; [decision] = match.decisions) {
      const { seat } = decision;
      const situation = { question: match.question, view: match.viewAt(seat), decision, random, captain: game.captain };
      if (match.submit(match.submission(seat, QUICK_PLAYERS.captain(situation), 'computer'))) return;
      const news = feed.next(SPECTATOR);
      const cues = 'seenEvents' in news ? news.seenEvents.flatMap((seen) => game.cues(seen)) : [];
      quiet = cues.some(({ kind }) => kind === 'shot') ? 0 : quiet + 1;
      if (quiet === 0 && !hasBegun) {
        hasBegun = true;
        signal.addEventListener('abort', playback.attach(canvas));
        onBegin();
      }
      if (quiet < LULL) playback.settle();
      else playback.pace.skip();
      await playback.tell(news, signal);
    }
  }

  return { title: loaded.scenario.title, ruleset: game.ruleset.id, pace: playback.pace, play };
}

export type Exhibition = Awaited<ReturnType<typeof openExhibition>>;
