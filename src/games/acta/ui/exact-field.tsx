import { roundDegrees, roundInches } from '#geometry/inches';
import { NumberInput } from '#kit/ui/controls/number-input.tsx';
import { LARGEST_TABLE } from '#rules/acta/schemas';

interface Props {
  label: string;
  unit: '″' | '°';
  value: number;
  onChange(value: number): void;
}

const UNITS = { '″': { most: LARGEST_TABLE, round: roundInches }, '°': { most: 360, round: roundDegrees } };

/** A length or an angle that can be typed as finely as acta/measuring keeps it. Its label is not shown. */
export function ExactField({ label, unit, value, onChange }: Props) {
  const { most, round } = UNITS[unit];
  return (
    <div className="exact-field">
      <NumberInput label={label} value={value} least={-most} most={most} onChange={(typed) => onChange(round(typed))} />
      {unit}
    </div>
  );
}
