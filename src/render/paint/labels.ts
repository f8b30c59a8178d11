import type { Point } from '#geometry/point';
import type { Viewport } from '../camera';
import type { Size } from '../surface/surface';
import { type Owner, Territories } from './territories';

/** Pixels to a cell of the grid. */
const CELL = 4;

/** Which parts of the screen are taken, one bit to a cell, so a look-up costs the same however many labels there are. */
class Occupancy {
  private bits = new Int32Array(0);
  private words = 0;
  private rows = 0;

  reset({ width, height }: Size): void {
    [this.words, this.rows] = [Math.ceil(width / CELL / 32), Math.ceil(height / CELL)];
    if (this.bits.length === this.words * this.rows) this.bits.fill(0);
    else this.bits = new Int32Array(this.words * this.rows);
  }

  /** Whether the box is free; or, with `take`, marks it taken. */
  visit(x: number, y: number, width: number, height: number, take: boolean): boolean {
    const left = Math.max(0, Math.floor((x - width / 2) / CELL));
    const right = Math.min(this.words * 32, Math.ceil((x + width / 2) / CELL)) - 1;
    const top = Math.max(0, Math.floor((y - height / 2) / CELL));
    const bottom = Math.min(this.rows, Math.ceil((y + height / 2) / CELL));
    for (let word = left >> 5; word <= right >> 5; word++) {
      const mask =
        (word === left >> 5 ? -1 << (left & 31) : -1) & (word === right >> 5 ? -1 >>> (31 - (right & 31)) : -1);
      for (let at = top * this.words + word; at < bottom * this.words; at += this.words) {
        const taken = this.bits[at] as number;
        if (take) this.bits[at] = taken | mask;
        else if (taken & mask) return false;
      }
    }
    return true;
  }
}

/** Where a label may go, as directions from the thing that it names, best first. */
export const BELOW = [0, 1, 0, -1, 1, 0, -1, 0, 0.8, 0.8, -0.8, 0.8, 0.8, -0.8, -0.8, -0.8];
export const ABOVE = BELOW.map((step, index) => (index % 2 === 0 ? step : -step));
export const BESIDE = [1, 0, -1, 0, 0, -1, 0, 1];
export const ON_THE_SPOT = [0, 0];
export const NEAR = [...ON_THE_SPOT, ...ABOVE];

export interface Wish {
  directions: readonly number[];
  /** How far to stand off, in pixels. */
  across?: number;
  down?: number;
  /** How many rings of places to try, each farther out. */
  rings?: number;
  mayCoverPieces?: boolean;
  /** The piece that it belongs to. It takes no place that is nearer another. */
  owner?: Owner;
}

/** Finds room for labels, first come first served. One that finds none is left out. */
export class Labels {
  private readonly words = new Occupancy();
  private readonly pieces = new Occupancy();
  readonly territories = new Territories();
  private screen: Size = { width: 0, height: 0 };

  private clearing: Viewport = { x: 0, y: 0, width: 0, height: 0 };
  private textScale = 1;

  reset(screen: Size, textScale = 1, clearing: Viewport = { x: 0, y: 0, ...screen }): void {
    this.clearing = clearing;
    this.screen = screen;
    this.textScale = textScale;
    this.words.reset(screen);
    this.pieces.reset(screen);
  }

  keepOff({ x, y }: Point, width: number, height: number): void {
    this.pieces.visit(x, y, width, height, true);
  }

  /** Returns the label's centre. */
  place(size: Size, anchor: Point, wish: Wish): Point | undefined {
    const width = size.width * this.textScale;
    const height = size.height * this.textScale;
    const { directions, across = 0, down = across, rings = 1, mayCoverPieces, owner } = wish;
    // One that has a choice of sides does not slip under a panel, or off the screen, from a thing in plain view.
    const keepsClear = directions.length > 2 && this.isClear(anchor.x, anchor.y, 0, 0);
    for (let ring = 0; ring < rings; ring++) {
      const farther = ring * Math.min(height + CELL, 24 * this.textScale);
      for (let at = 0; at < directions.length; at += 2) {
        const x = anchor.x + (directions[at] as number) * (across + farther + width / 2);
        const y = anchor.y + (directions[at + 1] as number) * (down + farther + height / 2);
        if (x < 0 || y < 0 || x > this.screen.width || y > this.screen.height) continue;
        if (keepsClear && !this.isClear(x, y, width, height)) continue;
        if (!this.words.visit(x, y, width, height, false)) continue;
        if (!mayCoverPieces && !this.pieces.visit(x, y, width - CELL, height - CELL, false)) continue;
        if (owner && !this.territories.belongsTo(owner, x, y)) continue;
        this.words.visit(x, y, width, height, true);
        return { x, y };
      }
    }
    return undefined;
  }

  private isClear(x: number, y: number, width: number, height: number): boolean {
    const { clearing } = this;
    const across = Math.abs(x - clearing.x - clearing.width / 2) * 2 + width;
    const down = Math.abs(y - clearing.y - clearing.height / 2) * 2 + height;
    return across <= clearing.width && down <= clearing.height;
  }
}
