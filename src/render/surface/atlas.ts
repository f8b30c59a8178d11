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
const GUTTER = 2;

/** One sheet of every decal in use, packed in shelves. It never grows: when full, it starts afresh. */
export class Atlas {
  readonly context = sketchpad(SIDE, SIDE, { willReadFrequently: true });
  density = 1;
  side = SIDE;
  /** Set when something is painted; cleared by whoever copies the sheet. */
  isChanged = true;
  isFull = false;
  private regions = new WeakMap<Decal, Region>();
  private shelves: Region[] = [];

  clear(density = this.density): void {
    const { canvas } = this.context;
    this.side = canvas.width = canvas.height = Math.ceil(SIDE * Math.max(1, density));
    [this.density, this.regions, this.shelves, this.isFull, this.isChanged] = [density, new WeakMap(), [], false, true];
  }

  regionOf(decal: Decal): Region | undefined {
    return this.regions.get(decal) ?? this.add(decal);
  }

  private add(decal: Decal): Region | undefined {
    const { context, density } = this;
    const [width, height] = [Math.ceil(decal.width * density), Math.ceil(decal.height * density)];
    const shelf = this.shelfFor(width + GUTTER, height + GUTTER);
    if (!shelf) {
      this.isFull = true;
      return undefined;
    }
    const region = { x: shelf.width, y: shelf.y, width, height };
    shelf.width += width + GUTTER;
    context.save();
    context.setTransform(density, 0, 0, density, region.x, region.y);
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
