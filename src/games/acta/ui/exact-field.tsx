import { Input, NumberField } from 'react-aria-components';

interface Props {
  label: string;
  unit: '″' | '°';
  value: number;
  onChange(value: number): void;
}

const FORMATS = { '″': { maximumFractionDigits: 3 }, '°': { maximumFractionDigits: 1 } };
const LIMITS = { '″': 200, '°': 360 };

/** A number that can be typed exactly. It takes effect on Enter, or when the field is left. */
export function ExactField({ label, unit, value, onChange }: Props) {
  return (
    <NumberField
      className="exact-field"
      aria-label={label}
      value={value}
      minValue={-LIMITS[unit]}
      maxValue={LIMITS[unit]}
      formatOptions={FORMATS[unit]}
      isWheelDisabled
      onChange={(typed) => onChange(Number.isNaN(typed) ? 0 : typed)}
    >
      <Input />
      {unit}
    </NumberField>
  );
}
