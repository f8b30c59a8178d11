import { during } from '../easing';
import type { Frame } from '../paint/frame';
import { type Act, isAct } from '../timeline';
import { drawBurst, drawFlare } from './damage';
import { castOf } from './particles';
import { drawCloak, drawJump, drawPulse, drawTransport } from './passages';
import { drawShot } from './shots';

export function drawEffects(frame: Frame, acts: readonly Act[]): void {
  for (const act of acts) {
    if (frame.time < act.start || act.cue.kind === 'move' || act.cue.kind === 'dice') continue;
    const progress = during(frame.time, act.start, act.start + act.length);
    if (isAct(act, 'shot')) drawShot(frame, act);
    if (isAct(act, 'transport')) drawTransport(frame, act, progress);
    const body = 'piece' in act.cue && castOf(frame, act, act.cue.piece);
    if (!body) continue;
    if (isAct(act, 'flare')) drawFlare(frame, body, act, progress);
    if (isAct(act, 'burst')) drawBurst(frame, body, act, progress);
    if (isAct(act, 'cloak')) drawCloak(frame, body, act, progress);
    if (isAct(act, 'jump')) drawJump(frame, body, act, progress);
    if (isAct(act, 'pulse')) drawPulse(frame, body, act, progress);
  }
}
