import './curtain.css';
import { EyeOff } from 'lucide-react';
import type { Decision } from '#engine/contract';
import type { QuestionId } from '#engine/history';
import { seatOf, sideIndex } from '#engine/roster';
import { useGuardedPanel } from '#kit/ui/input/press-guard';
import { useAnnouncement } from '#kit/ui/panel/announcements.tsx';
import { Action } from '#kit/ui/panel/panel.tsx';
import { sideStyle } from '#kit/ui/sheet/side.tsx';
import { MirrorWarning } from './mirror-warning';
import { useTable } from './table-context';

export function Curtain({ decision, question }: { decision: Decision; question: QuestionId }) {
  const { actor, host } = useTable();
  const { open } = host.match;
  const { name, side } = seatOf(open, decision.seat);
  useGuardedPanel(`the curtain before ${decision.seat}`);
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
