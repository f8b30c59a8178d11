import './curtain.css';
import { EyeOff } from 'lucide-react';
import type { Decision } from '../../engine/contract';
import type { QuestionId } from '../../engine/history';
import { seatOf, sideIndex } from '../../engine/roster';
import { useAnnouncement } from '../parts/announcements';
import { Action } from '../parts/panel';
import { useGuardedPanel } from '../parts/press-guard';
import { sideStyle } from '../parts/side';
import { MirrorWarning } from './mirror-warning';
import { useTable } from './table-context';

export function Curtain({ decision, question }: { decision: Decision; question: QuestionId }) {
  const { actor, sitting } = useTable();
  const { open } = sitting.match;
  const { name, side } = seatOf(open, decision.seat);
  useGuardedPanel(`the curtain before ${decision.seat}`);
  useAnnouncement(`Secret orders for ${name}. Press Enter to lift the curtain.`);
  return (
    <section className="curtain" aria-label="Curtain" style={sideStyle(sideIndex(open, side))}>
      <div>
        <EyeOff size={40} />
        <h2>Secret orders for {name}</h2>
        {sitting.state.isMirrored ? <MirrorWarning /> : <p>Everyone else, look away until the curtain comes back.</p>}
        <Action primary onPress={() => actor.send({ type: 'LIFT_CURTAIN', question })}>
          Lift the curtain
        </Action>
      </div>
    </section>
  );
}
