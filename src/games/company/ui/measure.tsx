import { lengthText, type Measure, USUAL_MEASURES } from '../../../rules/company/measure';
import { Choice, Stepper } from '../../../ui/parts/controls';
import { Store, useStore } from '../../../ui/parts/store';

const shownMeasure = new Store<Measure>(USUAL_MEASURES.squares);
const LONGEST_SQUARE = 60;

const UNITS = [
  { value: 'squares', label: 'squares' },
  { value: 'inches', label: 'inches' },
  { value: 'centimetres', label: 'cm' },
] as const;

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
