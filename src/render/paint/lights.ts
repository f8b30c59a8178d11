import { DEGREE } from '#geometry/point';
import type { Model, Vertex } from '#scene/model';
import { colourOfFinish } from '#scene/palette';
import { highestBy } from '#support/choosing';
import { getOrCreate } from '#support/lookup';
import type { Body } from '../bodies';
import { isShining, middleOf } from '../surface/facets';
import { drawLight, type Frame, type Place, spotOf } from './frame';

/** A piece's length in pixels, below which its glow would hide it, and below which lamps would be specks. */
const SHOWN_FROM = { drives: 20, lamps: 56 };
const RUNNING_LIGHTS = [
  { side: -1, colour: '#ff4d5e' },
  { side: 1, colour: '#4dff9a' },
];
/** A nozzle is no farther forward than this. */
const STERN = 0.1;

interface Lamp extends Vertex {
  colour: string;
  radius: number;
}

const LAMPS = new WeakMap<Model, { drives: Lamp[]; running: Lamp[] }>();

/** Read from the model, so that every ship has them: a drive is a glowing cone astern, and a lamp goes on each beam. */
function lampsOf(model: Model) {
  const drives = model.filter(isShining).flatMap(({ rings: [mouth = [], tip = []], finish }): Lamp[] => {
    const at = middleOf(mouth);
    const radius = Math.max(...mouth.map(({ x }) => x - at.x));
    const isCone = at.y > STERN && radius > 0 && middleOf(tip).y > at.y + 0.01;
    return isCone ? [{ ...at, radius, colour: colourOfFinish(finish) }] : [];
  });
  const corners = model.flatMap(({ rings }) => rings.flat());
  const running = RUNNING_LIGHTS.flatMap(({ side, colour }) =>
    highestBy(corners, ({ x }) => x * side)
      .slice(0, 1)
      .map((at) => ({ ...at, colour, radius: 0.06 })),
  );
  return { drives, running };
}

/** Where a point of a body's model is, as it turns and banks. */
export function onHull(body: Body, x: number, y: number, z: number): Place {
  const { size, heading, bank } = body;
  const across = bank === 0 ? x : x * Math.cos(bank * DEGREE) + z * Math.sin(bank * DEGREE);
  const up = bank === 0 ? z : z * Math.cos(bank * DEGREE) - x * Math.sin(bank * DEGREE);
  const sin = Math.sin(heading * DEGREE) * size;
  const cos = Math.cos(heading * DEGREE) * size;
  return { x: body.x + across * cos - y * sin, y: body.y + across * sin + y * cos, z: body.z + up * size };
}

/** The plumes of its drives, which lengthen as it moves, and its running lights. */
export function drawLights(frame: Frame, body: Body): void {
  const pixels = body.size * body.spot.scale;
  const alpha = 1 - body.cloak;
  if (body.dull || alpha === 0 || pixels < SHOWN_FROM.drives) return;
  const { drives, running } = getOrCreate(LAMPS, body.piece.model, () => lampsOf(body.piece.model));
  const length = (body.piece.minor ? 1.1 : 0.36) + body.thrust * 0.6;
  for (const { x, y, z, radius, colour } of drives) {
    const mouth = spotOf(frame, onHull(body, x, y + radius, z));
    const tip = spotOf(frame, onHull(body, x, y + length, z));
    frame.surface.air.ray(mouth, tip, colour, alpha * 0.85, radius * pixels * 4.6, 0);
    if (pixels >= SHOWN_FROM.lamps) frame.surface.ground.glow(mouth, radius * pixels * 7, body.livery, alpha * 0.4);
  }
  if (pixels < SHOWN_FROM.lamps || body.piece.minor || drives.length === 0) return;
  for (const { x, y, z, radius, colour } of running)
    drawLight(frame, onHull(body, x, y, z), radius * body.size, colour, alpha);
}
