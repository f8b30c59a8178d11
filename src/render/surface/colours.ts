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

export function shaded(colour: string, brightness: number): string {
  const bytes = channelsOf(colour).map((channel) => Math.min(255, Math.round(channel * brightness * 255)));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}
