import { clamp } from '../engine/lists';
import { DEGREE, type Point } from '../geometry/point';

export interface CameraState {
  /** The point of the board in the middle of the view. */
  target: Point;
  /** Pixels to a board unit, at the target. */
  scale: number;
  /** Degrees from straight down. */
  tilt: number;
  /** Degrees that the board is turned. */
  orbit: number;
}

/** The part of the canvas that no panel covers, in pixels. */
export interface Viewport {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Projected extends Point {
  /** Pixels to a board unit there. */
  scale: number;
}

export const SCALE_LIMITS = { least: 8, most: 220 };
/** The eye's distance from the target, in pixels. */
const FOCAL_LENGTH = 1400;

/** One perspective camera. The flat view is the same camera with no tilt. */
export class Camera {
  constructor(
    readonly state: CameraState,
    readonly viewport: Viewport,
  ) {}

  private get centre(): Point {
    const { x, y, width, height } = this.viewport;
    return { x: x + width / 2, y: y + height / 2 };
  }

  project(point: Point, height = 0): Projected {
    const { target, scale, tilt, orbit } = this.state;
    const { x, y } = rotate({ x: (point.x - target.x) * scale, y: (point.y - target.y) * scale }, orbit);
    const [sin, cos, z] = [Math.sin(tilt * DEGREE), Math.cos(tilt * DEGREE), height * scale];
    const nearness = FOCAL_LENGTH / Math.max(1, FOCAL_LENGTH - y * sin - z * cos);
    const { centre } = this;
    return { x: centre.x + x * nearness, y: centre.y + (y * cos - z * sin) * nearness, scale: scale * nearness };
  }

  /** The point of the board under a pixel. */
  unproject(pixel: Point): Point {
    const { target, scale, tilt, orbit } = this.state;
    const [across, down] = [pixel.x - this.centre.x, pixel.y - this.centre.y];
    const [sin, cos] = [Math.sin(tilt * DEGREE), Math.cos(tilt * DEGREE)];
    const y = (down * FOCAL_LENGTH) / Math.max(1, FOCAL_LENGTH * cos + down * sin);
    const offset = rotate({ x: (across * (FOCAL_LENGTH - y * sin)) / FOCAL_LENGTH, y }, -orbit);
    return { x: target.x + offset.x / scale, y: target.y + offset.y / scale };
  }

  with(changes: Partial<CameraState>): Camera {
    return new Camera({ ...this.state, ...changes }, this.viewport);
  }

  /** Moves so that a point of the board lies under a pixel. */
  holding(point: Point, pixel: Point): Camera {
    const [{ target }, under] = [this.state, this.unproject(pixel)];
    return this.with({ target: { x: target.x + point.x - under.x, y: target.y + point.y - under.y } });
  }

  panned(by: Point): Camera {
    return this.holding(this.state.target, { x: this.centre.x + by.x, y: this.centre.y + by.y });
  }

  zoomed(factor: number, about = this.centre): Camera {
    const scale = clamp(this.state.scale * factor, SCALE_LIMITS.least, SCALE_LIMITS.most);
    return this.with({ scale }).holding(this.unproject(about), about);
  }
}

function rotate({ x, y }: Point, degrees: number): Point {
  const [sin, cos] = [Math.sin(degrees * DEGREE), Math.cos(degrees * DEGREE)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}
