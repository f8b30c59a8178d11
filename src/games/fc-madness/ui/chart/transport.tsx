import { Pause, Play, SkipBack, StepBack, StepForward } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Slider, SliderThumb, SliderTrack } from 'react-aria-components';
import { LAST_CLOCK } from '#games/fc-madness/demonstration/flight';
import { IconButton } from '#kit/ui/controls/controls.tsx';
import { useKey, useKeyOnce } from '#kit/ui/input/keys';

const MS_PER_IMPULSE = 900;

/** Play, step and scrub. A presenter's clicker sends Page Up and Page Down. */
export function Transport({ clock, onChange }: { clock: number; onChange(clock: number): void }) {
  const [wantsToPlay, setWantsToPlay] = useState(false);
  const isPlaying = wantsToPlay && clock < LAST_CLOCK;

  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => onChange(clock + 1), MS_PER_IMPULSE);
    return () => clearTimeout(timer);
  }, [isPlaying, clock, onChange]);

  function goTo(wanted: number) {
    setWantsToPlay(false);
    if (wanted >= 0 && wanted <= LAST_CLOCK) onChange(wanted);
  }
  function toggle() {
    if (clock === LAST_CLOCK) onChange(0);
    setWantsToPlay(!isPlaying);
  }
  useKey('right, pagedown', () => goTo(clock + 1));
  useKey('left, pageup', () => goTo(clock - 1));
  useKey('home', () => goTo(0));
  useKeyOnce('space, b, period', toggle);

  return (
    <div className="transport">
      <IconButton icon={SkipBack} label="To the start (Home)" onPress={() => goTo(0)} />
      <IconButton icon={StepBack} label="Back (←)" onPress={() => goTo(clock - 1)} />
      <IconButton
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? 'Pause (Space)' : 'Play (Space)'}
        onPress={toggle}
      />
      <IconButton icon={StepForward} label="Next impulse (→)" onPress={() => goTo(clock + 1)} />
      <Slider aria-label="Impulse" maxValue={LAST_CLOCK} value={clock} onChange={goTo}>
        <SliderTrack className="scrubber">
          <SliderThumb className="thumb" />
        </SliderTrack>
      </Slider>
    </div>
  );
}
