import { sequence } from '../../engine/lists';
import { colourOf } from '../../scene/palette';
import type { Terrain } from '../../scene/scene';
import { jitter, scatter } from '../noise';
import { elevationAt, propOf } from '../props/props';
import { arcOf, aside, drawLine, drawShape, type Frame, isInView, spotOf } from './frame';
import { ABOVE } from './labels';
import { textDecal, write } from './lettering';

const DUST = ['#8a6a9e', '#b0785e', '#5d6aa6'];
const PUFFS = 9;

function drawDust(frame: Frame, { at, size = 1 }: Terrain): void {
  for (const puff of sequence(PUFFS)) {
    const seed = at.x * 7 + at.y * 13;
    const place = aside(
      at,
      puff * 137.5 + seed * 40,
      size * 0.4 * Math.sqrt(puff / PUFFS),
      frame.unit * scatter(puff, seed) * 0.6,
    );
    const spot = spotOf(frame, place);
    const [radius, colour] = [
      size * spot.scale * (0.36 + jitter(seed, puff) * 0.1),
      DUST[puff % DUST.length] ?? '#ffffff',
    ];
    frame.surface.ground.smoke(spot, radius, colour, 0.17, 0.55 + frame.camera.cosTilt * 0.45);
    frame.surface.air.glow(spot, radius * 0.8, colour, 0.09);
  }
}

export function drawTerrain(frame: Frame, terrain: Terrain): void {
  const { kind, at, size = 1, tone = 'plain' } = terrain;
  if (!isInView(frame, at, size * 1.5)) return;
  const { surface, layout, isSpace } = frame;
  const z = kind === 'objective' ? elevationAt(layout.terrain, at) : 0;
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

export function writeTerrainName(frame: Frame, { at, size = 1, label, tone = 'plain' }: Terrain): void {
  if (!label || !isInView(frame, at, 0)) return;
  const spot = spotOf(frame, at);
  write(frame, textDecal(label, 11, colourOf(tone)), spot, {
    directions: ABOVE,
    across: size * spot.scale * 0.42,
    rings: 2,
  });
}
