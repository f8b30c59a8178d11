import { activeShips, shipsAt } from './battle';
import type { Battle, Ship } from './state';
import type { FcDecision, FcTransaction, SeatDecision, SeatMatter, ShipDecision, ShipMatter } from './types';

type Matter = FcDecision['kind'] | 'sealed-move' | 'late-moves' | 'drag' | 'landing' | 'surplus';

export function isSettled(battle: Battle, matter: Matter, id: string): boolean {
  return battle.settled.includes(`${matter}:${id}`);
}

/** The pieces for which the matter is not yet settled. */
export function unsettledAmong<Each extends { id: string }>(
  battle: Battle,
  matter: Matter,
  pieces: readonly Each[],
): Each[] {
  const settled = new Set(battle.settled);
  return pieces.filter(({ id }) => !settled.has(`${matter}:${id}`));
}

/** Marks a matter as done with for one piece, until the next impulse or turn begins. */
export function settle(tx: FcTransaction, matter: Matter, id: string): void {
  tx.note((battle) => {
    battle.settled.push(`${matter}:${id}`);
  });
}

export function unsettle(tx: FcTransaction, matter: Matter, id: string): void {
  tx.note((battle) => {
    battle.settled = battle.settled.filter((each) => each !== `${matter}:${id}`);
  });
}

/** A decision for each seat that has a ship with a real choice in the matter, until it has answered. */
export function owedBySeats<Kind extends SeatMatter>(kind: Kind, hasChoice: (battle: Battle, ship: Ship) => boolean) {
  return (battle: Battle): SeatDecision<Kind>[] =>
    battle.seats
      .filter(({ id }) => !isSettled(battle, kind, id) && shipsAt(battle, id).some((ship) => hasChoice(battle, ship)))
      .map(({ id }) => ({ kind, seat: id }));
}

export function decisionFor<Kind extends ShipMatter>(kind: Kind, ship: Ship): ShipDecision<Kind> {
  return { kind, seat: ship.seat, ship: ship.id };
}

/** A decision for each ship that has a real choice in the matter and has not yet made it. */
export function owedByShips<Kind extends ShipMatter>(
  kind: Kind,
  hasChoice: (battle: Battle, ship: Ship) => boolean,
  among = activeShips,
) {
  return (battle: Battle): ShipDecision<Kind>[] =>
    unsettledAmong(battle, kind, among(battle))
      .filter((ship) => hasChoice(battle, ship))
      .map((ship) => decisionFor(kind, ship));
}
