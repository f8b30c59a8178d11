import { sequence, unique } from '#support/lists';
import type { Position, SeatId } from './contract';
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
  /** Other seats' sealed answers since then, which a free undo enters again. */
  kept: Entry[];
  /** The other seats whose answers by hand would be lost. */
  cancels: SeatId[];
}

export interface UndoScope {
  /** Whether an input by hand is one of those that may be taken back. */
  isOwn(input: Entry['input']): boolean;
  /** Whether the answers that are owed at a position are sealed. */
  isSealed(position: Position): boolean;
}

function isByHand({ input }: Entry): boolean {
  return input.type === 'answer' ? input.by === 'player' : input.type !== 'start';
}

function barrierIn({ input, happenings, pass }: Entry, isOthersOpenAnswer: boolean): UndoBarrier | null {
  if (happenings.some(({ rolls }) => rolls.length > 0)) return 'dice';
  if (happenings.some(({ event }) => event?.reveals)) return 'secret';
  if (input.type === 'answer' && pass && input.by !== 'player') return null;
  return isOthersOpenAnswer ? 'choice' : null;
}

/** How to take back the last input that a person gave, with all the automatic ones that followed it. */
export function planUndo(history: History, { isOwn, isSealed }: UndoScope): UndoPlan | undefined {
  const place = history.line.findLastIndex(
    (index) => isByHand(history.entry(index)) && isOwn(history.entry(index).input),
  );
  const [to, target] = [history.line[place - 1], history.line[place]];
  if (to === undefined || target === undefined) return undefined;

  const { input } = history.entry(target);
  const seat = 'seat' in input ? input.seat : null;
  const restored = history.positionAfter(to);
  const isOthers = (index: number) => {
    const later = history.entry(index).input;
    return later.type === 'answer'
      ? later.seat !== seat
      : index > target && history.line.includes(index) && isByHand(history.entry(index));
  };
  // An answer that was sealed beside this one tells its player nothing.
  const isBeside = (index: number) =>
    history.entry(index).input.type === 'answer' &&
    history.positionAfter(index - 1).step === restored.step &&
    isSealed(restored);

  // Entries that were undone count too: what was once seen stays known.
  const since = sequence(history.entries.length - target, target);
  const barriers = since.map((index) => barrierIn(history.entry(index), isOthers(index) && !isBeside(index)));
  // The end of a game opens every secret, and a late player may have been shown a side's.
  const { game } = history.position;
  const mayHaveLooked = game.open.result !== null || (input.type === 'ruling' && input.ruling.type === 'new-seat');
  if (mayHaveLooked && keepsSecrets(game)) barriers.push('secret');
  const barrier = barriers.find((each) => each !== null) ?? null;

  const others = history.line.slice(place + 1).filter(isOthers);
  const kept = barrier ? [] : others.filter(isBeside).map((index) => history.entry(index));
  const lost = others.map((index) => history.entry(index)).filter((entry) => isByHand(entry) && !kept.includes(entry));
  return {
    to,
    seat,
    barrier,
    kept,
    cancels: unique(lost.flatMap((entry) => ('seat' in entry.input ? entry.input.seat : []))),
  };
}
