import { Window } from '#kit/ui/controls/window.tsx';
import { useStore } from '#kit/ui/store';
import { LuckGraph } from '../parts/luck-graph';
import { useTable } from './table-context';

export function DiceWindow({ onClose }: { onClose(): void }) {
  const { view, log } = useStore(useTable().playback.shown);
  return (
    <Window title="The dice so far" onClose={onClose}>
      <LuckGraph open={view.open} rolls={log.flatMap(({ rolls }) => rolls)} />
    </Window>
  );
}
