import * as z from 'zod';
import { clamp, sum } from '#support/lists';
import { type Design, isCapitalKind, WEAPON_TYPES, type WeaponType } from '../design';
import type { Condition, UnitId } from '../state';

export const TRACKS = ['hull', 'armor', 'systems'] as const;
export type Track = (typeof TRACKS)[number];
export type Layer = 'shield' | Track;

export const conditionSchema = z.object({
  /** The first is the one that is up. */
  banks: z.array(z.int()),
  armor: z.int(),
  hull: z.int(),
  systems: z.int(),
  isCritical: z.boolean(),
  isDisabled: z.boolean(),
});

/** One weapon line of one unit, aimed at a target. */
const lineSchema = z.object({ unit: z.string(), weapon: z.enum(WEAPON_TYPES), raw: z.int(), ucr: z.int() });
export type Line = z.output<typeof lineSchema>;

export const hitSchema = lineSchema.extend({
  targetUcr: z.int(),
  damage: z.int(),
  taken: z.record(z.enum(['shield', ...TRACKS]), z.int()),
  /** The points of shield that it took over from ions fired earlier in the post, which pass on to the systems. */
  displaced: z.int().optional(),
});
export type Hit = z.output<typeof hitSchema>;

export interface Victim {
  design: Design;
  condition: Condition;
  ucr: number;
  isShielded: boolean;
  /** What ions have taken off its shield so far in this post. */
  ionsOnShield?: number;
}

/** flashpoint/ucr: it multiplies before it divides, so no float error can cost a point. */
export function scaleDamage(raw: number, ucr: number, targetUcr: number): number {
  return Math.floor((raw * Math.min(ucr, targetUcr)) / targetUcr);
}

export function conditionOf({ banks, armor, hull, systems, isCritical, isDisabled }: Condition): Condition {
  return { banks: [...banks], armor, hull, systems, isCritical, isDisabled };
}

/** flashpoint/critical, flashpoint/leave-critical, flashpoint/disabled: each lasts until it is repaired in full. */
export function reassess(condition: Condition, design: Design): void {
  if (!isCapitalKind(design.kind)) return;
  condition.isCritical = condition.armor === 0 || (condition.isCritical && condition.hull < design.hull);
  condition.isDisabled = condition.systems === 0 || (condition.isDisabled && condition.systems < design.systems);
}

/** flashpoint/damage-layers, flashpoint/ion, flashpoint/squadron */
function layersOf({ design, isShielded }: Victim, weapon: WeaponType): Layer[] {
  if (!isCapitalKind(design.kind)) return ['hull'];
  const inner: Layer[] = weapon === 'ion' ? ['systems'] : ['armor', 'hull'];
  return isShielded && design.banks > 0 ? ['shield', ...inner] : inner;
}

/** flashpoint/shield-banks: only the bank that is up absorbs anything. */
function absorb(condition: Condition, layers: readonly Layer[], damage: number): Hit['taken'] {
  const taken = { shield: 0, armor: 0, hull: 0, systems: 0 };
  let overflow = damage;
  for (const layer of layers) {
    const points = layer === 'shield' ? (condition.banks[0] ?? 0) : condition[layer];
    taken[layer] = Math.min(points, overflow);
    overflow -= taken[layer];
    if (layer === 'shield') condition.banks[0] = points - taken[layer];
    else condition[layer] = points - taken[layer];
  }
  return taken;
}

/**
 * flashpoint/weapon-order holds for a whole post, in whatever order the attacks are given. So a line that finds the
 * shield gone to ions takes their place on it, and they go on to the systems.
 */
function land(left: Condition, victim: Victim, weapon: WeaponType, damage: number, ionsOnShield: number) {
  const displaced = weapon === 'ion' ? 0 : clamp(damage - (left.banks[0] ?? 0), 0, ionsOnShield);
  const taken = absorb(left, layersOf(victim, weapon), damage - displaced);
  if (displaced === 0) return { taken };
  return { taken: { ...taken, systems: absorb(left, ['systems'], displaced).systems }, displaced };
}

/** What ions still account for of the damage that these hits did to a shield. */
export function ionsOnShieldAfter(hits: readonly Hit[]): number {
  return sum(hits.map(({ weapon, taken, displaced = 0 }) => (weapon === 'ion' ? taken.shield : -displaced)));
}

/** flashpoint/weapon-order */
export function inFiringOrder(lines: readonly Line[]): Line[] {
  return lines.toSorted((one, other) => WEAPON_TYPES.indexOf(one.weapon) - WEAPON_TYPES.indexOf(other.weapon));
}

/** The exact result of some lines. Those that come after the target's end are not fired. */
export function resolveLines(
  lines: readonly Line[],
  victim: Victim,
  roundOnce: boolean,
): { hits: Hit[]; left: Condition } {
  const left = conditionOf(victim.condition);
  const rawSoFar = new Map<UnitId, number>();
  const hits: Hit[] = [];
  for (const line of inFiringOrder(lines)) {
    if (left.hull === 0) break;
    // flashpoint/rounding-step: rounding a unit's running total carries each fraction into its next line.
    const earlier = roundOnce ? (rawSoFar.get(line.unit) ?? 0) : 0;
    rawSoFar.set(line.unit, earlier + line.raw);
    const damage = scaleDamage(earlier + line.raw, line.ucr, victim.ucr) - scaleDamage(earlier, line.ucr, victim.ucr);
    const ionsOnShield = (victim.ionsOnShield ?? 0) + ionsOnShieldAfter(hits);
    hits.push({ ...line, targetUcr: victim.ucr, damage, ...land(left, victim, line.weapon, damage, ionsOnShield) });
  }
  reassess(left, victim.design);
  return { hits, left };
}
