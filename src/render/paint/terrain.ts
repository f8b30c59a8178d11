import { colourOf } from '#scene/palette';
import type { Terrain, TerrainKind } from '#scene/scene';
import { sequence } from '#support/lists';
import { jitter, scatter } from '../noise';
import { elevationAt, propOf } from '../props/props';
import { arcOf, aside, drawLine, drawShape, type Frame, isInView, spotOf } from './frame';
import { ABOVE } from './labels';
import { textDecal, write } from './lettering';

const DUST = ['#8a6a9e', '#b0785e', '#5d6aa6'];
/** Whatever is off the ground is drawn over the ground's ink, as a planet must be over its halo. */
const PLANET_LIFT = 0.01;
const PUFFS = 16;
const GRAINS = 36;
const OUTLINES: Record<TerrainKind, { corners: number; reach: number; dash: number }> = {
  building: { corners: 4, reach: 0.58, dash: 0 },
  trees: { corners: 40, reach: 0.42, dash: 12 },
  hill: { corners: 8, reach: 0.46, dash: 0 },
  outcrop: { corners: 5, reach: 0.44, dash: 0 },
  rough: { corners: 4, reach: 0.58, dash: 5 },
  objective: { corners: 3, reach: 0.26, dash: 0 },
  asteroids: { corners: 40, reach: 0.5, dash: 14 },
  dust: { corners: 40, reach: 0.5, dash: 5 },
  planet: { corners: 60, reach: 0.5, dash: 0 },
};

function drawDust(frame: Frame, { at, size = 1 }: Terrain): void {
  const { ground, air } = frame.surface;
  const seed = at.x * 7 + at.y * 13;
  const moteAt = (index: number, count: number, reach: number) =>
    spotOf(
      frame,
      aside(
        at,
        index * 137.5 + seed * 40,
        size * reach * Math.sqrt(index / count),
        frame.unit * scatter(index, seed) * 0.6,
      ),
    );
  for (const puff of sequence(PUFFS)) {
    const spot = moteAt(puff, PUFFS, 0.48);
    const radius = size * spot.scale * (puff < 3 ? 0.7 : 0.27 + jitter(seed, puff) * 0.12);
    ground.smoke(spot, radius, DUST[puff % DUST.length] ?? '#ffffff', 0.12, 0.45 + frame.camera.cosTilt * 0.4);
  }
  for (const grain of sequence(GRAINS)) {
    air.glow(
      moteAt(grain + jitter(grain, seed) * 0.4 + 1, GRAINS, 0.52),
      1.5 + scatter(grain) * 1.5,
      '#ffd9c2',
      0.2 + scatter(grain, 1) * 0.5,
    );
  }
}

export function drawTerrain(frame: Frame, terrain: Terrain): void {
  const { kind, at, size = 1, tone = 'plain' } = terrain;
  if (!isInView(frame, at, size * 1.5)) return;
  const { surface, layout, isSpace } = frame;
  const z = kind === 'objective' ? elevationAt(layout.terrain, at) : kind === 'planet' ? PLANET_LIFT : 0;
  const livery = colourOf(tone);
  surface.solid(propOf(terrain), {
    x: at.x,
    y: at.y,
    z,
    size: kind === 'planet' ? size * 0.96 : size,
    heading: 0,
    livery,
  });

  const spot = spotOf(frame, { x: at.x, y: at.y, z });
  if (kind === 'dust') drawDust(frame, terrain);
  if (kind === 'objective') surface.ground.glow(spot, size * spot.scale * 0.6, livery, 0.3, frame.camera.cosTilt);
  if (kind === 'planet') {
    surface.ground.glow(spot, size * spot.scale * 0.72, '#5aa8ff', 1);
    surface.air.glow(spot, size * spot.scale * 0.9, '#5aa8ff', 0.1);
  }
  // Where no grid says how far it reaches, its edge is drawn.
  if (isSpace && kind !== 'planet' && layout.board.kind === 'table') {
    drawLine(frame, surface.ground, arcOf(at, size / 2), { colour: '#b9a68f', width: 1, alpha: 0.5, dash: 9 });
  } else if (kind === 'asteroids') drawShape(frame, arcOf(at, size * 0.54, 30, 330, 60), '#b9a68f', 0.07);
}

/** Where real terrain stands. What can be passed through is dashed. */
export function drawTerrainOutline(frame: Frame, { kind, at, size = 1, tone = 'plain' }: Terrain): void {
  if (!isInView(frame, at, size * 1.5)) return;
  const { corners, reach, dash } = OUTLINES[kind];
  const rim = arcOf(at, size * reach, 180 / corners, 360 + 180 / corners, 360 / corners);
  drawLine(frame, frame.surface.ground, rim, { colour: colourOf(tone), width: 1.5, alpha: 0.8, dash });
}

export function writeTerrainName(frame: Frame, { at, size = 1, label, tone = 'plain' }: Terrain): void {
  if (!label || !isInView(frame, at, 0)) return;
  const spot = spotOf(frame, at);
  write(frame, textDecal(label, 11, colourOf(tone)), spot, {
    directions: ABOVE,
    across: size * spot.scale * 0.54,
    rings: 2,
  });
}
