import { QUICK_PLAYERS } from '#engine/players';
import { Random } from '#engine/random';
import { loadShipped } from '#files/load-shipped';
import { newMatch } from '#files/new-match';
import { forecastOf, NO_ASSUMPTIONS } from '#games/fc-madness/forecast/assumptions';
import { ghostsOf } from '#games/fc-madness/forecast/ghosts';
import type { Moment } from '#games/fc-madness/forecast/timeline';
import { crossfireAt, tradeAt, tradesAlong } from '#games/fc-madness/forecast/trade';
import { activeShips, nearestEnemy, shipsAt } from '#rules/fc-madness/battle';
import type { FcView } from '#rules/fc-madness/types';
import { sequence } from '#support/lists';
import { median, millisecondsEach, ROUNDS, rounded } from './timing';

const SHIPS = 6;

interface Position {
  view: FcView;
  ship: string;
  foe: string;
}

/** Every plot and call of a captains' game of three ships a side, while all six are in it. */
async function positions(): Promise<Position[]> {
  const loaded = await loadShipped('fc-squadron');
  const [match, random] = [newMatch(loaded, { seed: 1 }), Random.seeded(1, 1)];
  const found: Position[] = [];
  for (let [decision] = match.decisions; decision; [decision] = match.decisions) {
    const view = match.viewAt(decision.seat) as FcView;
    const [ship] = shipsAt(view.open, decision.seat);
    const foe = ship && nearestEnemy(view.open, ship);
    if (foe && activeShips(view.open).length === SHIPS && ['plot', 'call'].includes(decision.kind))
      found.push({ view, ship: ship.id, foe: foe.id });
    const situation = { question: match.question, view, decision, random, captain: loaded.game.captain };
    match.answer(decision.seat, QUICK_PLAYERS.captain(situation), 'computer');
  }
  return found;
}

/** Another impulse of a forecast that is already flown: the one halfway to the turn's end. */
function step({ view, ship, foe }: Position, moments: readonly Moment[]): void {
  const soFar = moments.slice(0, Math.ceil(moments.length / 2));
  const moment = soFar.at(-1) as Moment;
  ghostsOf(view.open, soFar, [ship, foe]);
  tradeAt(moment, ship, foe);
  crossfireAt(moment, ship, foe);
}

/** After a change of speed, mode or course, the rest of the turn is flown again and its graph worked out. */
function refly(position: Position): void {
  const moments = forecastOf(position.view, NO_ASSUMPTIONS);
  tradesAlong(moments, position.ship, position.foe);
  step(position, moments);
}

/** Each position's cost is its median over several rounds, which follow one to warm up. */
function costsOf(works: (() => void)[]): string {
  const once = (work: () => void) =>
    millisecondsEach(() => {
      work();
      return 1;
    });
  const [, ...rounds] = sequence(ROUNDS + 1).map(() => works.map(once));
  const costs = works.map((_, index) => median(rounds.map((round) => round[index] ?? Number.NaN)));
  return `${rounded(median(costs))} and ${rounded(Math.max(...costs))}`;
}

export async function forecastFigures() {
  const all = await positions();
  const steps = all.map((position) => {
    const moments = forecastOf(position.view, NO_ASSUMPTIONS);
    return () => step(position, moments);
  });
  return {
    'six-ship forecast: a step, median and slowest ms (≤ 16)': costsOf(steps),
    'flown again (≤ 16)': costsOf(all.map((position) => () => refly(position))),
  };
}
