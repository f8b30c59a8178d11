import {
  ChevronLeft,
  ChevronRight,
  ChevronsLeft,
  ChevronsRight,
  Pause,
  Play,
  SkipBack,
  SkipForward,
} from 'lucide-react';
import { IconButton } from '../parts/controls';
import { useKey } from '../parts/keys';
import { SpeedChoice } from '../playback/speed-choice';
import type { Notch, Reel } from './reel';
import type { useReel } from './use-reel';

export function Transport({ reel, place, isPlaying, seek, playFrom }: { reel: Reel } & ReturnType<typeof useReel>) {
  const { length } = reel.lines;
  const step = (notch: Notch, direction: 1 | -1) => () => seek(reel.next(place, notch, direction));
  const toggle = () => (isPlaying ? seek(place) : playFrom(place < length ? place : 0));
  useKey('space', toggle);
  useKey('comma', step('event', -1));
  useKey('period', step('event', 1));
  useKey('shift+comma', step('phase', -1));
  useKey('shift+period', step('phase', 1));
  useKey('pageup', step('turn', -1));
  useKey('pagedown', step('turn', 1));

  return (
    <section className="reel-transport" aria-label="Replay">
      <IconButton icon={SkipBack} label="Turn back (Page Up)" onPress={step('turn', -1)} />
      <IconButton icon={ChevronsLeft} label="Impulse or phase back (<)" onPress={step('phase', -1)} />
      <IconButton icon={ChevronLeft} label="Event back (,)" onPress={step('event', -1)} />
      <IconButton
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? 'Pause (Space)' : 'Play (Space)'}
        onPress={toggle}
      />
      <IconButton icon={ChevronRight} label="Next event (.)" onPress={step('event', 1)} />
      <IconButton icon={ChevronsRight} label="Next impulse or phase (>)" onPress={step('phase', 1)} />
      <IconButton icon={SkipForward} label="Next turn (Page Down)" onPress={step('turn', 1)} />
      <input
        type="range"
        aria-label="Place in the game"
        aria-valuetext={reel.lines[place - 1]?.text ?? 'The start'}
        max={length}
        value={place}
        onChange={({ target }) => seek(target.valueAsNumber)}
      />
      <SpeedChoice />
    </section>
  );
}
