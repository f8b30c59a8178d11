import { Pause, Play, StepForward } from 'lucide-react';
import { Choice, IconButton } from '../parts/controls';
import { useKey } from '../parts/keys';
import { useStore } from '../parts/store';
import { SPEEDS, type Speed, speedPreference } from './map-preferences';
import { useTable } from './table-context';

const SPEED_OPTIONS = Object.keys(SPEEDS).map((speed) => ({ value: speed as Speed, label: speed }));

export function PaceControls() {
  const { pace } = useTable().playback;
  const isPaused = useStore(pace.paused);
  const togglePause = () => pace.setPaused(!isPaused);
  const step = () => pace.step();
  useKey('h', togglePause);
  useKey('period', step);

  return (
    <>
      <IconButton icon={isPaused ? Play : Pause} label={isPaused ? 'Resume (H)' : 'Pause (H)'} onPress={togglePause} />
      <IconButton icon={StepForward} label="One step (.)" onPress={step} />
      <Choice
        label="Animation speed"
        options={SPEED_OPTIONS}
        value={useStore(speedPreference)}
        onChange={speedPreference.set}
      />
    </>
  );
}
