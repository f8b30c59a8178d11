import { sum } from '#support/lists';
import { counted } from '#support/words';
import type { SeatId } from './contract';
import { DIE_FACES, type Roll } from './dice';

const FAIR_MEAN = 3.5;
const DIE_DEVIATION = Math.sqrt(35 / 12);
/** Nineteen times in twenty, fair dice average within so many standard errors. */
const USUAL_ERRORS = 1.96;

export interface Luck {
  count: number;
  /** How often each face came up, from 1 to 6. */
  byFace: number[];
  mean: number;
  /** How far from 3.5 the mean of so many fair dice usually stays. */
  usualSpread: number;
}

export function luckOf(rolls: readonly Roll[], seat: SeatId): Luck | undefined {
  const faces = rolls.filter((roll) => roll.seat === seat).flatMap((roll) => roll.faces);
  const count = faces.length;
  if (count === 0) return undefined;
  return {
    count,
    byFace: DIE_FACES.map((face) => faces.filter((rolled) => rolled === face).length),
    mean: sum(faces) / count,
    usualSpread: (USUAL_ERRORS * DIE_DEVIATION) / Math.sqrt(count),
  };
}

export function luckText({ count, mean, usualSpread }: Luck): string {
  const standing =
    Math.abs(mean - FAIR_MEAN) <= usualSpread ? 'as usual' : `unusually ${mean > FAIR_MEAN ? 'high' : 'low'}`;
  const spread = Math.min(usualSpread, FAIR_MEAN - 1).toFixed(2);
  return `${counted(count, 'die', 'dice')}, averaging ${mean.toFixed(2)}: ${standing} (${FAIR_MEAN} ± ${spread}).`;
}
