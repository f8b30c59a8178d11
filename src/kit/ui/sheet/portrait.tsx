import type { Model } from '#scene/model';
import { Silhouette } from './silhouette';

/** A model from above, in a square of `size` pixels. */
export function Portrait({ model, size }: { model: Model; size: number }) {
  return (
    <svg viewBox="-56 -56 112 112" width={size} height={size} aria-hidden>
      <Silhouette model={model} size={100} />
    </svg>
  );
}
