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
import { IconButton } from '#kit/ui/controls/controls.tsx';
import { useKey, useKeyOnce } from '#kit/ui/input/keys';
import { useStore } from '#kit/ui/store';
import { SpeedChoice } from '../playback/speed-choice';
import type { Notch } from './reel';
import type { ReelPlayer } from './reel-player';

function Scrubber({ player }: { player: ReelPlayer }) {
  const { log } = useStore(player.playback.shown);
  return (
    <input
      type="range"
      aria-label="Place in the game"
      aria-valuetext={log.at(-1)?.text ?? 'The start'}
      max={player.reel.lines.length}
      value={log.length}
      onChange={({ target }) => player.seek(target.valueAsNumber)}
    />
  );
}

export function Transport({ player }: { player: ReelPlayer }) {
  const isPlaying = useStore(player.isPlaying);
  const step = (notch: Notch, direction: 1 | -1) => () => player.step(notch, direction);
  const toggle = () => player.toggle();
  useKeyOnce('space', toggle);
  useKey('comma', step('event', -1));
  useKey('period', step('event', 1));
  useKey('<, [', step('phase', -1));
  useKey('>, ]', step('phase', 1));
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
      <Scrubber player={player} />
      <SpeedChoice />
    </section>
  );
}
