import type { ComponentType } from 'react';
import type { Decision, GameTypes, Refusal, SeatId, View } from '#engine/contract';
import type { Beat } from '#scene/cues';
import type { Glossary } from '../glossary';
import type { Survey } from '../threat';

export interface SubmitOptions<T extends GameTypes, Orders> {
  /** The seat's standing orders from now on. */
  orders?: Orders;
  /** Checks, against the seat's own view, something planned for a later step. */
  vet?(view: View<T>): Refusal | undefined;
}

export interface PanelProps<T extends GameTypes, Orders, D extends Decision = T['decision']> {
  /** What the screen may show now. For a public decision, that is usually only the spectator's view. */
  view: View<T>;
  decision: D;
  orders: Orders;
  /** If the answer is refused, the table says why and the panel stays as it is. */
  submit(answer: unknown, more?: SubmitOptions<T, Orders>): void;
}

export interface StripProps<T extends GameTypes, Orders> {
  view: View<T>;
  /** People give their orders at this screen, so the strip may offer them tools. The projector's is only to be read. */
  isPlayedAt?: boolean;
  /** On a screen that is one seat's own. */
  own?: { seat: SeatId; orders: Orders };
}

export interface SheetTab {
  piece: string;
  name: string;
  side: number;
}

/** The parts of the table that a game supplies. Its `ui/index.tsx` exports one as `ui`. */
export interface GameUi<T extends GameTypes = GameTypes, Orders = unknown> {
  /** Asks the pending decision. */
  Panel: ComponentType<PanelProps<T, Orders>>;
  /** Under the top strip: where the turn has got to. With the class `wide-map`, the orders go to the side column. */
  Strip?: ComponentType<StripProps<T, Orders>>;
  glossary: Glossary;
  /** What the enemy could bring on a piece, wherever it stood. Nothing, if it cannot be attacked. */
  threat?(view: View<T>, piece: string): Survey | undefined;
  sheets(open: T['open']): SheetTab[];
  Sheet: ComponentType<{ view: View<T>; piece: string }>;
  /** The piece whose sheet a decision, or else an event, should bring to the front. */
  subject(open: T['open'], of: { decision: T['decision'] } | { event: T['event'] }): string | undefined;
  StandingOrders?: ComponentType<{ view: View<T>; seat: SeatId; orders: Orders; onChange(orders: Orders): void }>;
}

/** A page of a game's own, at `?view=<name>`. Its `ui/pages/<name>.tsx` exports it as `Page`. */
export interface GamePageProps {
  query: URLSearchParams;
  /** Rewrites the address without leaving the page, so that it can be shared. */
  share(query: Record<string, string>): void;
  homeAddress: string;
  /** A map that plays each new list of beats, and rests on the last one's scene. */
  SceneView: ComponentType<{ beats: readonly Beat[] }>;
}
