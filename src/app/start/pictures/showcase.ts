import type { View } from '#engine/contract';
import { MOST_SEATS } from '#engine/scenario';
import { SPECTATOR } from '#engine/views';
import { hasTeams } from '#files/forces';
import { loadShipped } from '#files/load-shipped';
import { newMatch } from '#files/new-match';
import type { LoadedScenario } from '#files/scenario-file';
import { SCENARIO_LIST } from '#files/scenario-list';
import { RULESET_IDS } from '#games/registry';
import { standingsOf } from '#rules/shared/missions/standing';
import { unique, withId } from '#support/lists';
import { counted } from '#support/words';
import { gamePicture } from './game-picture';
import { mapPicture } from './map-picture';

/** What the start page shows of each game and its scenarios. A `picture` is SVG here, and its address once built. */
export type Showcase = {
  ruleset: string;
  picture: string;
  scenarios: { id: string; title: string; summary: string; picture: string; players: string; length: string }[];
}[];

/** Enough for any set-up. A side that comes later still is left out of the picture. */
const MOST_DECISIONS = 30;

/** The game once every side has deployed in the usual way. */
function deployed(loaded: LoadedScenario): View {
  const match = newMatch(loaded, { seed: 1 });
  const isEveryoneThere = () =>
    unique(loaded.game.scene(match.view(SPECTATOR)).pieces.map(({ side }) => side)).length >= match.open.sides.length;
  for (let count = 0; count < MOST_DECISIONS && !isEveryoneThere(); count++) {
    const [decision] = match.decisions;
    if (!decision) break;
    const answer = match.question.suggest(match.viewAt(decision.seat), decision);
    match.submit(match.submission(decision.seat, answer, 'computer'));
  }
  return match.view(SPECTATOR);
}

async function opening(id: string) {
  const loaded = await loadShipped(id);
  const { game, scenario } = loaded;
  const view = deployed(loaded);
  const { sides, seats } = view.open;
  const scene = game.scene(view);
  // In the lobby, each unit on the map can have a player of its own.
  const units = standingsOf(game.missions, view.open).filter(({ unit }) => withId(scene.pieces, unit.id));
  const most = Math.max(seats.length, hasTeams(game) ? Math.min(units.length, MOST_SEATS) : 0);
  const players = `${sides.length}${most > sides.length ? `–${most}` : ''} players`;
  const length = counted(scenario.turnLimit, game.missions.periodOf?.(view.open) ?? 'turn');
  return {
    scene,
    listing: { id, title: scenario.title, summary: scenario.summary, picture: mapPicture(scene), players, length },
  };
}

/** Runs during the build, so that the start page shows every game's pieces and loads no game. */
function build(): Promise<Showcase> {
  return Promise.all(
    RULESET_IDS.map(async (ruleset, place) => {
      const own = SCENARIO_LIST.filter((scenario) => scenario.ruleset === ruleset);
      const openings = await Promise.all(own.map(({ id }) => opening(id)));
      const picture = gamePicture(
        openings.map(({ scene }) => scene),
        place,
      );
      return { ruleset, picture, scenarios: openings.map(({ listing }) => listing) };
    }),
  );
}

export default await build();
