import { Input, Label, NumberField } from 'react-aria-components';

interface Props {
  label: string;
  value: number;
  least?: number;
  most: number;
  isWhole?: boolean;
  onChange(value: number): void;
}

/** For numbers too large to step to. It reports on Enter, on leaving and on the arrow keys. */
export function NumberInput({ label, value, least = 0, most, isWhole, onChange }: Props) {
  return (
    <NumberField
      className="row number-input"
      value={value}
      minValue={least}
      maxValue={most}
      step={isWhole ? 1 : undefined}
      formatOptions={{ maximumFractionDigits: 2, useGrouping: false }}
      isWheelDisabled
      onChange={(typed) => Number.isFinite(typed) && onChange(typed)}
    >
      <Label>{label}</Label>
      <Input />
    </NumberField>
  );
}
