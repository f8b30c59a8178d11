import earcut from 'earcut';
import { BufferUsage, Geometry, Mesh, type Shader } from 'pixi.js';
import { DEGREE, type Point } from '#geometry/point';
import type { Projected } from '#render/camera';
import type { Atlas } from '../atlas';
import { rgbOf } from '../colours';
import type { Decal, Ink, Stroke } from '../surface';
import { GrowingBuffer } from './growing-buffer';
import { stateOf } from './programs';

const NUMBERS_PER_VERTEX = 7;
/** The shapes that ink.frag knows, besides lines. */
const [DECAL, SMOKE, LIGHT, SHAFT] = [0, -1, -2, -3];
const BILLOWS = 40;
/** Pixels added to each side of a line, for its edge to fade in. */
const FEATHER = 0.75;

/** Gathers a whole layer into one mesh. Its loops run thousands of times a frame, so they make no objects. */
export class GlInk implements Ink {
  readonly mesh: Mesh<Geometry, Shader>;
  private readonly vertices = new GrowingBuffer(BufferUsage.VERTEX);
  private readonly indices = new GrowingBuffer(BufferUsage.INDEX);
  private lastColour = '';
  private rgb = 0;
  /** With its alpha, as a vertex holds it. */
  private colour = 0;

  constructor(
    shader: Shader,
    private readonly atlas: Atlas,
    depthTest: boolean,
  ) {
    const shared = { buffer: this.vertices.buffer, stride: NUMBERS_PER_VERTEX * 4 };
    const geometry = new Geometry({
      attributes: {
        aSpot: { ...shared, format: 'float32x3', offset: 0 },
        aShape: { ...shared, format: 'float32x3', offset: 12 },
        aColour: { ...shared, format: 'unorm8x4', offset: 24 },
      },
      indexBuffer: this.indices.buffer,
    });
    this.mesh = new Mesh({ geometry, shader, state: stateOf({ blend: true, depthTest, depthMask: false }) });
  }

  clear(): void {
    this.vertices.clear();
    this.indices.clear();
  }

  keep(): void {
    this.vertices.keep();
    this.indices.keep();
  }

  rewind(): void {
    this.vertices.rewind();
    this.indices.rewind();
  }

  upload(): void {
    this.vertices.upload();
    this.indices.upload();
    this.mesh.geometry.indexCount = this.indices.length;
    this.mesh.visible = this.indices.length > 0;
  }

  line(from: Projected, to: Projected, { colour, width, alpha, dash }: Stroke): void {
    const length = lengthOf(to.x - from.x, to.y - from.y);
    const reach = width / 2 + FEATHER;
    const x = ((from.y - to.y) / length) * reach;
    const y = ((to.x - from.x) / length) * reach;
    this.dip(colour, alpha);
    this.rung(from, x, y, 0, reach, width / 2);
    this.rung(to, x, y, dash ? length / dash : 0, reach, width / 2);
    this.join();
  }

  polyline(points: readonly Projected[], { colour, width, alpha, dash }: Stroke): void {
    const reach = width / 2 + FEATHER;
    let travelled = 0;
    this.dip(colour, alpha);
    for (let index = 0; index < points.length; index++) {
      const point = points[index] as Projected;
      const before = index > 0 ? (points[index - 1] as Projected) : point;
      const after = index + 1 < points.length ? (points[index + 1] as Projected) : point;
      const behind = lengthOf(point.x - before.x, point.y - before.y);
      const onward = lengthOf(after.x - point.x, after.y - point.y);
      const x = (point.x - before.x) / behind + (after.x - point.x) / onward;
      const y = (point.y - before.y) / behind + (after.y - point.y) / onward;
      const mitre = before === point || after === point ? reach : (2 * reach) / Math.max(1, x * x + y * y);
      travelled += behind;
      this.rung(point, -y * mitre, x * mitre, dash ? travelled / dash : 0, reach, width / 2);
      if (index > 0) this.join();
    }
  }

  fill(corners: readonly Projected[], colour: string, alpha: number): void {
    const first = this.vertices.length / NUMBERS_PER_VERTEX;
    const flat: number[] = [];
    this.dip(colour, alpha);
    for (const { x, y, depth } of corners) {
      this.vertex(x, y, depth, 0, 0, 1);
      flat.push(x, y);
    }
    const order = earcut(flat);
    let at = this.indices.claim(order.length);
    for (const index of order) this.indices.integers[at++] = first + index;
  }

  glow(at: Projected, radius: number, colour: string, alpha: number, squash = 1, degrees = 0): void {
    this.dip(colour, alpha);
    this.ball(at, radius, radius * squash, degrees, LIGHT);
  }

  smoke(at: Projected, radius: number, colour: string, alpha: number, squash = 1): void {
    this.dip(colour, alpha);
    this.ball(at, radius, radius * squash, 0, SMOKE);
  }

  billow(at: Projected, radius: number, colour: string, alpha: number, shape: number): void {
    this.dip(colour, alpha);
    this.ball(at, radius, radius, 0, SMOKE - (1 + (shape % BILLOWS)) / 100);
  }

  ray(from: Projected, to: Projected, colour: string, alpha: number, fromWidth: number, toWidth = fromWidth): void {
    const length = lengthOf(to.x - from.x, to.y - from.y) * 2;
    const x = (from.y - to.y) / length;
    const y = (to.x - from.x) / length;
    this.dip(colour, alpha);
    // An end that has any width is rounded.
    const [first, last] = [fromWidth > 0 ? 0 : 1, toWidth > 0 ? 3 : 2];
    for (let rib = first; rib <= last; rib++) {
      const end = rib < 2 ? from : to;
      const width = rib < 2 ? fromWidth : toWidth;
      const beyond = rib === 0 ? -1 : rib === 3 ? 1 : 0;
      const middleX = end.x + y * width * beyond;
      const middleY = end.y - x * width * beyond;
      this.vertex(middleX - x * width, middleY - y * width, end.depth, beyond, -width, SHAFT - width);
      this.vertex(middleX + x * width, middleY + y * width, end.depth, beyond, width, SHAFT - width);
      if (rib > first) this.join();
    }
  }

  decal(decal: Decal, centre: Point, alpha = 1, scale = 1, degrees = 0): void {
    const region = this.atlas.regionOf(decal);
    if (!region) return;
    const { density, side } = this.atlas;
    // On whole pixels, or the lettering would blur.
    const x = (Math.round(centre.x * density - region.width / 2) + region.width / 2) / density;
    const y = (Math.round(centre.y * density - region.height / 2) + region.height / 2) / density;
    const sin = degrees === 0 ? 0 : (Math.sin(degrees * DEGREE) * scale) / density;
    const cos = (degrees === 0 ? scale : Math.cos(degrees * DEGREE) * scale) / density;
    this.dip('#ffffff', alpha);
    for (let corner = 0; corner < 4; corner++) {
      const across = ((corner & 1) - 0.5) * region.width;
      const down = ((corner >> 1) - 0.5) * region.height;
      const u = (region.x + region.width / 2 + across) / side;
      const v = (region.y + region.height / 2 + down) / side;
      this.vertex(x + across * cos - down * sin, y + across * sin + down * cos, 0, u, v, DECAL);
    }
    this.join();
  }

  private dip(colour: string, alpha: number): void {
    if (colour !== this.lastColour) this.rgb = rgbOf(colour);
    this.lastColour = colour;
    this.colour = this.rgb | ((Math.max(0, Math.min(1, alpha)) * 255) << 24);
  }

  private ball({ x, y, depth }: Projected, across: number, down: number, degrees: number, shape: number): void {
    const sin = degrees === 0 ? 0 : Math.sin(degrees * DEGREE);
    const cos = degrees === 0 ? 1 : Math.cos(degrees * DEGREE);
    for (let corner = 0; corner < 4; corner++) {
      const u = (corner & 1) * 2 - 1;
      const v = (corner & 2) - 1;
      this.vertex(x + u * across * cos - v * down * sin, y + u * across * sin + v * down * cos, depth, u, v, shape);
    }
    this.join();
  }

  private rung(at: Projected, x: number, y: number, dashes: number, reach: number, halfWidth: number): void {
    this.vertex(at.x - x, at.y - y, at.depth, dashes, -reach, halfWidth);
    this.vertex(at.x + x, at.y + y, at.depth, dashes, reach, halfWidth);
  }

  private vertex(x: number, y: number, depth: number, u: number, v: number, shape: number): void {
    const at = this.vertices.claim(NUMBERS_PER_VERTEX);
    const { floats, integers } = this.vertices;
    floats[at] = x;
    floats[at + 1] = y;
    floats[at + 2] = depth;
    floats[at + 3] = u;
    floats[at + 4] = v;
    floats[at + 5] = shape;
    integers[at + 6] = this.colour;
  }

  /** Makes a quad of the last four vertices. */
  private join(): void {
    const first = this.vertices.length / NUMBERS_PER_VERTEX - 4;
    const at = this.indices.claim(6);
    const { integers } = this.indices;
    integers[at] = first;
    integers[at + 1] = integers[at + 3] = first + 1;
    integers[at + 2] = integers[at + 4] = first + 2;
    integers[at + 5] = first + 3;
  }
}

function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y) || 1e-6;
}
