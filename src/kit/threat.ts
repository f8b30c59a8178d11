import type { Point } from '#geometry/point';
import type { Overlay } from '#scene/scene';
import { groupBy } from '#support/lists';
import { percent } from '#support/words';

/** What the enemy could bring on one piece, for each place where it might stand. */
export interface Threat {
  /** `damage` is a mean in the game's own points, and `odds` a chance from 0 to 1. */
  measure: 'damage' | 'odds';
  /** What is taken for granted, such as "with the weapons that are ready, from where they are". */
  assumption: string;
  /** Each hex, square, square inch or zone, by its centre. Those that it cannot stand in are left out. */
  cells: { at: Point; value: number }[];
}

/** A threat that is yet to be worked out, place by place, since a large map takes too long for one go. */
export interface Survey<Place = unknown> extends Omit<Threat, 'cells'> {
  places: readonly Place[];
  cellAt(place: Place): Threat['cells'][number];
}

const SHADES = 5;

export const worstOf = ({ cells }: Threat): number => cells.reduce((most, { value }) => Math.max(most, value), 0);

export function leastOf(threat: Threat): number {
  return threat.cells.reduce((least, { value }) => Math.min(least, value), worstOf(threat));
}

/** Such as "≈3.5" or "≈24". */
export const meanText = (mean: number): string => (mean === 0 ? '0' : `≈${mean.toFixed(mean < 10 ? 1 : 0)}`);

export function threatText({ measure }: Threat, value: number): string {
  return measure === 'odds' ? percent(value) : value.toFixed(value < 10 && !Number.isInteger(value) ? 1 : 0);
}

/** The worse the place, the deeper its shade. The shades run from the safest place, so that they differ where none is safe. */
export function threatOverlays(threat: Threat): Overlay[] {
  const [least, worst] = [leastOf(threat), worstOf(threat)];
  const shadeOf = (value: number) => (value > least ? Math.ceil((SHADES * (value - least)) / (worst - least)) : 1);
  const unsafe = threat.cells.filter(({ value }) => value > 0);
  return groupBy(unsafe, ({ value }) => String(shadeOf(value))).map((alike) => ({
    kind: 'cells',
    cells: alike.map(({ at }) => at),
    tone: 'danger',
    strength: shadeOf(alike[0]?.value ?? 0) / SHADES,
  }));
}
