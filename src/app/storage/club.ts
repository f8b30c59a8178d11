import { type Club, clubSchema, mergeClubs, NO_CLUB } from '#files/club';
import { isRemembered, rememberedData } from '#kit/ui/preferences';
import { announceChange } from './changes';

export const CLUB_ID = 'results';

export const club = rememberedData('club', (stored) => clubSchema.safeParse(stored).data ?? NO_CLUB);

export const hasClub = () => isRemembered('club');

/** Adds entries, or later versions of those that it has. */
export function addToClub(changes: Partial<Club>): void {
  club.set(mergeClubs(club.get(), changes));
  announceChange({ kind: 'club', id: CLUB_ID });
}
