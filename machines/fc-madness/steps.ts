import { sequenceOfPlay } from '../../src/engine/sequence-of-play';
import type { Fc } from '../../src/rules/fc-madness/types';

export const { ask, act, fork, phase, end, chart } = sequenceOfPlay<Fc>();
