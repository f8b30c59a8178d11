import type { SeatId } from '#engine/contract';
import { expectation } from '#engine/odds';
import type { SeenEvent } from '#engine/seen-events';
import { isShuttle, shipOf } from '#rules/fc-madness/battle';
import { oddsOfShot } from '#rules/fc-madness/fire/aim';
import type { Battle, Ship } from '#rules/fc-madness/state';
import type { Fc } from '#rules/fc-madness/types';
import { bestBy } from '#support/choosing';
import { groupBy, sum } from '#support/lists';
import { required } from '#support/lookup';

/** What one ship did to the other over a whole game. */
function tallyOf(events: readonly SeenEvent<Fc>[], ship: Ship, foe: Ship) {
  const shots = events.flatMap(({ event, before: { open } }) => {
    if (event.type !== 'shotResolved' || event.ship !== ship.id || event.target !== foe.id) return [];
    const odds = oddsOfShot(open, shipOf(open, ship.id), shipOf(open, foe.id), event.profile, event.penalty);
    return [{ ...event, mean: expectation(odds), when: `turn ${open.turn}, impulse ${open.impulse}` }];
  });
  const volleys = groupBy(shots, ({ when }) => when).map((fired) => ({
    ...required(fired[0], 'shot'),
    damage: sum(fired.map(({ damage }) => damage)),
    isOverloaded: fired.some(({ profile }) => 'mode' in profile && profile.mode === 'overload'),
  }));
  const hits = events.flatMap(({ event }) => (event.type === 'volleyAbsorbed' && event.ship === foe.id ? event : []));
  return {
    ship,
    mean: sum(shots.map(({ mean }) => mean)),
    rolled: sum(shots.map(({ damage }) => damage)),
    seekers: sum(hits.map(({ cause, damage }) => (cause === 'seekers' ? damage : 0))),
    internals: sum(hits.map(({ internals }) => internals)),
    best: bestBy(volleys, ({ damage }) => damage),
  };
}

type Tally = ReturnType<typeof tallyOf>;

function bestText({ ship, best }: Tally): string {
  if (!best) return `${ship.name} never fired at its enemy.`;
  return `${ship.name}’s best volley did ${best.damage}${best.isOverloaded ? ', overloaded,' : ''} at range ${best.range} on ${best.when}.`;
}

/** The winner's largest edge. With none, it must have made less damage count for more. */
function causeText(winner: Tally, loser: Tally): string {
  const [name, other] = [winner.ship.name, loser.ship.name];
  const luckOf = ({ rolled, mean }: Tally) => rolled - mean;
  const edges = [
    {
      size: winner.mean - loser.mean,
      text: `Better shots. On average dice, ${name}’s fire was worth ${Math.round(winner.mean)} and ${other}’s ${Math.round(loser.mean)}.`,
    },
    {
      size: luckOf(winner) - luckOf(loser),
      text: `The dice. ${name} rolled ${winner.rolled} with fire worth ${Math.round(winner.mean)}, and ${other} ${loser.rolled} with fire worth ${Math.round(loser.mean)}.`,
    },
    { size: winner.seekers - loser.seekers, text: `Drones. Those that ${other} did not stop did ${winner.seekers}.` },
    { size: 0, text: `Shields. ${name} did no more damage, but ${other} wasted more of its own on boxes that held.` },
  ];
  return required(
    bestBy(edges, ({ size }) => size),
    'cause',
  ).text;
}

function nextTimeText(own: Tally, theirs: Tally): string {
  if (!own.best?.isOverloaded) return 'Next time, overload the photons and hold them until range 4 or less.';
  if (own.best.range > 4) return 'Next time, wait a little longer: the forecast shows how much each hex adds.';
  if (theirs.seekers > 0) return 'Next time, keep a phaser and a point of energy back for each drone.';
  return 'Next, try the cruiser duel against the captain, which overloads too.';
}

/** What decided a duel, for the seat of one of its two ships. */
export function reviewOf(events: readonly SeenEvent<Fc>[], end: Battle, seat: SeatId): string[] {
  const ships = Object.values(end.ships).filter((ship) => !isShuttle(ship));
  const [ship, foe] = [ships.find((each) => each.seat === seat), ships.find((each) => each.seat !== seat)];
  if (!ship || !foe) return [];
  const [own, theirs] = [tallyOf(events, ship, foe), tallyOf(events, foe, ship)];
  const [winner, loser] = end.result?.winner === ship.side ? [own, theirs] : [theirs, own];

  function decider(): string {
    if (!end.result?.winner) return 'A draw: neither ship hurt the other enough to score more.';
    if (end.conceded.includes(loser.ship.side)) return `${loser.ship.name} gave up.`;
    if (loser.ship.status === 'disengaged') return `${loser.ship.name} flew off the map, which gives away points.`;
    return causeText(winner, loser);
  }
  return [
    decider(),
    `${bestText(own)} ${bestText(theirs)}`,
    `You put ${own.internals} damage inside, and took ${theirs.internals}. Damage to shields scores nothing.`,
    nextTimeText(own, theirs),
  ];
}
