import Papa from 'papaparse';
import { sum } from '#support/lists';
import { getOrCreate } from '#support/lookup';
import { type Club, type ClubResult, type Outcome, playerKey, present, type Team } from './club';
import { FORMULA } from './sheet-writing';

const POINTS: Record<Outcome, number> = { win: 2, draw: 1, loss: 0 };
const ELO = { start: 1500, k: 32, scale: 400 };

export interface Standing extends Record<Outcome, number> {
  name: string;
  points: number;
  rating: number;
}

export const resultsOf = ({ results }: Club, ruleset?: string): ClubResult[] =>
  present(results)
    .filter((result) => (ruleset ?? result.ruleset) === result.ruleset)
    .toSorted((one, other) => one.playedAt - other.playedAt || one.id.localeCompare(other.id));

/** A team plays at its players' mean rating against each team that it beat, drew with or lost to. */
function ratingChange(team: Team, teams: readonly Team[], ratingOf: (team: Team) => number): number {
  const rivals = teams.filter((other) => other !== team && (other.outcome !== 'loss' || team.outcome !== 'loss'));
  const surprises = rivals.map((rival) => {
    const score = (Math.sign(POINTS[team.outcome] - POINTS[rival.outcome]) + 1) / 2;
    return score - 1 / (1 + 10 ** ((ratingOf(rival) - ratingOf(team)) / ELO.scale));
  });
  return (ELO.k * sum(surprises)) / (teams.length - 1);
}

/** Worked out afresh from the results, in the order in which they were played. Without a ruleset, over all games. */
export function standingsOf(club: Club, ruleset?: string): Standing[] {
  const table = new Map<string, Standing>();
  const rowOf = (name: string) =>
    getOrCreate(table, playerKey(name), () => ({ name, win: 0, draw: 0, loss: 0, points: 0, rating: ELO.start }));
  const ratingOf = ({ players }: Team) =>
    players.length > 0 ? sum(players.map((name) => rowOf(name).rating)) / players.length : ELO.start;
  for (const { name } of present(club.members)) rowOf(name);

  for (const { teams } of resultsOf(club, ruleset)) {
    const changes = teams.map((team) => ({ team, change: ratingChange(team, teams, ratingOf) }));
    for (const { team, change } of changes) {
      for (const row of new Set(team.players.map(rowOf))) {
        row[team.outcome] += 1;
        row.points += POINTS[team.outcome];
        row.rating += change;
      }
    }
  }
  return [...table.values()].toSorted(
    (one, other) => other.points - one.points || other.rating - one.rating || one.name.localeCompare(other.name),
  );
}

export const STANDING_COLUMNS = ['Player', 'Played', 'Won', 'Drawn', 'Lost', 'Points', 'Rating'];

export const standingCells = ({ name, win, draw, loss, points, rating }: Standing) => [
  name,
  win + draw + loss,
  win,
  draw,
  loss,
  points,
  Math.round(rating),
];

/** The day by the local calendar, as 2026-03-01. */
export const dayOf = (time: number) => new Date(time).toLocaleDateString('sv-SE');

const csvOf = (rows: unknown[][]) => `${Papa.unparse(rows, { escapeFormulae: FORMULA, newline: '\n' })}\n`;

export const makeStandingsCsv = (club: Club, ruleset?: string) =>
  csvOf([STANDING_COLUMNS, ...standingsOf(club, ruleset).map(standingCells)]);

/** A row for each player of each result. */
export function makeResultsCsv(club: Club, ruleset?: string): string {
  const rows = resultsOf(club, ruleset).flatMap(({ playedAt, ruleset: game, title, teams }, index) =>
    teams.flatMap(({ side, players, outcome }) =>
      (players.length > 0 ? players : ['']).map((player) => [
        index + 1,
        dayOf(playedAt),
        game,
        title,
        side,
        player,
        outcome,
      ]),
    ),
  );
  return csvOf([['Result', 'Date', 'Game', 'Scenario', 'Side', 'Player', 'Outcome'], ...rows]);
}
