import * as z from 'zod';
import { groupBy } from '#support/lists';

const name = z.string().max(80);

/** Nothing is ever taken out of a list, so that two copies of it can always be joined. */
const revision = { id: z.string().max(100), changedAt: z.number(), isRemoved: z.boolean().optional() };

const OUTCOMES = ['win', 'draw', 'loss'] as const;
export type Outcome = (typeof OUTCOMES)[number];

const teamSchema = z.object({ side: name, players: z.array(name).max(12), outcome: z.enum(OUTCOMES) });
export type Team = z.output<typeof teamSchema>;

const resultSchema = z.object({
  ...revision,
  ruleset: name,
  title: name,
  playedAt: z.number().min(0).max(8e15),
  teams: z.array(teamSchema).min(2).max(6),
  /** Typed or corrected by a person, so the game that it came from no longer changes it. */
  isByHand: z.boolean().optional(),
});
export type ClubResult = z.output<typeof resultSchema>;

const memberSchema = z.object({ ...revision, name });

export const clubSchema = z.object({ members: z.array(memberSchema), results: z.array(resultSchema) });
export type Club = z.output<typeof clubSchema>;

export const NO_CLUB: Club = { members: [], results: [] };

/** A player is known by their name, whatever its letter case or spacing. */
export const playerKey = (player: string) => player.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();

function latest<Item extends { id: string; changedAt: number }>(items: readonly Item[]): Item[] {
  return groupBy(items, ({ id }) => id).map((versions) =>
    versions.reduce((kept, other) => (other.changedAt >= kept.changedAt ? other : kept)),
  );
}

/** Everything of both. Where both have changed one entry, the later change stands. */
export function mergeClubs(own: Club, other: Partial<Club>): Club {
  return {
    members: latest([...own.members, ...(other.members ?? [])]),
    results: latest([...own.results, ...(other.results ?? [])]),
  };
}

export const present = <Item extends { isRemoved?: boolean }>(items: readonly Item[]) =>
  items.filter(({ isRemoved }) => !isRemoved);

/** The changes that give a player another name, everywhere. To take an existing player's name joins their records. */
export function renaming({ members, results }: Club, from: string, to: string, changedAt: number): Club {
  const isThem = (player: string) => playerKey(player) === playerKey(from);
  return {
    members: [
      ...members.filter((member) => isThem(member.name)).map((member) => ({ ...member, changedAt, isRemoved: true })),
      { id: playerKey(to), name: to, changedAt },
    ],
    results: results
      .filter(({ teams }) => teams.some(({ players }) => players.some(isThem)))
      .map((result) => ({
        ...result,
        changedAt,
        isByHand: true,
        teams: result.teams.map((team) => ({
          ...team,
          players: team.players.map((player) => (isThem(player) ? to : player)),
        })),
      })),
  };
}
