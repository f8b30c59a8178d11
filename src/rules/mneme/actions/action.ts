import * as z from 'zod';
import type { Refusal } from '#engine/contract';
import { firstOf } from '#support/choosing';
import { hasRepeats } from '#support/lists';
import { required } from '#support/lookup';
import { findSalvo, shipOf } from '../battle';
import type { MnemeRuleId } from '../catalogue';
import { refuseAbsent, stationOf } from '../crew';
import { GUNS, MOST_STORES, OFFICERS, type Role, roleSchema } from '../design';
import type { Battle, Modifier, Ship, ShipId, Skill, Station } from '../state';
import { dm } from '../tasks';
import type { MnemeTransaction } from '../types';
import { refusal } from '../types';

export const ACTION_TYPES = [
  'coordinate',
  'command',
  'rush',
  'inspire',
  'lead',
  'spur',
  'grant',
  'broadcast',
  'scan',
  'lock',
  'paint',
  'break-lock',
  'jam',
  'secure',
  'disable-missiles',
  'range-check',
  'black-out',
  'plot-jump',
  'repair',
  'work-around',
  'optimize',
  'red-line',
  'go-dark',
  'start-up',
  'jump',
  'restart',
  'vent',
  'launch',
  'full-burn',
  'maneuver',
  'evade',
  'attack-run',
  'ram',
  'dock',
  'go-ballistic',
  'attack',
  'group-attack',
  'missiles',
  'hide-missiles',
  'prepare-minor',
  'prepare-extra',
  'prepare-single',
] as const;
export type ActionType = (typeof ACTION_TYPES)[number];

export const WAYS = ['nearer', 'farther'] as const;

export const hexSchema = z.strictObject({ col: z.int().min(1).max(99), row: z.int().min(1).max(99) });

/** Each type reads only the fields that it needs. */
export const actionSchema = z.strictObject({
  type: z.enum(ACTION_TYPES),
  role: roleSchema,
  focused: z.boolean().optional(),
  target: z.string().optional(),
  salvo: z.string().optional(),
  to: hexSchema.optional(),
  gun: z.enum(GUNS).optional(),
  /** Missiles to launch; all that can be, unless given. */
  count: z.int().min(1).max(MOST_STORES).optional(),
  /** The most spare thrust that missiles put into ramming. With none they burst. */
  ram: z.int().min(0).max(12).optional(),
  /** What a Red Line adds to the dice of `gun`, or else to Thrust; 1 unless given. */
  gain: z.int().min(1).max(20).optional(),
  way: z.enum(WAYS).optional(),
  system: z.string().optional(),
  /** The officers who benefit, in the order in which they are served. */
  for: z.array(z.enum(OFFICERS)).max(OFFICERS.length).optional(),
});

export type Action = z.output<typeof actionSchema>;

/** An action, with all that its rule needs at hand. */
export interface Deed {
  battle: Battle;
  ship: Ship;
  station: Station;
  action: Action;
}

export interface ActionRule {
  name: string;
  rule: MnemeRuleId;
  /** Any officer's, unless given. */
  roles?: readonly Role[];
  cost: 'free' | 'minor' | 'significant' | 'reaction';
  refuse?(deed: Deed): Refusal | undefined;
  /** Present if it is rolled for: the DMs beyond the officer's own. */
  dms?(deed: Deed): Modifier[];
  /** The target number, where it is not the usual one, and what goes onto it. */
  difficulty?(deed: Deed): number;
  against?(deed: Deed): Modifier[];
  skill?: Skill;
  /** Present if it is a contest: who may oppose it. */
  opponent?(deed: Deed): { ship: Ship; role: Role } | undefined;
  /** Whether its opponent opposes it without spending a reaction. */
  isForestalled?(deed: Deed): boolean;
  /** The change that a success makes, given a draft of the battle. */
  change?(deed: Deed, effect: number): void;
  /** The orders that follow it may count on its success. */
  isCountedOn?: boolean;
  /** Takes the place of announcing `change`, for an action with events of its own. */
  perform?(tx: MnemeTransaction, deed: Deed, effect: number): void;
}

const FOCUS_BONUS = 2;

export function deedOf(battle: Battle, id: ShipId, action: Action): Deed {
  const ship = shipOf(battle, id);
  return { battle, ship, station: stationOf(ship, action.role), action };
}

export const targetOf = ({ battle, action }: Deed) => shipOf(battle, action.target);
export const salvoOf = ({ battle, action }: Deed) => required(findSalvo(battle, action.salvo), 'salvo');

/** What an action adds to the officer's own DMs. mneme/focused-action */
export function effortDms({ station, action }: Deed, isSignificant = true): Modifier[] {
  return [
    ...dm('focused', Boolean(action.focused) && FOCUS_BONUS, 'mneme/focused-action'),
    ...station.bonuses
      .filter(({ on }) => on === 'action' || (on === 'significant-action' && isSignificant))
      .flatMap(({ label, value, rule }) => dm(label, value, rule)),
  ];
}

export function refuseBeneficiaries({ ship, action }: Deed, most: number): Refusal | undefined {
  const named = action.for ?? [];
  if (named.length === 0 || named.length > most || hasRepeats(named))
    return refusal(
      'mneme/crew',
      most === 1 ? 'Name one officer who benefits.' : 'Name the officers who benefit, once each.',
    );
  return firstOf(named, (role) => refuseAbsent(ship, role));
}

export function beneficiaryOf({ ship, action }: Deed): Station {
  return stationOf(ship, required(action.for?.[0], 'officer who benefits'));
}
