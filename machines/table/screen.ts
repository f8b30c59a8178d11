import type { SeatId, SideId } from '#engine/contract';
import type { QuestionId } from '#engine/history';
import { seatOf } from '#engine/roster';
import { unique } from '#support/lists';
import { type Ask, asksOf, hasPanel } from './asks';
import type { Host } from './host';

export interface ScreenState {
  host: Host;
  /** All that is open to people, at this screen or on phones. */
  asks: readonly Ask[];
  /** Whose player has spoken up in a poll. */
  chosen: QuestionId | undefined;
  /** The side that is behind the curtain. It is never saved, so a reload finds the curtain down. */
  visitor: SideId | undefined;
}

export const sideAsked = ({ match }: Host, { decision }: Ask): SideId => seatOf(match.open, decision.seat).side;

export function isVisitors({ host, visitor }: ScreenState, ask: Ask): boolean {
  const { secret = false, seat } = ask.decision;
  return ask.isOwed && secret && sideAsked(host, ask) === visitor && !host.onPhones.includes(seat);
}

/** What the shared screen asks: a poll, or else one seat's panel, or the sealed orders of one side's seats together. */
export function askedAtScreen(screen: ScreenState): { poll: Ask[]; panels: Ask[] } {
  const { host, asks, chosen, visitor } = screen;
  const here = asks.filter(({ decision }) => !host.onPhones.includes(decision.seat));
  const polled = here.filter(({ isPolled }) => isPolled);
  const spoken = here.find(({ question }) => question === chosen);
  const isPolling =
    polled.length > 0 &&
    host.game.polls?.heading(
      host.match.open,
      polled.map(({ decision }) => decision),
    );
  const isDue = (ask: Ask) => isVisitors(screen, ask);
  const visiting = here.find(isDue);
  // The visitor's next choice is owed but not yet open, so nobody else's may cut in.
  if (visitor && !visiting && !spoken && asksOf(host).some(isDue)) return { poll: [], panels: [] };
  const putOff = here.find(({ isOwed, isPolled }) => isOwed && !isPolled);
  const first = spoken ?? visiting ?? (isPolling ? putOff : here.find((ask) => hasPanel(host, ask)));
  if (!first) return { poll: isPolling ? polled : [], panels: [] };

  const isTogether = (ask: Ask) =>
    ask === first ||
    (!spoken && first.decision.secret && ask.isOwed && sideAsked(host, ask) === sideAsked(host, first));
  return { poll: [], panels: here.filter(isTogether) };
}

/** What a phone asks. */
export function askOfPhone({ host, asks }: ScreenState, seat: SeatId): Ask | undefined {
  return asks.find((ask) => ask.decision.seat === seat && hasPanel(host, ask));
}

/** Everyone who has a question in front of them, or is owed one and waits for the screen. */
export function thinkingSeats(screen: ScreenState): SeatId[] {
  const { poll, panels } = askedAtScreen(screen);
  const onPhones = screen.host.onPhones.flatMap((seat) => askOfPhone(screen, seat) ?? []);
  const isThinking = (ask: Ask) => ask.isOwed || [poll, panels, onPhones].some((asks) => asks.includes(ask));
  return unique(screen.asks.filter(isThinking).map(({ decision }) => decision.seat));
}
