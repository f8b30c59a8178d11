import { clamp } from '#support/lists';
import { sketchpad } from './sketchpad';
import type { Decal } from './surface';

/** In the atlas's own pixels. */
export interface Region {
  x: number;
  y: number;
  width: number;
  height: number;
}

const SIDE = 1024;
const WIDEST_SIDE = 4096;
const GUTTER = 2;

/** One sheet of every decal in use, packed in shelves. It never grows: when full, it starts afresh. */
export class Atlas {
  readonly context = sketchpad(SIDE, SIDE, { willReadFrequently: true });
  density = 1;
  side = SIDE;
  private textScale = 1;
  /** Set when something is painted; cleared by whoever copies the sheet. */
  isChanged = true;
  isFull = false;
  private regions = new WeakMap<Decal, Region>();
  private shelves: Region[] = [];

  /** Says whether it had to start afresh. */
  rescale(density: number, textScale: number): boolean {
    if (density === this.density && textScale === this.textScale) return false;
    [this.density, this.textScale] = [density, textScale];
    this.clear();
    return true;
  }

  clear(): void {
    const { canvas } = this.context;
    this.side =
      canvas.width =
      canvas.height =
        clamp(Math.ceil(SIDE * this.density * this.textScale), SIDE, WIDEST_SIDE);
    [this.regions, this.shelves, this.isFull, this.isChanged] = [new WeakMap(), [], false, true];
  }

  regionOf(decal: Decal): Region | undefined {
    return this.regions.get(decal) ?? this.add(decal);
  }

  private add(decal: Decal): Region | undefined {
    const { context } = this;
    const scale = this.density * this.textScale;
    const [width, height] = [Math.ceil(decal.width * scale), Math.ceil(decal.height * scale)];
    const shelf = this.shelfFor(width + GUTTER, height + GUTTER);
    if (!shelf) {
      this.isFull = true;
      return undefined;
    }
    const region = { x: shelf.width, y: shelf.y, width, height };
    shelf.width += width + GUTTER;
    context.save();
    context.setTransform(scale, 0, 0, scale, region.x, region.y);
    decal.paint(context);
    context.restore();
    this.regions.set(decal, region);
    this.isChanged = true;
    return region;
  }

  private shelfFor(width: number, height: number): Region | undefined {
    const { side } = this;
    const open = this.shelves.find((shelf) => shelf.height === height && shelf.width + width <= side);
    if (open) return open;
    const last = this.shelves.at(-1);
    const shelf = { x: 0, y: last ? last.y + last.height : 0, width: 0, height };
    if (shelf.y + height > side) return undefined;
    this.shelves.push(shelf);
    return shelf;
  }
}
