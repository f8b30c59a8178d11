import * as z from 'zod';
import { type Arc, type Bearing, isInArc } from '#geometry/bearing';
import { DEGREES_PER_FACING } from '#geometry/hex';
import { unique } from '#support/lists';
import { entryOf, getOrCreate, required } from '#support/lookup';
import { quoted } from '#support/words';

const FIRING_ARCS = {
  RF: { from: 0, to: 60 },
  R: { from: 60, to: 120 },
  RR: { from: 120, to: 180 },
  LR: { from: 180, to: 240 },
  L: { from: 240, to: 300 },
  LF: { from: 300, to: 360 },
  FA: { from: 300, to: 60 },
  FX: { from: 240, to: 120 },
  RA: { from: 120, to: 240 },
  RX: { from: 60, to: 300 },
  LS: { from: 180, to: 360 },
  RS: { from: 0, to: 180 },
  FH: { from: 270, to: 90 },
  FP: { from: 270, to: 90 },
  RH: { from: 90, to: 270 },
  AP: { from: 90, to: 270 },
  LP: { from: 210, to: 30 },
  RP: { from: 330, to: 150 },
  LPR: { from: 150, to: 330 },
  RPR: { from: 30, to: 210 },
  '360': { from: 0, to: 360 },
} satisfies Record<string, Arc>;

/** One of `ARC_NAMES`; the hex row through a shield, such as `row4`; or degrees clockwise from the bow, such as `90-150`. */
export type ArcName = string;
export const ARC_NAMES = Object.keys(FIRING_ARCS);

/** Bearings come in steps of this: along a row of hexes, along a line of their corners, or between the two. */
const FINEST_STEP = 15;

/** An arc from a bearing to itself would be the whole circle. */
const lineAt = (direction: Bearing): Arc => ({ from: direction, to: direction + 1 });

function parseArc(name: ArcName): Arc | undefined {
  const [, row, from, to] = /^row([1-6])$|^(\d+)-(\d+)$/.exec(name) ?? [];
  if (row) return lineAt((Number(row) - 1) * DEGREES_PER_FACING);
  const edges = { from: Number(from), to: Number(to) };
  const isWedge = [edges.from, edges.to].every((edge) => edge % FINEST_STEP === 0 && edge <= 360);
  if (!isWedge) return entryOf<Arc>(FIRING_ARCS, name);
  return edges.from === edges.to ? lineAt(edges.from) : edges;
}

const PARSED = new Map<ArcName, Arc>();

const arcOf = (name: ArcName): Arc => getOrCreate(PARSED, name, () => required(parseArc(name), `arc "${name}"`));

/** What cards print, in capitals, and what it stands for. */
const SPELLINGS: [printed: RegExp, meant: string][] = [
  [/°|\bDEG(REES)?\b|\bARCS?\b|[()]/g, ' '],
  [/(\d)\s*(?:[-–—]|TO)\s*(\d)/g, '$1-$2'],
  [/\b(DIRECTLY|STRAIGHT|DEAD) +(AFT|ASTERN|BEHIND)\b|\b(AFT|REAR) +ROW\b|\bASTERN\b/g, 'row4'],
  [/\b(DIRECTLY|STRAIGHT|DEAD) +(AHEAD|FORWARD)\b|\b(FORWARD|FRONT) +ROW\b|\bAHEAD\b/g, 'row1'],
  [/(?:\bROW *#?|#)(\d)/g, ' row$1'],
  [/\b(FULL|ALL([ -]A?ROUND)?)\b|^\s*[-–—]\s*$/g, '360'],
  [/\b(FA)([LR])\b|\b(LF)(L)\b|\b(RF)(R)\b/g, '$1$3$5+$2$4$6'],
  [/\bLLR\b/g, 'L+LR'],
  [/\bRRR\b/g, 'R+RR'],
  [/(?<=[A-Z])-|\bAND\b/g, '+'],
];

function namesIn(printed: string | number): ArcName[] {
  const plain = SPELLINGS.reduce((text, [each, meant]) => text.replace(each, meant), String(printed).toUpperCase());
  return unique(plain.split(/[\s+,/&;]+/).filter(Boolean));
}

export const storedArcsSchema = z.array(z.string().refine((name) => parseArc(name) !== undefined)).min(1);

export const arcsSchema = z
  .union([z.string().max(200), z.literal(360)])
  .superRefine((printed, context) => {
    if (storedArcsSchema.safeParse(namesIn(printed)).success) return;
    const forms = `join with + any of ${ARC_NAMES.join(', ')}, a hex row such as row4, or degrees such as 90-150`;
    context.addIssue({ code: 'custom', message: `${quoted(printed)} is not an arc; ${forms}` });
  })
  .transform(namesIn);

/** fc-madness/arcs */
export function covers(arcs: readonly ArcName[], direction: Bearing): boolean {
  return arcs.some((name) => isInArc(arcOf(name), direction));
}

/** To either side, from 0 to 180. */
export function degreesOffBow(direction: Bearing): number {
  return Math.min(direction, 360 - direction);
}
