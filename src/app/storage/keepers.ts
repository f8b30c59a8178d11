import { RULESET_IDS } from '#games/registry';
import { required } from '#support/lookup';
import { hasShelf, shelfOf } from '../workshop/shelf';
import type { StorageChange } from './changes';
import { CLUB_ID, club, hasClub } from './club';
import type { Keeper } from './disk-copy';
import { loadRow, loadRows, loadStoredGame } from './games';

/** Opening a file takes most of the engine, which the start page otherwise does without. */
const merging = () => import('./merging');

async function digestOf(value: unknown): Promise<string> {
  return new Uint32Array(await crypto.subtle.digest('SHA-1', new TextEncoder().encode(JSON.stringify(value)))).join();
}

const games: Keeper = {
  ids: async () => [...(await loadRows()).keys()],

  async revision(id) {
    const row = await loadRow(id);
    return row && `${row.summary.playedAt} ${row.disclosures?.length}`;
  },

  text: async (id) => JSON.stringify(required(await loadStoredGame(id), 'such game').save),

  merge: async (id, file) => (await merging()).mergeGame(id, file),
};

const workshop: Keeper = {
  ids: async () => RULESET_IDS.filter(hasShelf),

  revision: async (ruleset) => (hasShelf(ruleset) ? digestOf(shelfOf(ruleset).get()) : undefined),

  async text(ruleset) {
    const { makeLibraryText } = await import('#files/library-file');
    return makeLibraryText({ games: [], workshop: { [ruleset]: shelfOf(ruleset).get() } });
  },

  merge: async (...given) => (await merging()).mergeWorkshop(...given),
};

const results: Keeper = {
  ids: async () => (hasClub() ? [CLUB_ID] : []),

  revision: async (id) => (id === CLUB_ID && hasClub() ? digestOf(club.get()) : undefined),

  async text() {
    const { makeLibraryText } = await import('#files/library-file');
    return makeLibraryText({ games: [], workshop: {}, club: club.get() });
  },

  merge: async (_, file) => (await merging()).mergeClub(file),
};

export const KEEPERS: Record<StorageChange['kind'], Keeper> = { game: games, workshop, club: results };
