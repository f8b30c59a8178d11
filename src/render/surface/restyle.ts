import type { Look } from '../look';
import type { Ink, Layers, Stroke } from './surface';

const BOLD_WIDTH = 1.6;

const stronger = (alpha: number) => Math.max(0, alpha) ** 0.6;
const bolder = (stroke: Stroke): Stroke => ({
  ...stroke,
  width: stroke.width * BOLD_WIDTH,
  alpha: stronger(stroke.alpha),
});

function boldInk(ink: Ink): Ink {
  return {
    line: (from, to, stroke) => ink.line(from, to, bolder(stroke)),
    polyline: (points, stroke) => ink.polyline(points, bolder(stroke)),
    fill: (corners, colour, alpha) => ink.fill(corners, colour, Math.min(1, alpha * BOLD_WIDTH)),
    glow: ink.glow.bind(ink),
    smoke: ink.smoke.bind(ink),
    billow: ink.billow.bind(ink),
    ray: ink.ray.bind(ink),
    decal: ink.decal.bind(ink),
  };
}

/** The layers as a look would have them drawn on, so that what draws need not know the look. */
export function restyle(layers: Layers, { theme, bare }: Look): Layers {
  if (theme === 'standard' && !bare) return layers;
  const inkOf = theme === 'standard' ? (ink: Ink) => ink : boldInk;
  return {
    ground: inkOf(layers.ground),
    solid: bare ? () => {} : layers.solid.bind(layers),
    air: inkOf(layers.air),
    words: layers.words,
  };
}
