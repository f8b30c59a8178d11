import type { Point } from '#geometry/point';
import type { MarkIcon } from '#scene/scene';

/** Filled paths in a square 12 across; where shapes overlap they leave a hole. */
export const ICONS: Record<MarkIcon, string> = {
  star: 'M6 0l1.7 4.1 4.3.4-3.3 2.9 1 4.3L6 9.4 2.3 11.7l1-4.3L0 4.5l4.3-.4z',
  chevrons: 'M6 .5l5 3.5v2.4L6 3 1 6.4V4zM6 5.5l5 3.5v2.4L6 8l-5 3.4V9z',
  shield: 'M6 0l5 1.8v4C11 9 8.5 11 6 12 3.5 11 1 9 1 5.8v-4z',
  eye: 'M0 6q6-8 12 0-6 8-12 0zM3.4 6a2.6 2.6 0 105.2 0 2.6 2.6 0 10-5.2 0zM4.8 6a1.2 1.2 0 102.4 0 1.2 1.2 0 10-2.4 0z',
  warning: 'M6 .3l6 11H0zM5.2 4v3.8h1.6V4zM5.2 8.7v1.5h1.6V8.7z',
  burst:
    'M6 0l1.2 3.3L10.5 1.5 9 4.9 12 6 8.8 7.3l1.5 3.3-3.1-1.7L6 12 4.8 8.8 1.5 10.4 3.1 7.2 0 6l3.2-1.2L1.7 1.5l3.1 1.7z',
  bolt: 'M7.5 0L1.5 7h3.6L4.3 12l6.2-7.3H6.8z',
  crosshair:
    'M.5 6a5.5 5.5 0 1011 0 5.5 5.5 0 10-11 0zM2 6a4 4 0 108 0 4 4 0 10-8 0zM4.2 6a1.8 1.8 0 103.6 0 1.8 1.8 0 10-3.6 0z',
  flag: 'M1.5 0H3v1h8L8.8 4 11 7H3v5H1.5z',
  people: 'M3.6 3a2.4 2.4 0 104.8 0 2.4 2.4 0 10-4.8 0zM1 12q0-5.6 5-5.6t5 5.6z',
  wave: 'M0 3q3-3 6 0t6 0v2q-3 3-6 0T0 5zM0 7.5q3-3 6 0t6 0v2q-3 3-6 0t-6 0z',
  wrench: 'M9.5.4L7.3 2.7l2 2 2.3-2.2a3.7 3.7 0 01-4.7 4.7L2.4 11.7.3 9.6l4.5-4.5A3.7 3.7 0 019.5.4z',
  check: 'M0 6.8L1.8 5l2.5 2.5L10.2 1.4 12 3.2l-7.7 7.8z',
};

export function paintIcon(
  context: CanvasRenderingContext2D,
  icon: MarkIcon,
  corner: Point,
  size: number,
  colour: string,
): void {
  context.save();
  context.transform(size / 12, 0, 0, size / 12, corner.x, corner.y);
  context.fillStyle = colour;
  context.fill(new Path2D(ICONS[icon]), 'evenodd');
  context.restore();
}
