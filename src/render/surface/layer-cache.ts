import type { Painting } from './surface';

/** A layer that can go back to what it held at one point of a frame. */
export interface Rewindable {
  clear(): void;
  keep(): void;
  rewind(): void;
}

interface Store {
  isFull: boolean;
  clear(): void;
}

/** Fills a surface's layers for a frame, keeping what stands still from the frame before. */
export class LayerCache {
  private kept: Painting['standing'] | undefined;

  constructor(
    private readonly layers: readonly Rewindable[],
    private readonly stores: readonly Store[],
  ) {}

  /** What is kept points into the stores, so it goes whenever one of them starts afresh. */
  forget(): void {
    this.kept = undefined;
  }

  gather(painting: Painting): void {
    this.fill(painting);
    const full = this.stores.filter(({ isFull }) => isFull);
    if (full.length === 0) return;
    for (const store of full) store.clear();
    this.forget();
    this.fill(painting);
  }

  private fill({ standing, passing }: Painting): void {
    if (standing === this.kept) for (const layer of this.layers) layer.rewind();
    else {
      for (const layer of this.layers) layer.clear();
      standing();
      for (const layer of this.layers) layer.keep();
      this.kept = standing;
    }
    passing();
  }
}
