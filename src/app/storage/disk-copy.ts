import { DATA_FILE, type DataListing } from '#files/data-folder';
import { rememberedData } from '#kit/ui/preferences';
import { Store } from '#kit/ui/store';
import { unique } from '#support/lists';
import { messageOf } from '#support/words';
import { lastChange, type StorageChange } from './changes';
import { deleteFile, listFiles, readFile, writeFile } from './data-folder';

/** The pause after a copy is at least this, and otherwise so many times what the copy took, so play never feels it. */
const PAUSE = { leastMs: 500, timesCost: 4 };

export interface DiskFile {
  name: string;
  text: string;
  changedAt: number;
}

/** One kind of thing that is copied to the data folder. */
export interface Keeper {
  ids(): Promise<string[]>;
  /** Changes whenever the thing does. Undefined if this browser lacks it. */
  revision(id: string): Promise<string | undefined>;
  text(id: string): Promise<string>;
  /** Takes in a file that this browser has not seen, and loses nothing of either. */
  merge(id: string, file: DiskFile, hasOwnChanges: boolean): Promise<void>;
}

export type DiskState = { folder: string; problems: string[] } | 'absent' | 'lost' | 'unknown';

/** `lost` means that there was a data folder at this address before, and its server does not answer now. */
export const diskState = new Store<DiskState>('unknown');

type Agreement = { version: string; revision: string | undefined } | 'deleted';

/** For each file, the state in which it and the browser last agreed. If this is lost, all is compared afresh. */
const agreements = rememberedData('disk', (stored) => ({ ...(stored as Record<string, Agreement | undefined>) }));

const agree = (name: string, agreement: Agreement | undefined) =>
  agreements.set({ ...agreements.get(), [name]: agreement });

const fileOf = ({ kind, id }: StorageChange) => `${kind}-${id}.json`;

/** A result comes as a game ends, and the laptop may be shut a moment later. */
const isUrgent = (name: string) => name.startsWith('club-');

async function syncFile(name: string, keeper: Keeper, id: string, onDisk: DataListing['files'][string] | undefined) {
  const agreed = agreements.get()[name];
  const before = await keeper.revision(id);
  if (agreed === 'deleted' && before === undefined) return deleteFile(name).then(() => agree(name, undefined));

  const last = agreed === 'deleted' ? undefined : agreed;
  const isNews = onDisk && (onDisk.version !== last?.version || before === undefined);
  const theirs = isNews ? await readFile(name) : undefined;
  if (onDisk && theirs !== undefined) {
    await keeper.merge(id, { name, text: theirs, changedAt: onDisk.changedAt }, before !== last?.revision);
  }
  const revision = await keeper.revision(id);
  if (revision === undefined || (onDisk && !isNews && revision === last?.revision)) return;
  const text = await keeper.text(id);
  const version = onDisk && text === theirs ? onDisk.version : await writeFile(name, text, onDisk?.version);
  agree(name, { version, revision });
}

async function sync(only: string[] | undefined): Promise<void> {
  const listing = await listFiles();
  if (!listing) return diskState.set(Object.keys(agreements.get()).length > 0 ? 'lost' : 'absent');
  const { KEEPERS } = await import('./keepers');
  const kinds = Object.keys(KEEPERS) as StorageChange['kind'][];
  const own = async (kind: StorageChange['kind']) => (await KEEPERS[kind].ids()).map((id) => fileOf({ kind, id }));
  const names = only ?? unique([...Object.keys(listing.files), ...(await Promise.all(kinds.map(own))).flat()]);

  const problems: string[] = [];
  for (const name of names) {
    const [, kind, id] = DATA_FILE.exec(name) ?? [];
    if (!id) problems.push(`${name} cannot be a file’s name.`);
    else {
      const keeper = KEEPERS[kind as StorageChange['kind']];
      await syncFile(name, keeper, id, listing.files[name]).catch((error) => problems.push(messageOf(error)));
    }
  }
  diskState.set({ folder: listing.folder, problems });
}

/** Brings the browser and the data folder to agree, on every file or only some. It never fails; `diskState` tells. */
export async function syncWithDisk(only?: string[]): Promise<void> {
  // There are no locks over plain http from another computer, but the data folder is closed to it anyway.
  if (!navigator.locks) return diskState.set('absent');
  await navigator.locks.request('holotable.disk', () => sync(only)).catch(() => diskState.set('absent'));
}

/** So that the data folder does not give a deleted game back, even if its server is not running now. */
export function deleteFromDisk(id: string): void {
  if (diskState.get() !== 'absent') agree(fileOf({ kind: 'game', id }), 'deleted');
}

/** Files that a page was yet to copy when it was left. The next page copies them. */
const leftOver = rememberedData('disk-left-over', (stored) => (Array.isArray(stored) ? stored.map(String) : []));

/** Copies each change that this tab stores. */
export function keepDiskCopy(): void {
  const due = new Set(leftOver.get());
  let copying: string[] | undefined;
  let endPause = () => {};

  async function copy() {
    while (due.size > 0) {
      const started = performance.now();
      copying = [...due];
      due.clear();
      await syncWithDisk(copying);
      copying = [];
      const pause = Math.max(PAUSE.leastMs, PAUSE.timesCost * (performance.now() - started));
      if ([...due].some(isUrgent)) continue;
      await new Promise<void>((rested) => {
        endPause = rested;
        setTimeout(rested, pause);
      });
    }
    copying = undefined;
  }

  lastChange.subscribe(() => {
    const change = lastChange.get();
    if (!change || diskState.get() === 'absent') return;
    due.add(fileOf(change));
    if (!copying) void copy();
    else if (isUrgent(fileOf(change))) endPause();
  });
  window.addEventListener('pagehide', () => {
    const owed = [...(copying ?? []), ...due];
    if (owed.length > 0) leftOver.set(unique([...leftOver.get(), ...owed]));
  });
  if (due.size === 0) return;
  leftOver.set([]);
  void copy();
}
