import type { Model, Part } from '../../scene/model';

const FILLS: Record<Part['finish'], string> = {
  hull: '#8d9db5',
  plate: '#4a5a74',
  livery: 'var(--side)',
  glow: '#eaf6ff',
};

/** A model from above, about the origin of the SVG that it is put in. */
export function Silhouette({ model, size }: { model: Model; size: number }) {
  return model
    .toSorted((one, other) => one.height - other.height)
    .map(({ outline, finish }) => {
      const points = outline.map(({ x, y }) => `${x * size},${y * size}`).join(' ');
      return <polygon key={points} points={points} fill={FILLS[finish]} />;
    });
}
