import { distance, headingTo } from '#geometry/point';
import type { ShotStyle } from '#scene/cues';
import { sequence } from '#support/lists';
import { during, easeOut, swell } from '../easing';
import { jitter, scatter } from '../noise';
import { arcOf, aside, drawGlow, drawLight, drawLine, drawRay, type Frame, type Place, partWay } from '../paint/frame';
import { drawTractor } from '../paint/lines';
import { drawFireball, drawPuff, drawShockwave, drawSparks, drawStar, flung } from './particles';

interface Flight {
  from: Place;
  to: Place;
  /** From 0 at the muzzle to 1 as it lands. A miss flies on past 1. */
  flown: number;
  /** From 0 as it lands to 1 when nothing is left of it. */
  faded: number;
  hit: boolean;
  seed: number;
}

type Drawer = (frame: Frame, flight: Flight, colour: string) => void;

/** How bright a thing in flight is: a hit is gone once it lands, and a miss dies away. */
const presence = ({ flown, faded, hit }: Flight, share = flown) => (share <= 0 || (hit && share >= 1) ? 0 : 1 - faded);
const at = ({ from, to }: Flight, share: number) => partWay(from, to, share);
/** A length in units of the frame, as a share of the flight. */
const shareOf = ({ unit }: Frame, { from, to }: Flight, units: number) =>
  (unit * units) / Math.max(unit * 0.5, distance(from, to));

function drawStreak(frame: Frame, flight: Flight, head: number, length: number, width: number, colour: string): void {
  const alpha = presence(flight, head);
  if (alpha === 0) return;
  const [tail, tip] = [at(flight, Math.max(0, head - shareOf(frame, flight, length))), at(flight, head)];
  drawRay(frame, tail, tip, colour, alpha, 0, frame.unit * width);
  drawRay(frame, tail, tip, '#ffffff', alpha, 0, frame.unit * width * 0.3);
  drawLight(frame, tip, frame.unit * width * 0.7, colour, alpha);
}

const beam: Drawer = (frame, flight, colour) => {
  const { from, flown, faded, hit, seed } = flight;
  const power = during(flown, 0.25, 0.4) * (1 - during(faded, 0.15, 0.6)) * (0.9 + 0.1 * Math.sin(flown * 40 + seed));
  const tip = at(flight, during(flown, 0.25, 0.6) * (hit ? 1 : 1.5));
  const width = frame.unit * power;
  drawRay(frame, from, tip, colour, power * 0.7, width * 0.2, hit ? width * 0.36 : 0);
  drawRay(frame, from, tip, '#fff4dc', power, width * 0.05, hit ? width * 0.08 : 0);
  drawStar(frame, from, frame.unit * 0.24, colour, during(flown, 0, 0.25) * (1 - during(faded, 0.1, 0.5)));
  if (hit && flown > 0.6) drawStar(frame, tip, frame.unit * 0.26, colour, power, flown * 60);
};

const bolt: Drawer = (frame, flight, colour) => {
  for (const lag of [0, 0.14])
    drawStreak(frame, flight, (flight.flown - 0.25 - lag) / (0.75 - lag * 0.6), 1.2, 0.26, colour);
};

/** A spread of them fans out and closes again on the target. */
const torpedo: Drawer = (frame, flight, colour) => {
  const alpha = presence(flight);
  const head = flight.flown < 1 ? flight.flown ** 1.4 : flight.flown;
  const [across, fan] = [headingTo(flight.from, flight.to) + 90, frame.unit * (((flight.seed * 2 + 2) % 5) - 2) * 0.32];
  const curve = (share: number) => aside(at(flight, share), across, fan * swell(Math.min(1, share)));
  const tail = curve(Math.max(0, head - Math.min(0.3, shareOf(frame, flight, 1.6))));
  drawRay(frame, tail, curve(head), colour, alpha * 0.6, 0, frame.unit * 0.26);
  drawStar(frame, curve(head), frame.unit * 0.3, colour, alpha, flight.flown * 320);
  drawStar(frame, curve(head), frame.unit * 0.16, '#ffd9c2', alpha, 45 - flight.flown * 200);
};

const plasma: Drawer = (frame, flight, colour) => {
  const alpha = presence(flight);
  for (const index of sequence(16)) {
    const [age, own] = [index / 16, flight.seed + index + Math.floor(flight.flown * 14)];
    const centre = at(flight, Math.max(0, flight.flown - shareOf(frame, flight, 1.7) * age));
    drawGlow(
      frame,
      flung(frame, centre, frame.unit * 0.12 * (0.4 + age), own),
      frame.unit * 0.5 * (1 - age * 0.7),
      index % 2 ? colour : '#ff3d6e',
      alpha * 0.5 * (1 - age),
    );
  }
  drawLight(frame, at(flight, flight.flown), frame.unit * 0.55, '#ffd27a', alpha);
};

/** Flies a curve and leaves smoke along it. */
function drawSmoking(
  frame: Frame,
  flight: Flight,
  colour: string,
  curve: (share: number) => Place,
  smoke: number,
): void {
  const head = Math.min(flight.flown, flight.hit || !frame.isSpace ? 1 : 2);
  for (const index of sequence(36)) {
    const [age, share] = [index / 36, head - (index / 36) * Math.min(0.7, shareOf(frame, flight, 3))];
    if (share > 0)
      drawPuff(
        frame,
        curve(share),
        frame.unit * (0.05 + age * 0.11),
        '#c5cad3',
        smoke * (1 - age) * (1 - flight.faded),
      );
  }
  const alpha = head < flight.flown ? 0 : presence(flight);
  drawLine(frame, frame.surface.air, [curve(head), curve(head + shareOf(frame, flight, 0.2))], {
    colour: '#eef2f8',
    width: 3,
    alpha,
  });
  drawLight(frame, curve(head), frame.unit * 0.22, colour, alpha);
}

const missile: Drawer = (frame, flight, colour) => {
  const [across, sway] = [headingTo(flight.from, flight.to) + 90, frame.unit * (flight.seed % 2 ? 0.8 : -0.8)];
  const curve = (share: number) =>
    aside(at(flight, share), across, sway * swell(Math.min(1, share)), frame.unit * 0.3 * swell(Math.min(1, share)));
  drawSmoking(frame, flight, colour, curve, 0.42);
};

const shell: Drawer = (frame, flight, colour) => {
  const peak = distance(flight.from, flight.to) * 0.26;
  drawSmoking(frame, flight, colour, (share) => aside(at(flight, share), 0, 0, peak * 4 * share * (1 - share)), 0.22);
  drawFireball(frame, flight.from, frame.unit * 0.25, during(flight.flown, 0, 0.6), flight.seed);
};

function drawBurstOfFire(frame: Frame, flight: Flight, colour: string, rounds: number, spread: number): void {
  for (const round of sequence(rounds)) {
    const fired = (round / rounds) * 0.7;
    const head = (flight.flown - fired) / 0.36;
    const to = flung(frame, flight.to, frame.unit * spread * scatter(round, flight.seed), flight.seed * 9 + round);
    if (head < 1.25) drawStreak(frame, { ...flight, to }, head, 0.55, 0.085, colour);
    if (head > 1) drawLight(frame, to, frame.unit * 0.2, colour, 1 - during(head, 1, 1.9));
  }
  if (flight.flown < 0.75)
    drawStar(frame, flight.from, frame.unit * 0.2, colour, 0.6 + 0.4 * Math.sin(flight.flown * 60), flight.flown * 900);
}

const sand: Drawer = (frame, flight, colour) => {
  const spread = easeOut(Math.min(1, flight.flown / 1.5));
  const [centre, alpha] = [at(flight, Math.min(0.6, shareOf(frame, flight, 1.5)) * spread), 1 - flight.faded ** 2];
  for (const grain of sequence(70)) {
    const place = flung(frame, centre, frame.unit * 0.85 * spread * Math.sqrt(scatter(grain, 5)), grain);
    if (grain < 10) drawPuff(frame, place, frame.unit * 0.5 * spread, colour, alpha * 0.17);
    else
      drawGlow(frame, place, frame.unit * 0.05, '#fff0c8', alpha * (0.6 + 0.4 * Math.sin(grain + flight.flown * 14)));
  }
};

const ion: Drawer = (frame, flight, colour) => {
  const [reach, power] = [during(flight.flown, 0.2, 0.7), 1 - during(flight.faded, 0.2, 0.7)];
  const kinks = Math.min(26, Math.ceil(3 / shareOf(frame, flight, 1)) + 3);
  for (const fork of [0, 1]) {
    const flicker = flight.seed + fork * 50 + Math.floor(flight.flown * 11);
    const path = sequence(kinks + 1).map((kink) =>
      flung(
        frame,
        at(flight, (kink / kinks) * reach),
        frame.unit * 0.22 * scatter(kink, flicker) * swell(kink / kinks) ** 0.4,
        kink * 7 + flicker,
      ),
    );
    drawLine(frame, frame.surface.air, path, { colour, width: 6, alpha: power * 0.25 });
    drawLine(frame, frame.surface.air, path, { colour: fork ? colour : '#f0f8ff', width: 1.6, alpha: power });
  }
  drawRay(frame, flight.from, at(flight, reach), colour, power * 0.3, frame.unit * 0.8);
  drawLight(frame, at(flight, reach), frame.unit * 0.4, colour, power);
};

const tractor: Drawer = (frame, flight, colour) => {
  const reach = during(flight.flown, 0, 0.8);
  drawTractor(
    frame,
    flight.from,
    at(flight, reach),
    frame.unit * 0.4 * reach,
    colour,
    1 - flight.faded,
    flight.flown * 3,
  );
};

const flame: Drawer = (frame, flight, colour) => {
  for (const index of sequence(40)) {
    const age = (flight.flown - index * 0.022) / 0.7;
    if (age <= 0 || age >= 1.3) continue;
    const place = flung(frame, at(flight, Math.min(1.05, age)), frame.unit * 0.26 * age * scatter(index), index);
    const [radius, heat] = [frame.unit * (0.07 + age * 0.28), 1 - during(age, 0.7, 1.3)];
    drawPuff(frame, place, radius * 0.8, age > 0.95 ? '#2a2422' : '#e8541c', heat * 0.5);
    drawGlow(frame, place, radius, age < 0.4 ? '#ffe9a8' : colour, heat * 0.55);
  }
};

const psychic: Drawer = (frame, flight, colour) => {
  const [across, reach, power] = [headingTo(flight.from, flight.to) + 90, Math.min(1, flight.flown), 1 - flight.faded];
  for (const strand of [0, 2.1, 4.2]) {
    const path = sequence(49).map((step) => {
      const [turn, girth] = [step * 0.4 + strand - flight.flown * 9, frame.unit * 0.2 * swell(step / 48)];
      return aside(at(flight, (step / 48) * reach), across, Math.sin(turn) * girth, Math.cos(turn) * girth);
    });
    drawLine(frame, frame.surface.air, path, { colour, width: 1.8, alpha: power * 0.85 });
  }
  drawRay(frame, flight.from, at(flight, reach), colour, power * 0.35, frame.unit * 0.7);
  const halo = arcOf(flight.from, frame.unit * (0.3 + 0.04 * jitter(Math.floor(flight.flown * 9))));
  drawLine(frame, frame.surface.air, halo, { colour, width: 2, alpha: power });
  drawLight(frame, at(flight, reach), frame.unit * 0.35, colour, power);
};

const splash: Drawer = (frame, { to, faded, seed }, colour) => {
  drawLight(frame, to, frame.unit * (0.3 + faded * 0.3), colour, (1 - faded) ** 2 * 0.7);
  drawSparks(frame, to, frame.unit * 0.8, 9, colour, faded, seed);
};
const blast: Drawer = (frame, { to, faded, seed }, colour) => {
  drawFireball(frame, to, frame.unit * 0.45, faded, seed);
  drawShockwave(frame, to, frame.unit * 0.95, colour, faded);
};
const ripple: Drawer = (frame, { to, faded }, colour) => {
  for (const lag of [0, 0.2, 0.4]) drawShockwave(frame, to, frame.unit * 0.7, colour, during(faded, lag, 1));
};

/** `kick` is the size of the flash at the muzzle. */
export const SHOT_STYLES: Record<ShotStyle, { colour: string; fly: Drawer; land?: Drawer; kick?: number }> = {
  beam: { colour: '#ff9a33', fly: beam, land: splash },
  bolt: { colour: '#4dff7a', fly: bolt, land: splash, kick: 0.35 },
  torpedo: { colour: '#ff4757', fly: torpedo, land: blast, kick: 0.55 },
  plasma: { colour: '#ff7a26', fly: plasma, land: blast, kick: 0.6 },
  missile: { colour: '#ffb45e', fly: missile, land: blast, kick: 0.25 },
  flak: {
    colour: '#fff0a0',
    fly: (frame, flight, colour) => drawBurstOfFire(frame, flight, colour, 9, 0.4),
    land: splash,
  },
  sand: { colour: '#d8b878', fly: sand },
  ion: { colour: '#5aa8ff', fly: ion, land: ripple },
  tractor: { colour: '#6fe3c5', fly: tractor },
  tracer: {
    colour: '#ffc65c',
    fly: (frame, flight, colour) => drawBurstOfFire(frame, flight, colour, 6, 0.2),
    land: splash,
  },
  shell: { colour: '#ffd9a0', fly: shell, land: blast },
  flame: { colour: '#ff7a26', fly: flame },
  psychic: { colour: '#d58cff', fly: psychic, land: ripple },
};
