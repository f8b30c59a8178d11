import * as z from 'zod';
import type { FcRuleId } from '../catalogue';
import { energySchema, halfPointsSchema } from '../energy';
import { modeSchema, shiftSchema } from '../schemas';
import type { CardWindow } from '../state';
import type { FcDecision } from '../types';

export const CARD_SORTS = ['drain-weapons', 'damage-control', 'helm', 'engines', 'fire-control', 'leadership'] as const;
export type CardSort = (typeof CARD_SORTS)[number];

export const SORT_NAMES: Record<CardSort, string> = {
  'drain-weapons': 'Drain Weapons',
  'damage-control': 'Damage Control',
  helm: 'Helm',
  engines: 'Engines',
  'fire-control': 'Fire Control',
  leadership: 'Leadership',
};

/** When a card may be played: with a kind of decision, or in a window of its own. */
export type CardMoment = Exclude<FcDecision['kind'], 'cards'> | CardWindow;

export interface UseFacts {
  sort: CardSort;
  title: string;
  rule: FcRuleId;
  moments: readonly CardMoment[];
}

const SPENDING: CardMoment[] = [
  'no-power',
  'held-seekers',
  'auction',
  'plot',
  'regenerate',
  'accelerate',
  'move',
  'pivot',
  'defensive-phasers',
  'defensive-tractors',
  'fire',
  'brace',
  'systems',
  'launch',
  'transporter',
  'penalty',
  'store-energy',
  'repair',
];

const use = (sort: CardSort, title: string, rule: FcRuleId, ...moments: CardMoment[]): UseFacts => ({
  sort,
  title,
  rule,
  moments,
});

/** The player picks a sort when drawing, and one of its uses when playing. */
export const CARD_USES = {
  'drain-capacitor': use('drain-weapons', 'Drain the capacitor', 'fc-madness/card-drain-capacitor', ...SPENDING),
  'drain-heavy': use('drain-weapons', 'Drain heavy weapons', 'fc-madness/card-drain-heavy', ...SPENDING),
  repairs: use('damage-control', 'Repairs', 'fc-madness/card-repairs', 'damaged', 'repair', 'after-repairs'),
  'erase-damcon': use('damage-control', 'Restore damage control', 'fc-madness/damcon-hits', 'repair'),
  'ignore-excess': use('damage-control', 'Hold together', 'fc-madness/card-ignore-excess', 'doomed'),
  'destroyed-launcher': use(
    'damage-control',
    'Work a wrecked launcher',
    'fc-madness/card-destroyed-launcher',
    'fire',
    'launch',
  ),
  'shield-shift': use(
    'damage-control',
    'Shield shift',
    'fc-madness/card-shield-shift',
    'brace',
    'repair',
    'transporter',
  ),
  'sharp-turn': use('helm', 'Sharp turn', 'fc-madness/card-sharp-turn', 'move'),
  sideslip: use('helm', 'Free sideslip', 'fc-madness/card-sideslip', 'move'),
  het: use('helm', 'Steady the turn', 'fc-madness/card-het', 'breakdown'),
  'extra-tac': use('helm', 'Extra tactical maneuver', 'fc-madness/card-extra-tac', 'pivot'),
  acceleration: use('engines', 'Acceleration', 'fc-madness/card-acceleration', 'accelerate'),
  'ignore-limit': use('engines', 'Ignore the acceleration limit', 'fc-madness/card-ignore-limit', 'plot'),
  'reduce-speed': use('engines', 'Reduce speed', 'fc-madness/card-reduce-speed', 'brake'),
  'full-reinforcement': use('engines', 'Full reinforcement', 'fc-madness/card-full-reinforcement', 'brake'),
  'move-priority': use('engines', 'Move last', 'fc-madness/card-move-priority', 'move'),
  'adjust-range': use('fire-control', 'Adjust the range', 'fc-madness/card-adjust-range', 'fire', 'defensive-phasers'),
  'ignore-orders': use('fire-control', 'Change firing modes', 'fc-madness/card-ignore-orders', 'fire', 'launch'),
  lend: use('leadership', 'Offer a card to another side', 'fc-madness/card-lend', 'accelerate'),
  marines: use('leadership', 'Rally the marines', 'fc-madness/card-marines', 'boarding'),
  transport: use('leadership', 'Crowd the transporters', 'fc-madness/card-transport', 'systems'),
};

export type CardUse = keyof typeof CARD_USES;
export const USE_IDS = Object.keys(CARD_USES) as CardUse[];

export const handSchema = z.array(z.enum(CARD_SORTS)).max(2);

export const playSchema = z.strictObject({
  use: z.enum(USE_IDS),
  /** The ship that benefits. */
  ship: z.string(),
  /** The ship whose card it is, if that is another. */
  from: z.string().optional(),
  /** The ship whose Leadership card carries it there. */
  lender: z.string().optional(),
  /** Hexes of range to add, or speed to lose. */
  by: z.int().optional(),
  /** The weapons to empty, the overload energy to take, and how much of it all pays holding costs. */
  weapons: z.array(z.string()).optional(),
  overload: halfPointsSchema.optional(),
  holding: energySchema.optional(),
  /** A shield shift, and the boxes to repair on each shield after it. */
  shift: shiftSchema.optional(),
  boxes: z.array(z.int().min(0)).length(6).optional(),
  modes: z.record(z.string(), modeSchema).optional(),
  /** The ship on which the marines fight. */
  aboard: z.string().optional(),
  /** The card that is offered to another side. */
  sort: z.enum(CARD_SORTS).optional(),
});

export type CardPlay = z.output<typeof playSchema>;

/** Cards go with the answer that they bend, and take effect just before it. */
export const playsSchema = z.array(playSchema).max(48).optional();

export function momentOf(decision: FcDecision): CardMoment {
  return decision.kind === 'cards' ? decision.moment : decision.kind;
}
