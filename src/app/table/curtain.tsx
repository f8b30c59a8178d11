import './curtain.css';
import { EyeOff } from 'lucide-react';
import { seatOf, sideIndex } from '#engine/roster';
import { useGuardedPanel } from '#kit/ui/input/press-guard';
import { useAnnouncement } from '#kit/ui/panel/announcements.tsx';
import { Action } from '#kit/ui/panel/panel.tsx';
import { sideStyle } from '#kit/ui/sheet/side.tsx';
import type { Ask } from '#machines/table/asks';
import { listed } from '#support/words';
import { MirrorWarning } from './mirror-warning';
import { useTable } from './table-context';

export function Curtain({ asks }: { asks: readonly Ask[] }) {
  const { actor, host } = useTable();
  const { open } = host.match;
  const seats = asks.map(({ decision }) => seatOf(open, decision.seat));
  const [name, side = '', question = ''] = [listed(seats.map((seat) => seat.name)), seats[0]?.side, asks[0]?.question];
  useGuardedPanel(`the curtain before ${side}`);
  useAnnouncement(`Secret orders for ${name}. Press Enter to lift the curtain.`);
  return (
    <section className="curtain" aria-label="Curtain" style={sideStyle(sideIndex(open, side))}>
      <div>
        <EyeOff size={40} />
        <h2>Secret orders for {name}</h2>
        {host.state.isMirrored ? <MirrorWarning /> : <p>Everyone else, look away until the curtain comes back.</p>}
        <Action primary onPress={() => actor.send({ type: 'LIFT_CURTAIN', question })}>
          Lift the curtain
        </Action>
      </div>
    </section>
  );
}
