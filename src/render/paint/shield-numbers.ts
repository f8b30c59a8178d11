import { colourOf } from '#scene/palette';
import type { Gauge } from '#scene/scene';
import type { Body } from '../bodies';
import { LARGEST_SQUADRON } from '../proportions';
import type { Decal } from '../surface/surface';
import type { Frame } from './frame';
import { ON_THE_SPOT } from './labels';
import { cachedDecal, fontOf, NIGHT, widthOf, write } from './lettering';
import { colourOfGauge } from './nameplate';
import { ringSpots } from './rings';

/** The radius of a ring in pixels, from which its numbers are shown, in a squadron and in a fleet, and from which they are larger. */
const RADII = { squadron: 27, fleet: 42, large: 52 };
/** Where a number is tried, as shares of the ring's radius. It moves in when a neighbour is near. */
const REACHES = { large: [1.04, 0.8, 0.6], small: [1.22, 1, 0.78, 0.58] };
const NUMBERS = { large: new WeakMap<readonly Gauge[], Decal[]>(), small: new WeakMap<readonly Gauge[], Decal[]>() };

export function hasShieldNumbers({ look, layout }: Frame, { piece, radius, spot, room }: Body): boolean {
  // In a zone they would take the only place that the name has.
  if (!piece.shields || room) return false;
  // A ring with one number is never crowded.
  if (piece.shields.length === 1) return radius * spot.scale >= RADII.squadron * Math.sqrt(look.textScale);
  return radius * spot.scale >= (layout.majors > LARGEST_SQUADRON ? RADII.fleet : RADII.squadron) * look.textScale;
}

/** Lightness carries the meaning, since red is dim to many eyes: a fallen shield is the one bright plate. */
export function shieldNumberColours(gauge: Gauge, livery: string): { plate: string; edge: string; figure: string } {
  if (gauge.value <= 0) return { plate: '#ffffff', edge: colourOf('danger'), figure: '#a3001b' };
  return { plate: `${NIGHT}d8`, edge: colourOfGauge(gauge, livery), figure: '#f2f7ff' };
}

function numberDecal(gauge: Gauge, livery: string, size: number): Decal {
  const { plate, edge, figure } = shieldNumberColours(gauge, livery);
  const text = String(gauge.value);
  return cachedDecal(`shield${size}${plate}${edge}${text}`, () => {
    const [width, height] = [Math.max(size + 4, widthOf(text, size) + 6), size + 4];
    const paint = (context: CanvasRenderingContext2D) => {
      context.beginPath();
      context.roundRect(0.5, 0.5, width - 1, height - 1, height / 2);
      Object.assign(context, { fillStyle: plate, strokeStyle: edge, font: fontOf(size), textAlign: 'center' });
      context.fill();
      context.stroke();
      context.fillStyle = figure;
      context.fillText(text, width / 2, Math.round(height / 2 + size * 0.36));
    };
    return { width, height, paint };
  });
}

/** Each on its own arc of the ring. */
export function writeShieldNumbers(frame: Frame, body: Body): void {
  const { piece, spot, heading, livery } = body;
  const { shields } = piece;
  if (!shields || !hasShieldNumbers(frame, body)) return;
  const size = body.radius * spot.scale >= RADII.large * frame.look.textScale ? 'large' : 'small';
  const numbers =
    NUMBERS[size].get(shields) ?? shields.map((gauge) => numberDecal(gauge, livery, size === 'large' ? 13 : 10));
  NUMBERS[size].set(shields, numbers);
  const spots = ringSpots(frame, body, body.z, body.radius, heading, heading + 360, shields.length);
  const wish = { directions: ON_THE_SPOT, mayCoverPieces: true, owner: body };
  for (let shield = 0; shield < numbers.length; shield++) {
    const { x, y } = spots[shield] ?? spot;
    for (const reach of REACHES[size]) {
      const at = { x: spot.x + (x - spot.x) * reach, y: spot.y + (y - spot.y) * reach };
      if (write(frame, numbers[shield] as Decal, at, wish)) break;
    }
  }
}
