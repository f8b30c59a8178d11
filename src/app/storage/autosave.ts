import { joinDisclosures } from '#engine/disclosures';
import { type LoadedSave, saveOf } from '#files/save-file';
import { Store } from '#kit/ui/store';
import type { TableState } from '#machines/table/table-state';
import type { Thumbnail } from '#scene/thumbnail';
import { messageOf } from '#support/words';
import { copyIdOf, type Revision, randomName, storeGame } from './games';
import { pictureOf, summaryOf } from './summary';

/** A thumbnail needs a scene, which is too costly to make for each answer of a rush. */
const THUMBNAIL_LIFE_MS = 1000;

const NOTICES = {
  deleted: 'This game had been deleted from the browser while you played. It is now saved again, whole.',
  diverged:
    'Another copy of this game has been played differently. Both are kept, and this one is now a game of its own.',
  behind: 'This game has been played on in another tab. Reload to catch up; a move made here starts a game of its own.',
};

function problemText(error: unknown): string {
  return error instanceof DOMException && error.name === 'QuotaExceededError'
    ? 'This browser’s storage is full. Export the game, or delete old ones.'
    : `This browser would not store it: ${messageOf(error)}`;
}

/** Writes one game to the browser's storage as it grows. What is stored is always a whole beginning of one history. */
export class Autosave {
  /** It changes if the game has to go on as a copy. */
  readonly id: Store<string>;
  /** Why the game is not being saved, if it is not. */
  readonly problem = new Store<string | undefined>(undefined);
  /** Something that happened to the stored game, and that the player should know. */
  readonly notice = new Store<string | undefined>(undefined);
  private readonly writer = randomName();
  private entriesStored: number;
  private writing: Promise<void> = Promise.resolve();
  private unwritten: TableState | undefined;
  private thumbnail: { picture: Thumbnail; madeAt: number } | undefined;

  /** `base` is what was read from storage, unless the game is new. */
  constructor(
    id: string,
    private readonly loaded: LoadedSave,
    private readonly base?: Revision,
  ) {
    this.id = new Store(id);
    this.entriesStored = base?.entries ?? 0;
  }

  /** Resolves once every save so far has been stored, or has failed and set `problem`. */
  get settled(): Promise<void> {
    return this.writing;
  }

  /** Saves that pile up behind a slow write are made as one. */
  save(table: TableState): Promise<void> {
    const isQueued = this.unwritten !== undefined;
    this.unwritten = table;
    if (!isQueued) this.writing = this.writing.then(() => this.writeLatest());
    return this.writing;
  }

  private async writeLatest(): Promise<void> {
    const table = this.unwritten;
    this.unwritten = undefined;
    try {
      await this.write(table);
      this.problem.set(undefined);
    } catch (error) {
      this.problem.set(problemText(error));
    }
  }

  private async write(table: TableState | undefined, id = this.id.get()): Promise<void> {
    const { loaded, writer, base } = this;
    const { match } = loaded;
    const entries = [...match.history.entries];
    const summary = summaryOf(id, loaded, Date.now(), this.recentThumbnail());
    const { outcome, disclosures } = await storeGame({
      summary,
      save: { ...saveOf(match, table), entries },
      writer,
      base,
    });

    if (outcome === 'overtaken') {
      return entries.length > this.entriesStored
        ? this.write(table, copyIdOf(id, writer))
        : this.notice.set(NOTICES.behind);
    }
    if (id !== this.id.get()) this.notice.set(NOTICES.diverged);
    else if (outcome === 'created' && this.entriesStored > 0) this.notice.set(NOTICES.deleted);
    match.disclosures = joinDisclosures(match.disclosures, disclosures);
    this.entriesStored = entries.length;
    this.id.set(id);
  }

  private recentThumbnail(): Thumbnail {
    if (!this.thumbnail || this.loaded.match.result || Date.now() - this.thumbnail.madeAt > THUMBNAIL_LIFE_MS) {
      this.thumbnail = { picture: pictureOf(this.loaded), madeAt: Date.now() };
    }
    return this.thumbnail.picture;
  }
}
