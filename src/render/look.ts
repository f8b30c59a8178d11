/** How the map is drawn, whatever is on it. */
export interface Look {
  /** `dark` and `light` are of high contrast, for a washed-out projector. */
  theme: 'standard' | 'dark' | 'light';
  /** For projecting under real miniatures: a ring for each piece and an outline for terrain, in place of models. */
  bare: boolean;
  /** How much larger than usual labels, dice and floating words are. */
  textScale: number;
}

export const USUAL_LOOK: Look = { theme: 'standard', bare: false, textScale: 1 };
export const LIGHT_SATURATION = 2;
const TEXT_SCALES = { least: 0.5, most: 4 };

export function changedLook(look: Look, changes: Partial<Look>): Look {
  const { theme = look.theme, bare = look.bare, textScale = look.textScale } = changes;
  const { least, most } = TEXT_SCALES;
  if (!(textScale >= least && textScale <= most))
    throw new RangeError(`The map's text scale runs from ${least} to ${most}, not ${textScale}.`);
  return { theme, bare, textScale };
}

/** Whether the backdrop is one colour under a strong grid, with no sky or ground. */
export function isPlain({ theme, bare }: Look): boolean {
  return bare || theme !== 'standard';
}

/** The light theme is the dark one with its lightness turned over and its hues kept, so that even a glow shows on white. */
export function filterOf({ theme }: Look): string {
  return theme === 'light' ? `invert(1) hue-rotate(180deg) saturate(${LIGHT_SATURATION})` : '';
}
