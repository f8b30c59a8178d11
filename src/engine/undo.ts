import type { SeatId } from './contract';
import type { Entry, History } from './history';
import { keepsSecrets } from './views';

/** What has come to light since an answer, so that taking it back is a rewind. */
export type UndoBarrier = 'dice' | 'secret' | 'choice';

export interface UndoPlan {
  /** The entry whose position would be restored. */
  to: number;
  /** Whose answer would be taken back; null for a referee's input. */
  seat: SeatId | null;
  /** Null when the undo is free. */
  barrier: UndoBarrier | null;
}

function isByHand({ input }: Entry): boolean {
  return input.type === 'answer' ? input.by === 'player' : input.type !== 'start';
}

function barrierIn({ input, happenings, pass }: Entry, seat: SeatId | null): UndoBarrier | null {
  if (happenings.some(({ rolls }) => rolls.length > 0)) return 'dice';
  if (happenings.some(({ event }) => event?.reveals)) return 'secret';
  if (input.type !== 'answer' || input.seat === seat) return null;
  return pass && input.by !== 'player' ? null : 'choice';
}

/** How to take back the last input that a person gave, with all the automatic ones that followed it. */
export function planUndo(history: History): UndoPlan | undefined {
  const place = history.line.findLastIndex((index) => isByHand(history.entry(index)));
  const [to, target] = [history.line[place - 1], history.line[place]];
  if (to === undefined || target === undefined) return undefined;

  const { input } = history.entry(target);
  const seat = 'seat' in input ? input.seat : null;
  // Entries that were undone count too: what was once seen stays known.
  const barriers = history.entries.slice(target).map((entry) => barrierIn(entry, seat));
  // The end of a game opens every secret, and a late player may have been shown a side's.
  const { game } = history.position;
  const mayHaveLooked = game.open.result !== null || (input.type === 'ruling' && input.ruling.type === 'new-seat');
  if (mayHaveLooked && keepsSecrets(game)) barriers.push('secret');
  return { to, seat, barrier: barriers.find((barrier) => barrier !== null) ?? null };
}
