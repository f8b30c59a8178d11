import { Pause, Play, StepForward } from 'lucide-react';
import { IconButton } from '#kit/ui/controls/controls.tsx';
import { useKey } from '#kit/ui/input/keys';
import { useStore } from '#kit/ui/store';
import { SpeedChoice } from '../playback/speed-choice';
import { useTable } from './table-context';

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
      <SpeedChoice />
    </>
  );
}
