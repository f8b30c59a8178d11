import type { Scene, Tone } from './scene';

/** Something to animate. Pieces are named by id and found in the scene before or after. */
export type Cue =
  /** The piece travels from its old pose to its new one. */
  | { kind: 'move'; piece: string }
  | { kind: 'shot'; from: string; to: string; style: 'beam' | 'bolt' | 'torpedo' | 'flak'; hit: boolean }
  /** A segment of the piece's shield ring lights up. */
  | { kind: 'flare'; piece: string; shield: number }
  | { kind: 'float'; piece: string; text: string; tone: Tone }
  | { kind: 'burst'; piece: string; size: 'spark' | 'blast' | 'wreck' }
  /** Only takes a little time, so that a change elsewhere on the screen can be followed. */
  | { kind: 'tick' };

/** Cues that play together, and the scene that they lead to. */
export interface Beat {
  cues: Cue[];
  scene: Scene;
}
