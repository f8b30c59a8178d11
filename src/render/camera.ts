import { DEGREE, type Point } from '#geometry/point';
import type { CameraState } from '#scene/shot';
import { clamp } from '#support/lists';

export type { CameraState };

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
  /** As the depth buffer has it: lower is nearer. */
  depth: number;
}

export const SCALE_LIMITS = { least: 3, most: 320 };
export const STEEPEST_TILT = 72;
/** The eye's distance from the target, in pixels. */
export const FOCAL_LENGTH = 1400;
export const DEPTH_RANGE = 0.15;
/** Nothing nearer the eye than this is in the picture. */
const NEAREST = 200;
export const GREATEST_NEARNESS = FOCAL_LENGTH / NEAREST;
const FULL_RELIEF_TILT = 30;

/** One perspective camera. The flat view is the same camera with no tilt. `project.glsl` mirrors it. */
export class Camera {
  readonly centre: Point;
  readonly sinTilt: number;
  readonly cosTilt: number;
  readonly sinOrbit: number;
  readonly cosOrbit: number;
  /** How much height brings a thing nearer. It is 0 in the flat view, where a piece must sit on its cell. */
  readonly relief: number;

  constructor(
    readonly state: CameraState,
    readonly viewport: Viewport,
  ) {
    this.centre = { x: viewport.x + viewport.width / 2, y: viewport.y + viewport.height / 2 };
    [this.sinTilt, this.cosTilt] = [Math.sin(state.tilt * DEGREE), Math.cos(state.tilt * DEGREE)];
    [this.sinOrbit, this.cosOrbit] = [Math.sin(state.orbit * DEGREE), Math.cos(state.orbit * DEGREE)];
    this.relief = Math.min(1, state.tilt / FULL_RELIEF_TILT);
  }

  project(point: Point, height = 0): Projected {
    return this.projectAt(point.x, point.y, height);
  }

  projectAt(boardX: number, boardY: number, height: number): Projected {
    return this.projectInto({ x: 0, y: 0, scale: 0, depth: 0 }, boardX, boardY, height);
  }

  /** For loops that must make no objects. */
  projectInto(spot: Projected, boardX: number, boardY: number, height: number): Projected {
    const { target, scale } = this.state;
    const east = (boardX - target.x) * scale;
    const south = (boardY - target.y) * scale;
    const y = east * this.sinOrbit + south * this.cosOrbit;
    const z = height * scale;
    const nearness = FOCAL_LENGTH / Math.max(1, FOCAL_LENGTH - y * this.sinTilt - z * this.cosTilt * this.relief);
    spot.x = this.centre.x + (east * this.cosOrbit - south * this.sinOrbit) * nearness;
    spot.y = this.centre.y + (y * this.cosTilt - z * this.sinTilt) * nearness;
    spot.scale = scale * nearness;
    spot.depth = (-DEPTH_RANGE * (y * this.sinTilt + z * this.cosTilt) * nearness) / FOCAL_LENGTH;
    return spot;
  }

  /** Negative for a point that is behind the eye, or too near it to draw. */
  clearance(point: Point, height = 0): number {
    const { target, scale } = this.state;
    const y = (point.x - target.x) * this.sinOrbit + (point.y - target.y) * this.cosOrbit;
    return FOCAL_LENGTH - NEAREST - (y * this.sinTilt + height * this.cosTilt * this.relief) * scale;
  }

  /** The point under a pixel, on the board or on a level above it. */
  unproject(pixel: Point, height = 0): Point {
    const { target, scale } = this.state;
    const { sinTilt, cosTilt, sinOrbit, cosOrbit } = this;
    const [across, down, z] = [pixel.x - this.centre.x, pixel.y - this.centre.y, height * scale];
    const eye = FOCAL_LENGTH - z * cosTilt * this.relief;
    const y = (down * eye + z * sinTilt * FOCAL_LENGTH) / Math.max(60, FOCAL_LENGTH * cosTilt + down * sinTilt);
    const x = (across * (eye - y * sinTilt)) / FOCAL_LENGTH;
    return { x: target.x + (x * cosOrbit + y * sinOrbit) / scale, y: target.y + (y * cosOrbit - x * sinOrbit) / scale };
  }

  with(changes: Partial<CameraState>): Camera {
    return new Camera({ ...this.state, ...changes }, this.viewport);
  }

  /** Moves so that a point of the board lies under a pixel. */
  holding(point: Point, pixel: Point): Camera {
    const [{ target }, under] = [this.state, this.unproject(pixel)];
    return this.with({ target: { x: target.x + point.x - under.x, y: target.y + point.y - under.y } });
  }

  panned(by: Point, from = this.centre): Camera {
    return this.holding(this.unproject(from), { x: from.x + by.x, y: from.y + by.y });
  }

  zoomed(factor: number, about = this.centre): Camera {
    const scale = clamp(this.state.scale * factor, SCALE_LIMITS.least, SCALE_LIMITS.most);
    return this.with({ scale }).holding(this.unproject(about), about);
  }

  toJSON(): { state: CameraState; viewport: Viewport } {
    return { state: this.state, viewport: this.viewport };
  }
}
