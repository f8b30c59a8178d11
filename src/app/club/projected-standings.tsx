import { resultsOf, standingsOf } from '#files/standings';
import { useStore } from '#kit/ui/store';
import { club } from '../storage/club';
import { shownGame, titleOfStandings } from './shown-game';
import { StandingsTable } from './standings-table';

const MOST_ROWS = 10;

/** What the projector shows between games. It follows the club page's choice of game. */
export function ProjectedStandings() {
  const [records, ruleset] = [useStore(club), useStore(shownGame) || undefined];
  if (resultsOf(records).length === 0) return null;
  return (
    <StandingsTable title={titleOfStandings(ruleset)} standings={standingsOf(records, ruleset).slice(0, MOST_ROWS)} />
  );
}
