import type { Seat, SeatId } from '#engine/contract';
import type { Entry } from '#engine/history';
import { sideName, teamOf } from '#engine/roster';
import type { Team } from '#files/club';
import type { Host } from '#machines/table/host';
import { unique, withId } from '#support/lists';
import { capitalised } from '#support/words';
import { addToClub, club } from './club';

/** A person who goes home early, and leaves the rest to a computer player, has still played. */
function isPersons(host: Host, seat: SeatId): boolean {
  const isTheirs = ({ input }: Entry) => input.type === 'answer' && input.seat === seat && input.by === 'player';
  return host.playerAt(seat) === 'human' || host.match.history.entries.some(isTheirs);
}

/** A seat that is still called after its side, such as "Talon" or "Talon 2", names nobody. */
function playerIn(host: Host, { id, name, side }: Seat): string[] {
  if (!isPersons(host, id)) return [`${capitalised(host.playerAt(id))} (computer)`];
  return name.replace(/ \d+$/, '') === sideName(host.match.open, side) ? [] : [name];
}

/** Keeps one result for a game in which a person played: it comes as the game ends, and goes if the ending is undone. */
export function recordResult(id: string, host: Host): void {
  const { open, setup } = host.match;
  const [{ result }, earlier, now] = [open, withId(club.get().results, id), Date.now()];
  if (earlier?.isByHand || !open.seats.some((seat) => isPersons(host, seat.id))) return;
  if (!result) {
    if (earlier) addToClub({ results: [{ ...earlier, changedAt: now, isRemoved: true }] });
    return;
  }
  const teams = open.sides.map(
    (side): Team => ({
      side: side.name,
      players: unique(teamOf(open, side.id).flatMap((seat) => playerIn(host, seat))),
      outcome: result.winner === null ? 'draw' : result.winner === side.id ? 'win' : 'loss',
    }),
  );
  addToClub({
    results: [
      { id, changedAt: now, playedAt: now, ruleset: setup.ruleset, title: setup.scenario.title.slice(0, 80), teams },
    ],
  });
}
