import { Buffer, BufferUsage } from 'pixi.js';

/** Numbers that are written afresh for each frame, into memory that is kept. */
export class GrowingBuffer {
  floats = new Float32Array(1 << 14);
  integers = new Uint32Array(this.floats.buffer);
  length = 0;
  readonly buffer: Buffer;
  private kept = 0;
  /** How many numbers, from the first, the GPU has as they are here. */
  private uploaded = 0;

  constructor(private readonly usage: BufferUsage.VERTEX | BufferUsage.INDEX) {
    this.buffer = new Buffer({ data: this.data, usage: usage | BufferUsage.COPY_DST });
  }

  private get data(): Float32Array | Uint32Array {
    return this.usage === BufferUsage.INDEX ? this.integers : this.floats;
  }

  clear(): void {
    this.length = this.uploaded = 0;
  }

  keep(): void {
    this.kept = this.length;
  }

  rewind(): void {
    this.length = this.kept;
    this.uploaded = Math.min(this.uploaded, this.kept);
  }

  /** Makes room for so many numbers, and returns where they start. */
  claim(count: number): number {
    const start = this.length;
    this.length += count;
    if (this.length > this.floats.length) this.grow();
    return start;
  }

  upload(): void {
    if (this.length > this.uploaded) this.buffer.setDataWithSize(this.data, this.length, true);
    this.uploaded = this.length;
  }

  /** Apart from `claim`, which must stay small enough for the compiler to inline. */
  private grow(): void {
    const larger = new Uint32Array(this.length * 2);
    larger.set(this.integers);
    [this.integers, this.floats] = [larger, new Float32Array(larger.buffer)];
  }
}
