import { SPEEDS, type Speed, speedPreference } from '../map/preferences';
import { Choice } from '../parts/controls';
import { useStore } from '../parts/store';

const OPTIONS = Object.keys(SPEEDS).map((speed) => ({ value: speed as Speed, label: speed }));

export function SpeedChoice() {
  return (
    <Choice
      label="Animation speed"
      options={OPTIONS}
      value={useStore(speedPreference)}
      onChange={speedPreference.set}
    />
  );
}
