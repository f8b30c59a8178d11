import * as z from 'zod';
import { Choice, Stepper } from '#kit/ui/controls/controls.tsx';
import { rememberedData } from '#kit/ui/preferences';
import { useStore } from '#kit/ui/store';
import { lengthText, type Measure, USUAL_MEASURES } from '#rules/company/board/measure';

const LONGEST_SQUARE = 60;

const UNITS = [
  { value: 'squares', label: 'squares' },
  { value: 'inches', label: 'inches' },
  { value: 'centimetres', label: 'cm' },
] as const;

const storedMeasure = z
  .object({ unit: z.enum(UNITS.map(({ value }) => value)), perSquare: z.int().min(1).max(LONGEST_SQUARE) })
  .catch(USUAL_MEASURES.squares);

const shownMeasure = rememberedData<Measure>('company-measure', storedMeasure.parse);

export const useMeasure = () => useStore(shownMeasure);

/** company/gridless */
export function MeasurePicker() {
  const measure = useMeasure();
  return (
    <div className="row">
      <Choice
        label="Show distances in"
        options={UNITS}
        value={measure.unit}
        onChange={(unit) => shownMeasure.set(USUAL_MEASURES[unit])}
      />
      {measure.unit !== 'squares' && (
        <Stepper
          label="length of a square"
          value={measure.perSquare}
          most={LONGEST_SQUARE}
          format={() => lengthText(1, measure)}
          onChange={(perSquare) => shownMeasure.set({ ...measure, perSquare: Math.max(1, perSquare) })}
        />
      )}
    </div>
  );
}
