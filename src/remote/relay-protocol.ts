import * as z from 'zod';

/** A table listens at `/relay/ROOM` on the app's own port, and its phones call `/seat/ROOM` on theirs. */
export const ROUTES = { table: '/relay/', phone: '/seat/' };

export const ROOM = /^[0-9a-f]{12}$/;

export const RELAY_LIMITS = {
  phones: 48,
  messageBytes: 64_000,
  /** From one phone. A thumb makes a few. */
  messagesPerSecond: 40,
  heartbeatMs: 5000,
  /** A phone that has said nothing for so long is dropped. */
  silenceMs: 30_000,
  /** The phones' port stays open so long after the table has gone, as it does in a reload. */
  graceMs: 10_000,
};

/** A phone's heartbeat, which the relay echoes. */
export const HEARTBEAT = 'beat';

/** A phone that is closed with this code does not call again. */
export const REFUSED = 4001;

export const toRelaySchema = z.union([
  z.object({ to: z.int(), text: z.string() }),
  z.object({ to: z.int(), refusal: z.string().max(100) }),
]);

export type ToRelay = z.output<typeof toRelaySchema>;

export type FromRelay =
  | { type: 'open'; urls: string[] }
  | { type: 'failed'; reason: string }
  | { type: 'said'; from: number; text: string }
  | { type: 'left'; from: number };
