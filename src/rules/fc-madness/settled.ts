import { activeShips } from './battle';
import type { Battle, Ship } from './state';
import type { FcDecision, FcReferee, ShipDecision, ShipMatter } from './types';

type Matter = FcDecision['kind'] | 'sealed-move';

export function isSettled(battle: Battle, matter: Matter, id: string): boolean {
  return battle.settled.includes(`${matter}:${id}`);
}

/** Marks a matter as done with for one piece, until the next impulse or turn begins. */
export function settle(referee: FcReferee, matter: Matter, id: string): void {
  referee.note((battle) => {
    battle.settled.push(`${matter}:${id}`);
  });
}

export function decisionFor<Kind extends ShipMatter>(kind: Kind, ship: Ship): ShipDecision<Kind> {
  return { kind, seat: ship.seat, ship: ship.id };
}

/** A decision for each ship that has a real choice in the matter and has not yet made it. */
export function owedByShips<Kind extends ShipMatter>(kind: Kind, hasChoice: (battle: Battle, ship: Ship) => boolean) {
  return (battle: Battle): ShipDecision<Kind>[] =>
    activeShips(battle)
      .filter((ship) => !isSettled(battle, kind, ship.id) && hasChoice(battle, ship))
      .map((ship) => decisionFor(kind, ship));
}
