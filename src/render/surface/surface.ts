import type { Point } from '#geometry/point';
import type { Model, Vertex } from '#scene/model';
import type { Board } from '#scene/scene';
import type { Camera, Projected } from '../camera';
import type { Look } from '../look';

export interface Size {
  width: number;
  height: number;
}

export interface Stroke {
  colour: string;
  width: number;
  alpha: number;
  /** The length of a dash and its gap, in pixels. */
  dash?: number;
}

/** Lettering or a small picture, painted once at the screen's own density. */
export interface Decal extends Size {
  paint(context: CanvasRenderingContext2D): void;
}

/** One layer of flat drawing, in pixels. */
export interface Ink {
  line(from: Projected, to: Projected, stroke: Stroke): void;
  /** The caller may reuse the points afterward. */
  polyline(points: readonly Projected[], stroke: Stroke): void;
  fill(corners: readonly Projected[], colour: string, alpha: number): void;
  /** A soft ball of light, which brightens what is behind it. It is squashed, then turned. */
  glow(at: Projected, radius: number, colour: string, alpha: number, squash?: number, degrees?: number): void;
  /** A soft ball that covers what is behind it. */
  smoke(at: Projected, radius: number, colour: string, alpha: number, squash?: number): void;
  /** A ragged ball of smoke or flame. Each whole number gives it another shape. */
  billow(at: Projected, radius: number, colour: string, alpha: number, shape: number): void;
  /** A soft shaft of light. */
  ray(from: Projected, to: Projected, colour: string, alpha: number, fromWidth: number, toWidth?: number): void;
  decal(decal: Decal, centre: Point, alpha?: number, scale?: number, degrees?: number): void;
}

export interface Placement extends Vertex {
  size: number;
  heading: number;
  livery: string;
  /** Degrees of roll; starboard down is positive. */
  bank?: number;
  /** Lengthens it. */
  stretch?: number;
  /** Above 0 it is a ship: plated, floodlit, and striped in the pattern of that number. */
  marking?: number;
  /** Below 1 it is drawn as a hologram. This and the rest run from 0 to 1. */
  alpha?: number;
  dull?: number;
  flash?: number;
  shatter?: number;
  damage?: number;
}

/** What a frame is drawn on. Layers stack in the order given here, whatever the order of the calls. */
export interface Layers {
  /** Solids hide it. */
  readonly ground: Ink;
  solid(model: Model, placement: Placement): void;
  readonly air: Ink;
  readonly words: Ink;
}

/** A frame in two parts. Either may be called twice, if a store of models or decals filled up and had to start afresh. */
export interface Painting {
  /** If it is the same function as in the last frame, it is not called: what it drew is kept. */
  standing(): void;
  passing(): void;
}

export interface Surface extends Layers {
  readonly canvas: HTMLCanvasElement;
  readonly canTilt: boolean;
  resize(size: Size, density: number, textScale: number): void;
  draw(board: Board, camera: Camera, look: Look, painting: Painting): void;
  destroy(): void;
}
