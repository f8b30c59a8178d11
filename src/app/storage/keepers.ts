import { RULESET_IDS } from '#games/registry';
import { required } from '#support/lookup';
import { hasShelf, shelfOf } from '../workshop/shelf';
import type { StorageChange } from './changes';
import type { Keeper } from './disk-copy';
import { loadRow, loadRows, loadStoredGame } from './games';

/** Opening a file takes most of the engine, which the start page otherwise does without. */
const merging = () => import('./merging');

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

  async revision(ruleset) {
    if (!hasShelf(ruleset)) return undefined;
    const digest = await crypto.subtle.digest(
      'SHA-1',
      new TextEncoder().encode(JSON.stringify(shelfOf(ruleset).get())),
    );
    return new Uint32Array(digest).join();
  },

  async text(ruleset) {
    const { makeLibraryText } = await import('#files/library-file');
    return makeLibraryText({ games: [], workshop: { [ruleset]: shelfOf(ruleset).get() } });
  },

  merge: async (...given) => (await merging()).mergeWorkshop(...given),
};

export const KEEPERS: Record<StorageChange['kind'], Keeper> = { game: games, workshop };
