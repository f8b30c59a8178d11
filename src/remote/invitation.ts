import * as z from 'zod';
import type { SeatId } from '#engine/contract';

export const invitationSchema = z.object({
  room: z.string(),
  /** A claim is public, as a code on a projector is, so it works once. The phone that uses it brings its own token. */
  seats: z.record(z.string(), z.object({ claim: z.string(), token: z.string().optional() })),
});

export type Invitation = z.output<typeof invitationSchema>;

/** `crypto.randomUUID` is missing over plain http. */
function randomHex(bytes: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );
}

export const newSecret = (): string => randomHex(16);

/** With a claim for each of these seats that lacks one, and none for any other. */
export function invite(seats: readonly SeatId[], earlier?: Invitation): Invitation {
  const entries = seats.map((seat) => [seat, earlier?.seats[seat] ?? { claim: newSecret() }]);
  return { room: earlier?.room ?? randomHex(6), seats: Object.fromEntries(entries) };
}

/** The claim is in the fragment, which a browser sends to no server. */
export const linkOf = (url: string, room: string, claim: string): string => `${url}?view=seat#${room}.${claim}`;
