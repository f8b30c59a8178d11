import { HEX_RADIUS, type HexMap, hexAt, makeHexNumber } from '#geometry/hex';
import type { Disc } from '#geometry/inches';
import { ahead, type Point } from '#geometry/point';
import type { Camera } from '#render/camera';
import { during, mix, smooth } from '#render/easing';
import { isPlain, type Look } from '#render/look';
import { CLOUD_SIZE, clouds, scatter } from '#render/noise';
import { HEX_NUMBERS_FROM, HEX_NUMBERS_GROW_TO } from '#render/proportions';
import { boundsOf } from '#scene/cells';
import type { Board } from '#scene/scene';
import { clamp, sequence } from '#support/lists';
import { FONT, sketchpad } from '../sketchpad';
import type { Size } from '../surface';

type Context = CanvasRenderingContext2D;
type Tinter = (red: number, green: number, blue: number) => number[];

const GRID = '#4d94f2';
/** The grid on a plain backdrop, which is black. */
const CHALK = '#c7d1e0';
const HEX_NUMBER = '#b4d2ff';
const PLAIN_STRENGTH = 2.4;
/** From its middle out through its air. */
const PLANET_SHADES = [
  [0.8, '#1f3d24'],
  [0.93, '#14405c'],
  [0.96, '#4a94f0'],
  [0.968, '#4a94f055'],
  [1, '#4a94f000'],
] as const;
const PIXELS_PER_STAR = 2600;
const blend = (from: number[], to: number[], share: number) => from.map((one, at) => mix(one, to[at] ?? 0, share));

const nebula: Tinter = (gas, hue) =>
  blend([3, 6, 13], blend([10, 44, 72], [56, 24, 80], during(hue, 0.36, 0.64)), smooth(during(gas, 0.38, 0.95)));

const meadow: Tinter = (bare, lush, grain) =>
  blend(blend([46, 66, 40], [78, 94, 50], lush), [104, 90, 64], during(bare, 0.52, 0.66)).map(
    (channel) => channel * (0.86 + grain * 0.28),
  );

function tintedClouds(tint: Tinter): HTMLCanvasElement {
  const pixels = clouds().slice();
  const at = (index: number) => (pixels[index] ?? 0) / 255;
  for (let index = 0; index < pixels.length; index += 4)
    pixels.set(tint(at(index), at(index + 1), at(index + 2)), index);
  const context = sketchpad(CLOUD_SIZE, CLOUD_SIZE);
  context.putImageData(new ImageData(pixels, CLOUD_SIZE), 0, 0);
  return context.canvas;
}

function paintSky({ width, height }: Size): HTMLCanvasElement {
  const context = sketchpad(width, height, { alpha: false });
  context.drawImage(tintedClouds(nebula), 0, 0, Math.max(width, height), Math.max(width, height));
  context.fillStyle = '#d5e2ff';
  for (const star of sequence(Math.round((width * height) / PIXELS_PER_STAR))) {
    const size = scatter(star, 3) ** 4;
    context.globalAlpha = 0.2 + size * 0.7;
    context.fillRect(scatter(star, 1) * width, scatter(star, 2) * height, 1 + size, 1 + size);
  }
  return context.canvas;
}

function paintPlanet(context: Context, { at, radius }: Disc, camera: Camera): void {
  const { x, y, scale } = camera.project(at);
  const shades = context.createRadialGradient(x, y, 0, x, y, radius * scale * 1.04);
  for (const [stop, colour] of PLANET_SHADES) shades.addColorStop(stop, colour);
  context.fillStyle = shades;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
}

function strokeHexes(
  context: Context,
  { columns, rows }: HexMap,
  camera: Camera,
  screen: Size,
  strength: number,
  textScale: number,
): void {
  const { scale } = camera.state;
  const first = hexAt(camera.unproject({ x: -scale, y: -scale }));
  const last = hexAt(camera.unproject({ x: screen.width + scale, y: screen.height + scale }));
  const span = (from: number, to: number, most: number) =>
    sequence(Math.min(to, most) - Math.max(from, 1) + 1, Math.max(from, 1));
  const corners = sequence(7).map((corner) => ahead({ x: 0, y: 0 }, 60 * corner - 90, HEX_RADIUS * scale));
  context.textAlign = 'center';
  context.font = `600 ${Math.min(scale, HEX_NUMBERS_GROW_TO * textScale) * 0.155}px ${FONT}`;
  for (const col of span(first.col, last.col, columns)) {
    context.beginPath();
    context.globalAlpha = Math.min(1, 0.72 * strength);
    for (const row of span(first.row, last.row, rows)) {
      const { x, y } = camera.projectAt(col * HEX_RADIUS * 1.5, row - (col % 2) / 2, 0);
      // Inner hexes draw three sides and leave the rest to their neighbours.
      const sides = col === 1 || col === columns || row === rows ? corners : corners.slice(0, 4);
      context.moveTo(x - HEX_RADIUS * scale, y);
      for (const corner of sides) context.lineTo(x + corner.x, y + corner.y);
      if (scale >= HEX_NUMBERS_FROM * textScale) context.fillText(makeHexNumber({ col, row }), x, y - scale * 0.33);
    }
    context.globalAlpha = clamp(scale / 150, 0.14, 0.3) * strength;
    context.stroke();
  }
}

function strokeLattice(context: Context, least: Point, most: Point, spacing: number, alpha: number): void {
  context.beginPath();
  for (let x = least.x; x <= most.x + 0.5; x += spacing) context.rect(x, least.y, 0, most.y - least.y);
  for (let y = least.y; y <= most.y + 0.5; y += spacing) context.rect(least.x, y, most.x - least.x, 0);
  context.globalAlpha = alpha;
  context.stroke();
}

/** The sky or the ground with its grid, repainted only when the camera or the board changes. */
export class CanvasBackdrop {
  private readonly context = sketchpad(1, 1, { alpha: false });
  private sky: HTMLCanvasElement | undefined;
  private ground: HTMLCanvasElement | undefined;
  private painted = '';

  pictureOf(board: Board, camera: Camera, look: Look, screen: Size, density: number): HTMLCanvasElement {
    const { context } = this;
    const subject = JSON.stringify([board, camera, look, screen, density]);
    if (subject === this.painted) return context.canvas;
    this.painted = subject;
    Object.assign(context.canvas, { width: screen.width * density, height: screen.height * density });
    context.scale(density, density);

    const bounds = boundsOf(board);
    const [least, most] = [camera.project(bounds.least), camera.project(bounds.most)];
    const isChalked = isPlain(look);
    const [colour, strength] = isChalked ? [CHALK, PLAIN_STRENGTH] : [GRID, 1];
    Object.assign(context, {
      strokeStyle: colour,
      fillStyle: isChalked ? CHALK : HEX_NUMBER,
      lineWidth: isChalked ? 1.6 : 1,
    });
    if (isChalked) {
      if (board.kind === 'squares') strokeLattice(context, least, most, camera.state.scale, 0.75);
    } else if (board.kind === 'squares') this.paintGround(least, most, screen, camera.state.scale);
    else {
      if (this.sky?.width !== screen.width || this.sky.height !== screen.height) this.sky = paintSky(screen);
      context.drawImage(this.sky, 0, 0);
      if (board.kind === 'zones' && board.sky?.planet) paintPlanet(context, board.sky.planet, camera);
    }
    if (board.kind === 'hexes') strokeHexes(context, board, camera, screen, strength, look.textScale);
    if (board.kind === 'table') {
      strokeLattice(context, least, most, camera.state.scale, 0.07 * strength);
      strokeLattice(context, least, most, camera.state.scale * 6, 0.25 * strength);
      context.globalAlpha = 0.8;
      context.strokeRect(least.x, least.y, most.x - least.x, most.y - least.y);
    }
    return context.canvas;
  }

  private paintGround(least: Point, most: Point, screen: Size, scale: number): void {
    const { context } = this;
    this.ground ??= tintedClouds(meadow);
    context.fillStyle = '#070d14';
    context.fillRect(0, 0, screen.width, screen.height);
    const pattern = context.createPattern(this.ground, 'repeat');
    pattern?.setTransform(new DOMMatrix().translate(least.x, least.y).scale((scale * 6) / CLOUD_SIZE));
    context.fillStyle = pattern ?? '#3e502d';
    context.fillRect(least.x, least.y, most.x - least.x, most.y - least.y);
    context.strokeStyle = '#dbebcc';
    strokeLattice(context, least, most, scale, 0.28);
  }
}
