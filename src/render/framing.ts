import { between, type Point } from '#geometry/point';
import { boundsAround, cornersOf, isShownWhole } from '#scene/cells';
import { RING } from '#scene/stacks';
import { clamp } from '#support/lists';
import { type Camera, SCALE_LIMITS, type Viewport } from './camera';
import type { Layout } from './layout';
import { magnification, PROPORTIONS } from './proportions';

/** What the camera should keep in view. */
export interface Subject {
  points: Point[];
  /** Board units left round them. */
  margin: number;
  /** Ships that are drawn larger than life may need more, so their layout is given too. */
  layout?: Layout;
  /** Pixels left besides, for lettering, which does not shrink with the map. */
  inset?: number;
  closestScale: number;
  /** The board's own, for the tilted view. */
  tilt: number;
  /** A close-up, from which the camera will return. */
  isClose?: boolean;
}

/** Units left round the pieces: room to plot a move in, or less for those who only watch. */
const MARGINS = { playing: 2.4, watching: 1.1 };
export type Purpose = keyof typeof MARGINS;
/** Keeps the numbers round a shield ring clear of the panels. */
const LETTERING = { playing: 32, watching: 40 };
const ZONE_NAMES = 14;
const CLOSEST_SCALE = 170;
/** The camera stays put while the subject fits and it is at least this near to the best scale. */
const TOLERANCE = 0.72;
const REFINEMENTS = 8;

/** A small board is shown whole. On a large one it is the pieces. */
export function subjectOf(layout: Layout, purpose: Purpose = 'playing'): Subject {
  const { board, bounds, stands } = layout;
  const pieces = [...stands.values()].map(({ piece }) => piece).filter(({ minor }) => !minor);
  const { unit, tilt } = PROPORTIONS[board.kind];
  if (isShownWhole(board) || pieces.length === 0)
    return {
      points: cornersOf(bounds),
      margin: board.kind === 'zones' ? 0.55 : 0.45,
      inset: board.kind === 'zones' ? ZONE_NAMES : 0,
      closestScale: SCALE_LIMITS.most,
      tilt,
    };
  return {
    points: pieces.map(({ at }) => at),
    margin: MARGINS[purpose] * unit,
    layout,
    inset: LETTERING[purpose],
    closestScale: CLOSEST_SCALE / unit,
    tilt,
  };
}

const padPoints = (points: readonly Point[], margin: number) =>
  points.flatMap((at) => cornersOf(boundsAround([at], margin)));

/** In board units, how far the ring of a large ship reaches under that camera. */
function reachOf({ layout }: Subject, camera: Camera): number {
  return layout ? magnification(layout, camera).most * PROPORTIONS[layout.board.kind].unit * RING : 0;
}

function roomIn({ x, y, width, height }: Viewport, { inset = 0 }: Subject): Viewport {
  const edge = Math.min(inset, width / 4, height / 4);
  return { x: x + edge, y: y + edge, width: width - 2 * edge, height: height - 2 * edge };
}

/** Perspective has no closed answer, so it starts from far out and closes in. */
export function cameraFor(camera: Camera, subject: Subject): Camera {
  const { points, margin, closestScale } = subject;
  const { width, height } = roomIn(camera.viewport, subject);
  const { least, most } = boundsAround(points);
  let framed = camera.with({ target: between(least, most, 0.5), scale: SCALE_LIMITS.least });
  for (let round = 0; round < REFINEMENTS; round++) {
    const corners = padPoints(points, Math.max(margin, reachOf(subject, framed)));
    const seen = boundsAround(corners.map((corner) => framed.project(corner)));
    const fit = Math.min(width / (seen.most.x - seen.least.x), height / (seen.most.y - seen.least.y));
    const scale = clamp(
      framed.state.scale * fit ** (camera.state.tilt > 0 ? 0.7 : 1),
      SCALE_LIMITS.least,
      closestScale,
    );
    // A close-up is centred on the ships themselves, which perspective would lift above the middle of their margin.
    const middle = subject.isClose ? boundsAround(points.map((at) => framed.project(at, margin / 3))) : seen;
    framed = framed.with({ scale, target: framed.unproject(between(middle.least, middle.most, 0.5)) });
  }
  return framed;
}

export function isFramedWell(camera: Camera, subject: Subject): boolean {
  const { x, y, width, height } = roomIn(camera.viewport, subject);
  const inView = padPoints(subject.points, Math.max(subject.margin / 2, reachOf(subject, camera) * 0.8))
    .map((point) => camera.project(point))
    .every((at) => at.x > x && at.x < x + width && at.y > y && at.y < y + height);
  return inView && camera.state.scale >= cameraFor(camera, subject).state.scale * TOLERANCE;
}
