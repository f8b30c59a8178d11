import { Random } from '#engine/random';
import type { Point } from '#geometry/point';
import { colourOf, colourOfFinish } from '#scene/palette';
import { sequence } from '#support/lists';

export interface Frame {
  width: number;
  height: number;
}

type Attributes = Record<string, string | number>;

/** No text of a user's goes through here, so nothing is escaped. */
export function tag(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? Number(value.toFixed(2)) : value}"`,
  );
  return `<${name}${written.join('')}>${children.join('')}</${name}>`;
}

export function svg({ width, height }: Frame, ...children: string[]): string {
  return tag('svg', { xmlns: 'http://www.w3.org/2000/svg', viewBox: `0 0 ${width} ${height}` }, ...children);
}

export function pathThrough(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${Number(x.toFixed(1))} ${Number(y.toFixed(1))}`).join(' ')}`;
}

/** A soft patch of light. */
export function glow({ x, y }: Point, radius: number, colour: string, strength: number): string {
  const id = `glow${colour.slice(1)}`;
  const stops = [1, 0.35, 0.1, 0].map((opacity, place) =>
    tag('stop', { offset: place / 3, 'stop-color': colour, 'stop-opacity': opacity }),
  );
  const light = tag('circle', { cx: x, cy: y, r: radius, fill: `url(#${id})`, opacity: strength });
  return tag('radialGradient', { id }, ...stops) + light;
}

export function stars({ width, height }: Frame, count: number, seed: number): string {
  const random = Random.seeded(seed, 0);
  const share = () => random.int(0, 1000) / 1000;
  const star = () =>
    tag('circle', {
      cx: share() * width,
      cy: share() * height,
      r: 0.4 + share() ** 4 * 1.2,
      opacity: 0.3 + share() * 0.6,
    });
  return tag('g', { fill: '#fff' }, ...sequence(count).map(star));
}

export const paintOf = (finish: string, side: number) =>
  finish === 'livery' ? colourOf(side) : colourOfFinish(finish);
