import type { SeatId } from '#engine/contract';
import { craftAt } from '../battle';
import { spendable } from '../power/power';
import type { Battle, Ship } from '../state';
import type { FcTransaction, SeatDecision, SeatMatter } from '../types';

/** fc-madness/activity-call: first the player whose best-supplied ship has most energy. */
export function callingOrder(battle: Battle): SeatId[] {
  return battle.seats
    .map(({ id }) => ({ id, most: Math.max(...craftAt(battle, id).map(spendable)) }))
    .filter(({ most }) => most >= 0)
    .sort((one, other) => other.most - one.most)
    .map(({ id }) => id);
}

/** Every seat in turn round the table, starting with the given one. */
function seatsInTurnFrom(battle: Battle, first: SeatId | null): SeatId[] {
  const seats = battle.seats.map(({ id }) => id);
  const start = Math.max(0, seats.indexOf(first ?? ''));
  return [...seats.slice(start), ...seats.slice(0, start)];
}

/** Begins a me-too step with whoever called for activity. */
export function openMeToo(tx: FcTransaction): void {
  const toAsk = seatsInTurnFrom(tx.open, tx.open.caller);
  tx.note((battle) => {
    battle.toAsk = toAsk;
  });
}

/** The next seat to be asked, passing over those that plainly can do nothing. */
export function owedInTurn<Kind extends SeatMatter>(kind: Kind, canAct: (battle: Battle, ship: Ship) => boolean) {
  return (battle: Battle): SeatDecision<Kind>[] => {
    const seat = battle.toAsk.find((id) => craftAt(battle, id).some((ship) => canAct(battle, ship)));
    return seat ? [{ kind, seat }] : [];
  };
}

/** fc-madness/me-too: whenever anyone adds something, all the others are asked again. */
export function advanceMeToo(tx: FcTransaction, seat: SeatId, acted: boolean, mayGoOn = false): void {
  const { toAsk, caller } = tx.open;
  const next = acted ? seatsInTurnFrom(tx.open, seat).slice(mayGoOn ? 0 : 1) : toAsk.slice(toAsk.indexOf(seat) + 1);
  tx.note((battle) => {
    battle.toAsk = next;
    if (acted && seat === caller) battle.callerActed = true;
  });
}
