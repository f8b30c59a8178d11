import { Choice } from '#kit/ui/controls/controls.tsx';
import { useStore } from '#kit/ui/store';
import { SPEEDS, type Speed, speedPreference } from '../map/preferences';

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
