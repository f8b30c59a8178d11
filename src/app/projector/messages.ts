import type { SeatId } from '#engine/contract';
import type { Point } from '#geometry/point';
import type { Transcript } from '#kit/transcript';
import type { ViewUpdate } from '#kit/view-feed';
import type { Overlay } from '#scene/scene';
import type { Shot } from '#scene/shot';
import type { SeatLink } from '../inviting/phones';
import type { PaceCommand } from '../playback/pace';

export const CHANNEL = 'holotable.projector';

/** Why play has come to rest. */
export interface Rest {
  /** Who is still thinking. */
  seats: readonly SeatId[];
  doing: string;
  /** Someone is looking at secrets, so nothing of the laptop's screen is passed on. */
  isFrozen: boolean;
  deadline?: number;
}

/** Everything in these is the spectator's. A table that sends `claim` takes the projector from any other until its `release`. */
export type TableMessage =
  | { type: 'claim' | 'release'; table: number }
  | { type: 'game'; ruleset: string; address: string; title: string; transcript: Transcript }
  | { type: 'news'; news: ViewUpdate }
  | { type: 'rest'; rest: Rest }
  | { type: 'pace'; command: PaceCommand }
  | { type: 'overlays'; overlays: Overlay[] }
  | { type: 'camera'; shot: Shot }
  | { type: 'ping'; at: Point | undefined }
  | { type: 'links'; links: readonly SeatLink[] }
  | { type: 'leave' };

export type ProjectorMessage = { type: 'hello' } | { type: 'goodbye' };

export type Message = TableMessage | ProjectorMessage;
