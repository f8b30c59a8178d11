import { counted } from '#support/words';

/** company/gridless: how distances are shown. `perSquare` is the length that stands for one square. */
export interface Measure {
  unit: 'squares' | 'inches' | 'centimetres';
  perSquare: number;
}

export const USUAL_MEASURES = {
  squares: { unit: 'squares', perSquare: 1 },
  inches: { unit: 'inches', perSquare: 6 },
  centimetres: { unit: 'centimetres', perSquare: 15 },
} as const satisfies Record<Measure['unit'], Measure>;

export function lengthText(squares: number, { unit, perSquare }: Measure): string {
  if (unit === 'squares') return counted(squares, 'square');
  return unit === 'inches' ? `${squares * perSquare}″` : `${squares * perSquare} cm`;
}
