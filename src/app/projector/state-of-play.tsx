import { useStore } from '#kit/ui/store';
import { Goals } from '../seat/goals';
import type { Show } from './receiver';

/** Who is winning, and where the turn has got to. */
export function StateOfPlay({ show: { game, ui, playback } }: { show: Show }) {
  const { view } = useStore(playback.shown);
  return (
    <div className="state-of-play">
      <Goals game={game} open={view.open} />
      {ui.Strip && <ui.Strip view={view} />}
    </div>
  );
}
