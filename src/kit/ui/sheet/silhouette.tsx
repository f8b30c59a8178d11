import { memo } from 'react';
import type { Model } from '#scene/model';
import { outlinesOf } from '#scene/outline';
import { colourOfFinish } from '#scene/palette';

/** A model from above, about the origin of the SVG that it is put in. */
export const Silhouette = memo(({ model, size }: { model: Model; size: number }) =>
  outlinesOf(model).map(({ outline, finish }, index) => (
    <polygon
      key={index}
      points={outline.map(({ x, y }) => `${x * size},${y * size}`).join(' ')}
      fill={finish === 'livery' ? 'var(--side)' : colourOfFinish(finish)}
      stroke="#0a1322"
      strokeWidth={size / 200}
    />
  )),
);
