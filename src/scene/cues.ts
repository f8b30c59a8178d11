import type { Point } from '#geometry/point';
import type { Scene, Tone } from './scene';

export type ShotStyle =
  | 'beam'
  | 'bolt'
  | 'torpedo'
  | 'plasma'
  | 'missile'
  /** Point defence. */
  | 'flak'
  | 'sand'
  | 'ion'
  | 'tractor'
  /** Small arms. */
  | 'tracer'
  /** Lobbed in an arc. */
  | 'shell'
  | 'flame'
  | 'psychic';

/** Something to animate. Pieces are named by id and found in the scene before or after. */
export type Cue =
  /** The piece travels from its old pose to its new one, through the points of `via`. */
  | { kind: 'move'; piece: string; via?: Point[] }
  /** `power` makes it look heavier or lighter than the usual 1. */
  | { kind: 'shot'; from: string; to: string; style: ShotStyle; hit: boolean; power?: number }
  /** Dice land by the piece. `needed` is a few characters, such as "1–4" or "8+"; `success` colours them. */
  | { kind: 'dice'; piece: string; dice: number[]; needed?: string; success?: boolean }
  /** A segment of the piece's shield ring lights up. */
  | { kind: 'flare'; piece: string; shield: number }
  | { kind: 'float'; piece: string; text: string; tone: Tone }
  /** A `wreck` breaks the piece apart. */
  | { kind: 'burst'; piece: string; size: 'spark' | 'blast' | 'wreck' }
  | { kind: 'transport'; from: string; to: string }
  /** The piece fades from its old `cloak` to its new one. */
  | { kind: 'cloak'; piece: string }
  /** The piece leaves if the new scene lacks it, and otherwise arrives. */
  | { kind: 'jump'; piece: string }
  /** A ring spreads from the piece: a scan, a rally, a repair. */
  | { kind: 'pulse'; piece: string; tone: Tone }
  /** Only takes a little time, so that a change elsewhere on the screen can be followed. */
  | { kind: 'tick' };

export type CueOf<Kind extends Cue['kind']> = Extract<Cue, { kind: Kind }>;

/** Cues that play together, and the scene that they lead to. Flares, floats and bursts wait for its shots to land. */
export interface Beat {
  cues: Cue[];
  scene: Scene;
}

/** Words that rise from a piece. */
export const float = (piece: string, text: string, tone: Tone): Cue => ({ kind: 'float', piece, text, tone });
