/** A side by its place in the scenario, or a meaning. */
export type Tone = number | 'plain' | 'good' | 'warning' | 'danger';

/** A side reads by shape as well as by colour. Shared by the map and the page. */
const SIDES = [
  { colour: '#56c4ff', emblem: '●' },
  { colour: '#ff9147', emblem: '▲' },
  { colour: '#b4e65c', emblem: '■' },
  { colour: '#d995ff', emblem: '◆' },
  { colour: '#ffe066', emblem: '★' },
  { colour: '#ff8fb3', emblem: '✚' },
] as const;

const MEANINGS = { plain: '#dce8f7', good: '#6fe3a5', warning: '#ffd166', danger: '#ff6470' } as const;

const sideAt = (index: number) => SIDES[index % SIDES.length] ?? SIDES[0];

export function colourOf(tone: Tone): string {
  return typeof tone === 'number' ? sideAt(tone).colour : MEANINGS[tone];
}

export function emblemOf(side: number): string {
  return sideAt(side).emblem;
}

const FINISHES: Record<string, string> = { hull: '#b4c1d4', plate: '#66778f', dark: '#2b3446', glow: '#c9f1ff' };

/** The colour of anything but livery. */
export function colourOfFinish(finish: string): string {
  return FINISHES[finish] ?? finish;
}
