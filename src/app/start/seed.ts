import { LARGEST_SEED } from '#engine/scenario';

export function seedTyped(text: string | null): number | undefined {
  if (!text) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= LARGEST_SEED) return Number(text);
  throw new Error(`A seed is a whole number from 0 to ${LARGEST_SEED}, not "${text}".`);
}
