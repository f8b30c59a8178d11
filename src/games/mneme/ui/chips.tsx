import type { ReactNode } from 'react';
import { ToggleButton } from 'react-aria-components';

interface PickerProps<Value> {
  label: string;
  options: readonly { value: Value; label: ReactNode; isBarred?: boolean }[];
  isOn(value: Value): boolean;
  onPress(value: Value): void;
}

/** A row of chips. One that is barred can be pressed, but only to learn why not. */
export function Picker<Value>({ label, options, isOn, onPress }: PickerProps<Value>) {
  if (options.length === 0) return null;
  return (
    <fieldset className="chips picker" aria-label={label}>
      <span className="quiet">{label}</span>
      {options.map(({ value, label: text, isBarred }) => (
        <ToggleButton
          key={String(value)}
          className={isBarred ? 'chip barred' : 'chip'}
          isSelected={isOn(value)}
          onChange={() => onPress(value)}
        >
          {text}
        </ToggleButton>
      ))}
    </fieldset>
  );
}
