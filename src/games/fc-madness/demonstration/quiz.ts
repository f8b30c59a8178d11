import type { Random } from '#engine/random';
import { hexesBy, IMPULSES_PER_TURN } from '#rules/fc-madness/impulse-chart';
import type { Clock } from '#rules/fc-madness/state';
import { unique, withId } from '#support/lists';
import { required } from '#support/lookup';
import { capitalised, counted } from '#support/words';
import { clockText, type Flight, type Flyer, LAST_CLOCK } from './flight';

export interface QuizQuestion {
  ask: string;
  /** What a newcomer must know to answer. */
  hint?: string;
  choices: string[];
  answer: string;
  because: string;
  /** It is asked with the map at `from`, and its answer is played out to `to`. */
  from: Clock;
  to: Clock;
}

const NEVER = 'Not in two turns';
const CHOICES = 4;

const flyersOf = (flights: readonly Flight[]) =>
  flights[0]?.flyers.toSorted((one, other) => one.index - other.index) ?? [];

/** The right number among its neighbours, in order, at a random place. */
function around(right: number, step: number, lowest: number, highest: number, random: Random): number[] {
  const near = [-3, -2, -1, 1, 2, 3]
    .map((steps) => right + steps * step)
    .filter((each) => each >= lowest && each <= highest);
  return [right, ...[...random.shuffled(near)].slice(0, CHOICES - 1)].sort((one, other) => one - other);
}

function whoMovesNext(flights: readonly Flight[], from: Clock): QuizQuestion[] {
  const flyers = flyersOf(flights);
  const to = flights.findIndex(({ moves }, clock) => clock > from && moves.length > 0);
  const [first, second] = (flights[to]?.moves ?? []).map(({ mover }) => required(withId(flyers, mover), 'mover'));
  if (!first || flyers.length < 2) return [];
  const order =
    second?.target && !first.target ? 'ships move before seekers' : 'it comes first in the order of movement';
  const tie = second
    ? ` So does ${second.name}, but ${first.speed < second.speed && !second.target ? 'the slower ship goes first' : order}.`
    : '';
  return [
    {
      ask: `${from === 0 ? 'The turn begins' : `Impulse ${from} is over`}. Who moves next?`,
      hint: 'On one impulse, ships move before seekers, and the slower ship goes first.',
      choices: flyers.map(({ name }) => name),
      answer: first.name,
      because: `${first.name}, at speed ${first.speed}, moves on impulse ${to}.${tie}`,
      from,
      to,
    },
  ];
}

function howFar({ name, speed }: Flyer, to: Clock, random: Random): QuizQuestion {
  const hexes = hexesBy(speed, to);
  return {
    ask: `${name} is at speed ${speed}. How many hexes has it moved when impulse ${to} is over?`,
    choices: around(hexes, 1, 0, IMPULSES_PER_TURN, random).map(String),
    answer: String(hexes),
    because: `It has banked ${speed} × ${to} = ${speed * to}, and each 32 is a move: ${counted(hexes, 'hex', 'hexes')}.`,
    from: 0,
    to,
  };
}

function whenItArrives(flights: readonly Flight[], seeker: Flyer, random: Random): QuizQuestion {
  const end = required(flights.at(-1), 'last impulse').flyers;
  const { caughtAt } = required(withId(end, seeker.id), 'seeker');
  const target = required(withId(end, seeker.target ?? ''), 'target');
  const textOf = (clock: Clock) => capitalised(clockText(clock));
  const clocks = around(caughtAt ?? IMPULSES_PER_TURN, 4, 1, LAST_CLOCK, random);
  const speeds = `It flies at ${seeker.speed} and ${target.name} at ${target.speed}`;
  return {
    ask: `When does ${seeker.name} reach ${target.name}?`,
    choices: [...clocks.map(textOf), NEVER],
    answer: caughtAt ? textOf(caughtAt) : NEVER,
    because: `${speeds}, ${caughtAt ? `and they first share a hex on ${clockText(caughtAt)}` : 'which does not close the gap in time'}.`,
    from: 0,
    to: caughtAt ?? LAST_CLOCK,
  };
}

/** Questions on the pieces that are set up, with the answers read from their flight. */
export function quizOf(flights: readonly Flight[], random: Random): QuizQuestion[] {
  const flyers = flyersOf(flights);
  const ships = flyers.filter(({ target }) => !target);
  const starts = unique([0, random.int(2, 9), random.int(10, 20)]);
  return [
    ...starts.flatMap((from) => whoMovesNext(flights, from)),
    ...ships.map((ship) => howFar(ship, random.int(5, 20), random)),
    ...flyers.filter(({ target }) => target).map((seeker) => whenItArrives(flights, seeker, random)),
  ];
}
