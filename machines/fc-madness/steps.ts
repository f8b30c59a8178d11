import { sequenceOfPlay } from '../../src/engine/chart';
import type { Fc } from '../../src/rules/fc-madness/types';

export const { ask, act, fork, phase, end, chart } = sequenceOfPlay<Fc>();
