import * as z from 'zod';
import type { MnemeRuleId } from '../catalogue';
import { roleSchema } from '../design';

/** In the order in which they are rolled. */
export const REACTION_TYPES = [
  'aid',
  'oppose',
  'point-defense',
  'cast-sand',
  'dodge',
  'go-ballistic',
  'damage-control',
  'manage-morale',
] as const;
export type ReactionType = (typeof REACTION_TYPES)[number];

export const REACTIONS: Record<ReactionType, { name: string; rule: MnemeRuleId }> = {
  aid: { name: 'Aid', rule: 'mneme/aid' },
  oppose: { name: 'Oppose', rule: 'mneme/oppose' },
  'point-defense': { name: 'Point Defense', rule: 'mneme/point-defense' },
  'cast-sand': { name: 'Cast Sand', rule: 'mneme/cast-sand' },
  dodge: { name: 'Dodge', rule: 'mneme/dodge' },
  'go-ballistic': { name: 'Go Ballistic', rule: 'mneme/go-ballistic' },
  'damage-control': { name: 'Damage Control', rule: 'mneme/damage-control' },
  'manage-morale': { name: 'Manage Morale', rule: 'mneme/manage-morale' },
};

export const hasOwnRoll = (type: ReactionType) => type !== 'oppose' && type !== 'go-ballistic';

/** Where a reaction comes from. Unless told otherwise, a station spends the first of these that it has. */
export const SOURCES = ['single', 'extra', 'granted', 'standard', 'minor'] as const;
export type Source = (typeof SOURCES)[number];

export const reactionSchema = z.strictObject({
  type: z.enum(REACTION_TYPES),
  role: roleSchema,
  /** `initiative` has the captain buy the reaction on the spot. */
  using: z.enum([...SOURCES, 'initiative']).optional(),
  system: z.string().optional(),
  /** A shipmate who spends a reaction to aid this one's roll. */
  helper: roleSchema.optional(),
});

export type Reaction = z.output<typeof reactionSchema>;
