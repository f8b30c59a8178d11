import { LARGEST_SEED } from '../../engine/scenario';
import { randomNumber } from '../storage/open-game';

export function parseSeed(text: string | null): number {
  if (!text) return randomNumber(1_000_000);
  if (/^\d+$/.test(text) && Number(text) <= LARGEST_SEED) return Number(text);
  throw new Error(`A seed is a whole number from 0 to ${LARGEST_SEED}, not "${text}".`);
}
