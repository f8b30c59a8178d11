import { BufferUsage, Geometry } from 'pixi.js';
import { DEGREE } from '#geometry/point';
import { sequence } from '#support/lists';
import { rgbOf } from '../colours';
import type { Placement } from '../surface';
import { GrowingBuffer } from './growing-buffer';
import { FACETS_PER_ROW, type Rows } from './model-store';

const NUMBERS_PER_INSTANCE = 17;

/** Placed models, as instances for solid.vert. */
export class GlSolids {
  readonly geometry: Geometry;
  private readonly instances = new GrowingBuffer(BufferUsage.VERTEX);

  constructor() {
    const corners = sequence(FACETS_PER_ROW * 3).flatMap((index) => [Math.floor(index / 3), index % 3]);
    const { buffer } = this.instances;
    const perInstance = (offset: number) =>
      ({ buffer, format: 'float32x4', stride: NUMBERS_PER_INSTANCE * 4, offset, instance: true }) as const;
    this.geometry = new Geometry({
      attributes: {
        aCorner: { buffer: new Float32Array(corners), format: 'float32x2' },
        aPlace: perInstance(0),
        aPose: perInstance(16),
        aLivery: perInstance(32),
        aState: perInstance(48),
        aMarking: { ...perInstance(64), format: 'float32' },
      },
    });
  }

  get isEmpty(): boolean {
    return this.instances.length === 0;
  }

  clear(): void {
    this.instances.clear();
  }

  keep(): void {
    this.instances.keep();
  }

  rewind(): void {
    this.instances.rewind();
  }

  add({ first, count }: Rows, placement: Placement): void {
    const rgb = rgbOf(placement.livery);
    let at = this.instances.claim(count * NUMBERS_PER_INSTANCE);
    const { floats } = this.instances;
    for (let row = first; row < first + count; row++, at += NUMBERS_PER_INSTANCE) {
      floats[at] = placement.x;
      floats[at + 1] = placement.y;
      floats[at + 2] = placement.z;
      floats[at + 3] = placement.size;
      floats[at + 4] = placement.heading * DEGREE;
      floats[at + 5] = (placement.bank ?? 0) * DEGREE;
      floats[at + 6] = placement.stretch ?? 1;
      floats[at + 7] = row;
      floats[at + 8] = (rgb >> 16) / 255;
      floats[at + 9] = ((rgb >> 8) & 255) / 255;
      floats[at + 10] = (rgb & 255) / 255;
      floats[at + 11] = placement.alpha ?? 1;
      floats[at + 12] = placement.dull ?? 0;
      floats[at + 13] = placement.flash ?? 0;
      floats[at + 14] = placement.shatter ?? 0;
      floats[at + 15] = placement.damage ?? 0;
      floats[at + 16] = placement.marking ?? 0;
    }
  }

  upload(): void {
    this.instances.upload();
    this.geometry.instanceCount = this.instances.length / NUMBERS_PER_INSTANCE;
  }
}
