import { BufferImageSource } from 'pixi.js';
import type { Model, Vertex } from '#scene/model';
import { colourOfFinish } from '#scene/palette';
import { channelsOf } from '../colours';
import { type Facet, facetsOf, isShining } from '../facets';

export const FACETS_PER_ROW = 48;
const TEXELS_PER_FACET = 6;
const NUMBERS_PER_ROW = FACETS_PER_ROW * TEXELS_PER_FACET * 4;
const ROWS = 1024;

export interface Rows {
  first: number;
  count: number;
}

/** In the order that solid.vert reads them. */
function texelsOf({ corners, normal, shard, part }: Facet): number[] {
  const texel = ({ x, y, z }: Vertex, w = 0) => [x, y, z, w];
  const paint = part.finish === 'livery' ? [0, 0, 0, 1] : [...channelsOf(colourOfFinish(part.finish)), 0];
  return [...corners.flatMap((at) => texel(at)), ...texel(normal, Number(isShining(part))), ...paint, ...texel(shard)];
}

/** Every model in use, as rows of one texture. It never grows: when full, it starts afresh. */
export class ModelStore {
  private readonly numbers = new Float32Array(NUMBERS_PER_ROW * ROWS);
  readonly source = new BufferImageSource({
    resource: this.numbers,
    width: FACETS_PER_ROW * TEXELS_PER_FACET,
    height: ROWS,
    format: 'rgba32float',
    scaleMode: 'nearest',
    alphaMode: 'no-premultiply-alpha',
  });
  isFull = false;
  private isChanged = false;
  private stored = new WeakMap<Model, Rows>();
  private rowsUsed = 0;

  clear(): void {
    this.numbers.fill(0);
    [this.stored, this.rowsUsed, this.isFull] = [new WeakMap(), 0, false];
  }

  rowsOf(model: Model): Rows {
    return this.stored.get(model) ?? this.add(model);
  }

  upload(): void {
    if (this.isChanged) this.source.update();
    this.isChanged = false;
  }

  private add(model: Model): Rows {
    const facets = facetsOf(model);
    const rows = { first: this.rowsUsed, count: Math.ceil(facets.length / FACETS_PER_ROW) };
    if (rows.first + rows.count > ROWS) {
      this.isFull = true;
      return { first: 0, count: 0 };
    }
    this.numbers.set(facets.flatMap(texelsOf), rows.first * NUMBERS_PER_ROW);
    this.stored.set(model, rows);
    this.rowsUsed += rows.count;
    this.isChanged = true;
    return rows;
  }
}
