import { distance, headingTo, turnBetween } from '#geometry/point';
import { clamp } from '#support/lists';
import type { Body } from '../bodies';
import { during } from '../easing';
import { jitter } from '../noise';
import { aside, type Frame, type Place } from '../paint/frame';
import { type Act, AFTERGLOW } from '../timeline';
import { castOf, drawPuff, drawStar, flung, heartOf } from './particles';
import { SHOT_STYLES } from './shot-styles';

function isShielded({ piece: { shields = [] }, heading }: Body, bearing: number): boolean {
  const facing = Math.round((turnBetween(heading, bearing) / 360) * shields.length);
  return (shields.at(facing)?.value ?? 0) > 0;
}

/** A hit ends on the target's shield, or its hull if there is none on that side. A miss goes well wide. */
function aimAt(frame: Frame, source: Body, target: Body, { cue, index }: Act<'shot'>): Place {
  const [approach, heart] = [headingTo(source, target), heartOf(frame, target)];
  if (!cue.hit) {
    const wide = target.radius * 1.35 + frame.unit * (0.3 + (index % 3) * 0.14);
    return aside(heart, approach + (index % 2 === 0 ? 90 : -90), wide, frame.isSpace ? 0 : target.floor - heart.z);
  }
  const radius = Math.min(target.radius * (isShielded(target, approach + 180) ? 1 : 0.3), distance(source, target) / 2);
  return aside(heart, approach + 180 + jitter(index, 7) * 30, radius);
}

export function drawShot(usual: Frame, act: Act<'shot'>): void {
  const { cue, index, beat } = act;
  // Every style is sized by the frame's unit. Shots abreast are slimmer, so that each can be counted.
  const weight = clamp(Math.sqrt(cue.power ?? 1), 0.75, 1.4) * act.abreast ** -0.2;
  const frame = weight === 1 ? usual : { ...usual, unit: usual.unit * weight };
  const [source, target] = [castOf(frame, act, cue.from), castOf(frame, act, cue.to)];
  if (!source || !target) return;
  const muzzle = headingTo(source, target) + (((index * 2) % 5) - 2) * 24;
  const from = aside(heartOf(frame, source), muzzle, source.size * 0.3, source.size * 0.05);
  // They leave a moment apart, so that each can be counted, and still land together.
  const fired = beat.start + (beat.landing - beat.start) * (index % 5) * 0.08;
  const flown = (frame.time - fired) / (beat.landing - fired);
  const faded = during(frame.time, beat.landing, beat.landing + AFTERGLOW);
  if (flown <= 0) return;

  const flight = { from, to: aimAt(frame, source, target, act), flown, faded, hit: cue.hit, seed: index };
  const { colour, fly, land, kick } = SHOT_STYLES[cue.style];
  fly(frame, flight, colour);
  if (kick) drawStar(frame, from, frame.unit * kick, colour, 0.7 - during(flown, 0, 0.3), index * 40);
  if (faded === 0) return;
  if (cue.hit) land?.(frame, flight, colour);
  else if (!frame.isSpace) {
    for (const clod of [0, 1, 2, 3, 4]) {
      drawPuff(
        frame,
        flung(frame, flight.to, frame.unit * 0.3 * faded, clod),
        frame.unit * (0.1 + faded * 0.2),
        '#b7a582',
        0.6 * (1 - faded),
      );
    }
  }
}
