import type { Cue } from '../../scene/cues';
import type { Tone } from '../../scene/scene';

/** Words that rise from a piece. */
export const float = (piece: string, text: string, tone: Tone): Cue => ({ kind: 'float', piece, text, tone });
