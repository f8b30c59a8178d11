import { ToggleButton } from 'react-aria-components';
import type { Unit } from '../../../rules/company/state';

interface Props {
  label: string;
  units: readonly Unit[];
  chosen: readonly (Unit | undefined)[];
  onPress(unit: Unit): void;
}

export function UnitChips({ label, units, chosen, onPress }: Props) {
  if (units.length === 0) return null;
  return (
    <fieldset className="chips unit-chips">
      <legend className="quiet">{label}</legend>
      {units.map((unit) => (
        <ToggleButton
          key={unit.id}
          className="chip"
          isSelected={chosen.some((each) => each?.id === unit.id)}
          onChange={() => onPress(unit)}
        >
          {unit.name}
        </ToggleButton>
      ))}
    </fieldset>
  );
}
