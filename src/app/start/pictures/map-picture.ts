import type { Point } from '#geometry/point';
import { boundsOf, cornersOf, zoneCorners } from '#scene/cells';
import { placeModel } from '#scene/model';
import { outlinesOf } from '#scene/outline';
import { colourOf } from '#scene/palette';
import type { Piece, Scene, TerrainKind } from '#scene/scene';
import { clamp } from '#support/lists';
import { glow, pathThrough, stars, svg, tag } from './svg';

const FRAME = { width: 160, height: 120 };
const MARGIN = 8;
/** A piece's length in the picture. The fewer there are, the larger. */
const LENGTH = { least: 11, most: 30, shared: 46 };

const TERRAIN: Partial<Record<TerrainKind, string>> = {
  building: '#9aa0a8',
  trees: '#3f7d3a',
  hill: '#77753f',
  rough: '#54492f',
  objective: colourOf('warning'),
  dust: '#7a5bb588',
  planet: '#4f9bd9',
};
const ROCK = '#7d7468';

/** A scene from above, with its whole board and its pieces larger than life. */
export function mapPicture({ board, terrain = [], pieces }: Scene): string {
  const bounds = boundsOf(board);
  const { least, most } = bounds;
  const scale = Math.min((FRAME.width - MARGIN) / (most.x - least.x), (FRAME.height - MARGIN) / (most.y - least.y));
  const framed = ({ x, y }: Point) => ({
    x: FRAME.width / 2 + (x - (least.x + most.x) / 2) * scale,
    y: FRAME.height / 2 + (y - (least.y + most.y) / 2) * scale,
  });
  const isGround = board.kind === 'squares';
  const areas = board.kind === 'zones' ? board.zones.map(zoneCorners) : [cornersOf(bounds)];
  const major = pieces.filter(({ minor }) => !minor);
  const length = clamp(LENGTH.shared / Math.sqrt(major.length), LENGTH.least, LENGTH.most);

  function silhouette({ model, at, heading, side }: Piece): string {
    const shapes = outlinesOf(placeModel(model, { ...framed(at), heading, scale: length }));
    const paths = shapes.map(({ outline }) => tag('path', { d: pathThrough(outline) }));
    return glow(framed(at), length, colourOf(side), 0.45) + tag('g', { fill: colourOf(side) }, ...paths);
  }

  return svg(
    FRAME,
    tag('rect', { ...FRAME, fill: isGround ? '#161c10' : '#050b19' }),
    isGround ? '' : stars(FRAME, 24, pieces.length),
    tag('path', {
      d: areas.map((corners) => `${pathThrough(corners.map(framed))}Z`).join(''),
      fill: isGround ? '#36422a' : '#2458c945',
      stroke: '#bcd8ff44',
    }),
    ...terrain.map(({ kind, at, size = 1 }) => {
      const [{ x, y }, width] = [framed(at), size * scale];
      const rx = kind === 'building' ? 1 : isGround && kind !== 'objective' ? width / 4 : width;
      return tag('rect', { x: x - width / 2, y: y - width / 2, width, height: width, rx, fill: TERRAIN[kind] ?? ROCK });
    }),
    ...major.map(silhouette),
  );
}
