import { EyeOff } from 'lucide-react';
import type { OpenState } from '#engine/contract';
import { sideIndex, sideName } from '#engine/roster';
import { SideMark } from '#kit/ui/sheet/side.tsx';
import { useStore } from '#kit/ui/store';
import { withId } from '#support/lists';
import { Countdown } from '../parts/countdown';
import { Thinking } from '../seat/thinking';
import type { Rest } from './messages';
import type { Show } from './receiver';

function Awaited({ open, rest }: { open: OpenState; rest: Rest }) {
  const { result } = open;
  if (result?.winner)
    return <SideMark side={sideIndex(open, result.winner)}>Victory for {sideName(open, result.winner)}</SideMark>;
  if (result) return 'A draw';
  const doing = rest.isFrozen ? 'Secret orders' : (rest.doing ?? '');
  return (
    <>
      <Thinking open={open} seats={rest.seats.filter((id) => withId(open.seats, id))} />
      <span className="doing">
        {rest.isFrozen && <EyeOff size="1em" />} {doing}
      </span>
      {rest.deadline !== undefined && <Countdown deadline={rest.deadline} />}
    </>
  );
}

interface Props {
  show: Show;
  rest: Rest | undefined;
  trouble: string | undefined;
}

export function Headline({ show: { game, playback }, rest, trouble }: Props) {
  const { open } = useStore(playback.shown).view;
  return (
    <header className="headline">
      <h1>
        {game.progress(open)} <span>{game.progressInTurn?.(open)}</span>
      </h1>
      <p role="status">{trouble ?? (rest && <Awaited open={open} rest={rest} />)}</p>
    </header>
  );
}
