import { sequenceOfPlay } from '#engine/sequence-of-play';
import type { Fc } from '#rules/fc-madness/types';

export const { ask, act, fork, phase, end, chart } = sequenceOfPlay<Fc>();
