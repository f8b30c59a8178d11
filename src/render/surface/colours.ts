import { clamp } from '#support/lists';
import { LIGHT_SATURATION } from '../look';

const PARSED = new Map<string, number>();

/** `#rrggbb` as a number. */
export function rgbOf(colour: string): number {
  let rgb = PARSED.get(colour);
  if (rgb === undefined) {
    rgb = Number.parseInt(colour.slice(1, 7), 16);
    PARSED.set(colour, rgb);
  }
  return rgb;
}

/** Red, green and blue, each from 0 to 1. */
export function channelsOf(colour: string): [number, number, number] {
  const rgb = rgbOf(colour);
  return [(rgb >> 16) / 255, ((rgb >> 8) & 255) / 255, (rgb & 255) / 255];
}

export function shade(colour: string, brightness: number): string {
  return colourFrom(channelsOf(colour).map((channel) => channel * brightness));
}

/** What the light theme's filter turns back into nearly the colour given. `solid.frag` mirrors it. */
export function negativeOf(colour: string): string {
  const [red, green, blue] = channelsOf(colour);
  const grey = red * 0.213 + green * 0.715 + blue * 0.072;
  return colourFrom([red, green, blue].map((channel) => 1 - grey * 0.85 + (channel - grey) / LIGHT_SATURATION));
}

function colourFrom(channels: number[]): string {
  const bytes = channels.map((channel) => clamp(Math.round(channel * 255), 0, 255));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}
