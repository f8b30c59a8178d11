import { colourOf } from '#scene/palette';
import { sequence } from '#support/lists';
import type { Body } from '../bodies';
import { during, smooth, swell } from '../easing';
import { scatter } from '../noise';
import { aside, drawGlow, drawLight, drawRay, type Frame, partWay } from '../paint/frame';
import { modelOf } from '../paint/pieces';
import type { Act } from '../timeline';
import { castOf, drawShockwave, drawStar, flung, heartOf } from './particles';

const SHIMMER = '#9fe8ff';
const JUMP_LENGTH = 7;

/** Motes of light that rise about a piece. */
function drawShimmer(frame: Frame, body: Body, progress: number, colour: string): void {
  const power = swell(progress);
  for (const mote of sequence(28)) {
    const risen = (scatter(mote) + progress * 1.4) % 1;
    const foot = aside(
      body,
      mote * 137.5 + progress * 90,
      body.size * 0.55 * Math.sqrt(scatter(mote, 2)),
      body.size * (risen - 0.3) * 0.8,
    );
    drawRay(frame, foot, aside(foot, 0, 0, body.size * 0.25), colour, power * swell(risen), frame.unit * 0.05, 0);
    drawLight(frame, foot, frame.unit * 0.06, colour, power * swell(risen));
  }
  drawGlow(frame, heartOf(frame, body), body.size * 1.1, colour, power * 0.45);
}

export function drawTransport(frame: Frame, act: Act<'transport'>, progress: number): void {
  const [source, target] = [castOf(frame, act, act.cue.from), castOf(frame, act, act.cue.to)];
  if (!source || !target) return;
  drawShimmer(frame, source, during(progress, 0, 0.6), SHIMMER);
  drawShimmer(frame, target, during(progress, 0.4, 1), SHIMMER);
  for (const mote of sequence(44)) {
    const lag = scatter(mote, 6) * 0.3;
    const share = smooth(during(progress, 0.15 + lag, 0.5 + lag));
    const place = aside(
      partWay(heartOf(frame, source), heartOf(frame, target), share),
      0,
      0,
      frame.unit * 0.5 * swell(share),
    );
    drawLight(
      frame,
      flung(frame, place, frame.unit * 0.14, mote),
      frame.unit * (0.04 + scatter(mote) * 0.06),
      SHIMMER,
      swell(share) ** 0.5,
    );
  }
}

/** Space ripples inward as a ship fades, and outward as it returns. */
export function drawCloak(frame: Frame, body: Body, { cue, beat }: Act<'cloak'>, progress: number): void {
  const isFading = (body.piece.cloak ?? 0) > (beat.before.stands.get(cue.piece)?.piece.cloak ?? 0);
  for (const lag of [0, 0.15, 0.3]) {
    const share = during(progress, lag, lag + 0.7);
    drawShockwave(frame, body, body.radius * 1.7, '#b49cff', isFading ? 1 - share : share);
  }
  drawGlow(frame, body, body.size * 1.2, '#8f7bff', swell(progress) * 0.5);
}

/** The ship stretches away along its heading into a flash, or out of one. */
export function drawJump(frame: Frame, body: Body, { cue, beat, start, hold }: Act<'jump'>, progress: number): void {
  const isArriving = beat.after.stands.has(cue.piece);
  const run = during(frame.time, start, start + hold);
  const gone = (isArriving ? 1 - run : run) ** 4;
  const reach = frame.unit * JUMP_LENGTH * (isArriving ? -1 : 1);
  const [ship, gate] = [aside(body, body.heading, reach * gone * 0.7), aside(body, body.heading, reach)];
  if (run < 1)
    frame.surface.solid(modelOf(body.piece), {
      ...body,
      ...ship,
      alpha: 1,
      stretch: 1 + gone * 6,
      flash: Math.min(1, gone * 2),
    });
  const wake = isArriving ? 1 - progress : during(run, 0.45, 0.9) * (1 - during(progress, 0.75, 1));
  drawRay(
    frame,
    isArriving ? ship : body,
    isArriving ? gate : ship,
    '#7fb8ff',
    wake,
    body.size * 0.9,
    body.size * 0.25,
  );
  drawLight(frame, aside(ship, body.heading, -body.size * 0.5), body.size * 0.8, '#7fb8ff', swell(run));
  const opened = isArriving ? during(progress, 0, 0.45) : during(progress, 0.6, 1);
  drawStar(frame, gate, frame.unit * 1.3, '#9fd4ff', swell(opened));
  drawShockwave(frame, gate, frame.unit * 1.6, '#9fd4ff', opened);
}

export function drawPulse(frame: Frame, body: Body, { cue }: Act<'pulse'>, progress: number): void {
  for (const lag of [0, 0.22])
    drawShockwave(frame, body, body.radius * 2.6, colourOf(cue.tone), during(progress, lag, 1));
  drawGlow(frame, heartOf(frame, body), body.size, colourOf(cue.tone), swell(progress) * 0.4);
}
