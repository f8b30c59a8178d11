import { HEX_RADIUS } from '#geometry/hex';
import type { Disc } from '#geometry/inches';
import type { Point } from '#geometry/point';
import type { Sky } from '#scene/board';
import { boundsAround, cellCorners, columnLetters, cornersOf, placeName, zoneCorners } from '#scene/cells';
import { colourOf } from '#scene/palette';
import type { Board, Zone } from '#scene/scene';
import { clamp } from '#support/lists';
import { getOrCreate } from '#support/lookup';
import { isPlain } from '../look';
import { HEX_NUMBERS_FROM } from '../proportions';
import { elevationAt } from '../props/props';
import type { Decal } from '../surface/surface';
import { arcOf, drawLine, drawShape, type Frame, inset, isInView, partWay, spotOf } from './frame';
import { ON_THE_SPOT } from './labels';
import { textDecal, write } from './lettering';

const GRID = '#6fa3e6';
const QUIET = '#93a9c7';
/** In pixels. */
const COORDINATE_SPACING = 30;
const EDGE_MARGIN = 13;
const NOTE_GAP = 8;
const STEPS = [1, 2, 3, 6, 12, 24, 48];
const EXACTLY = { directions: ON_THE_SPOT };

type Zones = Extract<Board, { kind: 'zones' }>;

/** Where the line from one zone's middle to another's leaves the first. */
function doorOf({ at, width, height }: Zone, toward: Point): Point {
  return partWay(at, toward, Math.min(width / 2 / Math.abs(toward.x - at.x), height / 2 / Math.abs(toward.y - at.y)));
}

const CIRCLES = new WeakMap<Disc, Point[]>();

function drawSky(frame: Frame, { suns, orbits }: Sky): void {
  const { ground } = frame.surface;
  for (const orbit of orbits) {
    const circle = getOrCreate(CIRCLES, orbit, () =>
      arcOf(orbit.at, orbit.radius, 0, 360, 14 / Math.sqrt(orbit.radius)),
    );
    drawLine(frame, ground, circle, { colour: '#cfe3ff', width: 1.2, alpha: 0.34, dash: 9 });
  }
  for (const { at, radius } of suns.filter(({ at, radius }) => isInView(frame, at, radius * 9))) {
    const spot = spotOf(frame, at);
    const pixels = radius * spot.scale;
    ground.glow(spot, pixels * 9, '#ff9a4a', 0.3);
    ground.glow(spot, pixels * 3, '#ffd9a0', 0.9);
    ground.glow(spot, pixels * 8, '#ffd9a0', 0.6, 0.04);
    ground.smoke(spot, pixels * 1.1, '#fffaf0', 1);
  }
}

export function drawZones(frame: Frame, { zones, routes = [], sky }: Zones): void {
  if (sky && !frame.look.bare) drawSky(frame, sky);
  for (const zone of zones) {
    // A plain backdrop shows no planet, so there every zone needs its border.
    if (zone.isOpen && !isPlain(frame.look)) continue;
    const [colour, corners] = [zone.tone === undefined ? GRID : colourOf(zone.tone), zoneCorners(zone)];
    drawShape(frame, corners, '#07101f', zone.outline ? 0.2 : 0.8);
    drawShape(frame, corners, colour, 0, { width: 7, alpha: 0.07 });
    drawShape(frame, corners, colour, 0.045, { width: 1.2, alpha: 0.5 });
  }
  for (const names of routes) {
    const [from, to] = names.map((name) => zones.find((zone) => zone.name === name));
    if (!from || !to) continue;
    drawLine(frame, frame.surface.ground, [doorOf(from, to.at), doorOf(to, from.at)], {
      colour: GRID,
      width: 3,
      alpha: 0.6,
      dash: 7,
    });
  }
}

/** On one line, which leaves the most room for the zones. A note that would overhang goes inside, if no piece is there. */
export function writeZoneNames(frame: Frame, { zones }: Zones): void {
  const { textScale } = frame.look;
  for (const { name, note, at, width, height, outline, tone = 'plain' } of zones) {
    const top = { x: at.x, y: at.y - height / 2 };
    if (!isInView(frame, top, 0)) continue;
    const { x, y, scale } = spotOf(frame, top);
    const title = textDecal(name, 13, colourOf(tone));
    const remark = note && textDecal(note, 11, QUIET);
    const beside =
      remark && (title.width + NOTE_GAP + remark.width) * textScale <= width * scale * (outline ? 0.6 : 1.08)
        ? remark
        : undefined;
    const put = (decal: Decal, across: number) =>
      write(
        frame,
        decal,
        { x: x + across * textScale, y: y - (outline ? 6 : 9) * textScale },
        { ...EXACTLY, mayCoverPieces: true },
      );
    put(title, beside ? -(beside.width + NOTE_GAP) / 2 : 0);
    if (beside) put(beside, (title.width + NOTE_GAP) / 2);
    else if (remark) write(frame, remark, { x, y: y + 9 * textScale }, EXACTLY);
  }
}

interface Coordinate {
  decal: Decal;
  spot: Point;
}

const COORDINATES = new WeakMap<Frame['layout'], Pick<Frame, 'camera' | 'look'> & { coordinates: Coordinate[] }>();

interface Axis {
  /** The place of the mark with a given count, and its words. */
  first: number;
  pitch: number;
  count: number;
  name(index: number): string;
}

function axesOf(board: Exclude<Board, Zones>): Record<'x' | 'y', Axis> {
  if (board.kind === 'table') {
    const inches = (length: number) => ({
      first: 0,
      pitch: 6,
      count: length / 6 + 0.01,
      name: (index: number) => `${index * 6}″`,
    });
    return { x: inches(board.width), y: inches(board.height) };
  }
  if (board.kind === 'squares') {
    return {
      x: { first: 0.5, pitch: 1, count: board.columns, name: columnLetters },
      y: { first: 0.5, pitch: 1, count: board.rows, name: (index) => String(index + 1) },
    };
  }
  const twoDigits = (index: number) => String(index + 1).padStart(2, '0');
  return {
    x: { first: HEX_RADIUS * 1.5, pitch: HEX_RADIUS * 1.5, count: board.columns, name: twoDigits },
    y: { first: 0.75, pitch: 1, count: board.rows, name: twoDigits },
  };
}

/** Along two edges of the board. In the flat view they stay in sight when those edges are not. */
function coordinatesOf(frame: Frame, board: Exclude<Board, Zones>): Coordinate[] {
  const { camera } = frame;
  const { scale, tilt } = camera.state;
  if (board.kind === 'hexes' && scale >= HEX_NUMBERS_FROM * frame.look.textScale) return [];
  const { x, y, width, height } = camera.viewport;
  const view = cornersOf({ least: { x, y }, most: { x: x + width, y: y + height } });
  const [seen, edges, margin] = [
    boundsAround(view.map((pixel) => camera.unproject(pixel))),
    frame.layout.bounds,
    (EDGE_MARGIN * frame.look.textScale) / scale,
  ];
  const axes = axesOf(board);
  const coordinates: Coordinate[] = [];
  for (const [along, across] of [
    ['x', 'y'],
    ['y', 'x'],
  ] as const) {
    const { first, pitch, count, name } = axes[along];
    const pinned = clamp(seen.least[across] + margin, edges.least[across] - margin, edges.most[across]);
    const tiltedEdge = across === 'y' ? edges.most.y + margin * 1.6 : edges.least.x - margin * 1.2;
    const step = STEPS.find((one) => one * pitch * scale >= COORDINATE_SPACING * frame.look.textScale) ?? count;
    const last = Math.min(count - 0.001, (seen.most[along] - first) / pitch);
    for (
      let index = Math.max(0, Math.ceil((seen.least[along] - first) / pitch / step) * step);
      index <= last;
      index += step
    ) {
      const [mark, edge] = [first + index * pitch, tilt === 0 ? pinned : tiltedEdge];
      const place = along === 'x' ? { x: mark, y: edge } : { x: edge, y: mark };
      if (isInView(frame, place, 0))
        coordinates.push({ decal: textDecal(name(index), 11, QUIET), spot: spotOf(frame, place) });
    }
  }
  return coordinates;
}

export function writeCoordinates(frame: Frame, board: Exclude<Board, Zones>): void {
  const { camera, layout, look } = frame;
  let known = COORDINATES.get(layout);
  if (known?.camera !== camera || known.look !== look) {
    known = { camera, look, coordinates: coordinatesOf(frame, board) };
    COORDINATES.set(layout, known);
  }
  for (const { decal, spot } of known.coordinates) write(frame, decal, spot, EXACTLY);
}

export function drawHoveredCell(frame: Frame, at: Point): void {
  const { board, terrain } = frame.layout;
  if (board.kind === 'table' || !placeName(board, at)) return;
  drawShape(frame, inset(cellCorners(board, at), elevationAt(terrain, at), 0), '#dce8f7', 0.05, {
    width: 1.5,
    alpha: 0.45,
  });
}
