import { hexCorners } from '#geometry/hex';
import { ahead, DEGREE, type Point } from '#geometry/point';
import { placeModel } from '#scene/model';
import { colourOf } from '#scene/palette';
import type { Board, Piece, Scene } from '#scene/scene';
import { groupBy, sequence } from '#support/lists';
import { type Lens, solid } from './solid';
import { glow, pathThrough, stars, svg, tag } from './svg';

const FRAME = { width: 800, height: 500 };
const EYE = { distance: 9, pitch: 36 * DEGREE, focus: 830 };
const SKIES = ['#2458c9', '#7d8a3c', '#7a35b8', '#11898f', '#b8402f'];

/** Where each side's three largest pieces stand, with the first side near the eye. */
const STATIONS = [
  [
    { x: -1.1, y: 0.9, scale: 3.3, heading: 58 },
    { x: -2.7, y: -2.2, scale: 1.9, heading: 72 },
    { x: 2.1, y: 1.5, scale: 1.4, heading: 24 },
  ],
  [
    { x: 2.3, y: -2.2, scale: 3, heading: 236 },
    { x: -0.1, y: -4.6, scale: 2, heading: 222 },
    { x: 5.2, y: -4.8, scale: 1.9, heading: 232 },
  ],
];

const lens: Lens = ({ x, y, z }) => {
  const [sin, cos] = [Math.sin(EYE.pitch), Math.cos(EYE.pitch)];
  const depth = EYE.distance - y * cos - z * sin;
  const scale = EYE.focus / depth;
  return { x: FRAME.width / 2 + x * scale, y: FRAME.height * 0.53 + (y * sin - z * cos) * scale, depth };
};

const seen = (point: Point, z = 0) => lens({ ...point, z });

function gridOf({ kind }: Board): Point[][] {
  const ruled = (at: number) => [
    [
      { x: at, y: -12 },
      { x: at, y: 5 },
    ],
    [
      { x: -12, y: at - 6 },
      { x: 12, y: at - 6 },
    ],
  ];
  if (kind === 'zones')
    return [3, 4.5, 6, 7.5].map((radius) => sequence(61).map((step) => ahead({ x: 0, y: -3 }, step * 6, radius)));
  if (kind !== 'hexes') return sequence(13, -6).flatMap((line) => ruled(line * 1.8));
  const cells = sequence(17, -8).flatMap((col) => sequence(13, -8).map((row) => hexCorners({ col, row })));
  return cells.map((corners) => corners.slice(0, 4).map(({ x, y }) => ({ x: x * 1.2, y: y * 1.2 })));
}

function beam(from: Point, to: Point, side: number): string {
  const line = (stroke: string, width: number, opacity: number) =>
    tag('path', { d: pathThrough([from, to]), stroke, 'stroke-width': width, opacity, 'stroke-linecap': 'round' });
  const colour = colourOf(side);
  const flash = glow(to, 95, '#ffb347', 0.9) + glow(to, 30, '#ffffff', 1) + glow(from, 26, colour, 1);
  return line(colour, 14, 0.16) + line(colour, 6, 0.6) + line('#fff', 2, 1) + flash;
}

/** A side's designs, each once: the first scenario's before the others', and of each the largest first. */
function castOf(scenes: readonly Scene[], side: number): Piece[] {
  const bulkOf = ({ size, figures = 1 }: Piece) => size / figures;
  const own = scenes.flatMap(({ pieces }) =>
    pieces.filter((piece) => piece.side === side && !piece.minor).toSorted((one, other) => bulkOf(other) - bulkOf(one)),
  );
  return groupBy(own, ({ model }) => JSON.stringify(model)).flatMap((alike) => alike.slice(0, 1));
}

/** A game's cover: the pieces of its scenarios' scenes, posed in an exchange of fire. `place` picks its sky. */
export function gamePicture(scenes: readonly Scene[], place: number): string {
  const board = scenes[0]?.board;
  const isGround = board?.kind === 'squares';
  const posed = STATIONS.flatMap((stations, side) => {
    const cast = castOf(scenes, side);
    return stations.flatMap((station, rank) => {
      const piece = cast[rank];
      const scale = (station.scale * (isGround ? 0.8 : 1)) / Math.sqrt(piece?.figures ?? 1);
      return piece ? [{ ...station, scale, side, model: piece.model }] : [];
    });
  });
  const [near, far] = STATIONS.map((_, side) => posed.filter((piece) => piece.side === side));
  const fire = (from: (typeof posed)[number] | undefined, to: Point | undefined) =>
    from && to ? beam(seen(ahead(from, from.heading, from.scale * 0.42), 0.3), seen(to, 0.2), from.side) : '';
  const sky = SKIES[place % SKIES.length] ?? '';
  const floor = isGround ? 0 : -0.7;
  const lines = board ? gridOf(board).map((line) => pathThrough(line.map((at) => seen(at, floor)))) : [];
  return svg(
    FRAME,
    tag('rect', { ...FRAME, fill: isGround ? '#27301d' : '#040812' }),
    glow({ x: 560, y: 110 }, 620, sky, 0.85),
    glow({ x: 120, y: 440 }, 420, sky, 0.4),
    isGround ? '' : stars(FRAME, 150, place + 1),
    tag('path', { d: lines.join(''), fill: 'none', stroke: '#bcd8ff', opacity: 0.17 }),
    ...posed.map((piece) =>
      glow(seen(piece), piece.scale * 70, isGround ? '#000000' : colourOf(piece.side), isGround ? 0.9 : 0.4),
    ),
    ...posed
      .toSorted((one, other) => one.y - other.y)
      .map((piece) => solid(placeModel(piece.model, piece), piece.side, lens)),
    fire(near?.[0], far?.[0]),
    fire(far?.[1], near?.[1]),
  );
}
