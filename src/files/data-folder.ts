/** Where `holotable serve` answers for the data folder. */
export const DATA_ROUTE = '/data/';

/** The only names that the folder's files can have. Nothing in one can lead to another folder. */
export const DATA_FILE = /^(game|workshop|club)-([a-z0-9-]{1,80})\.json$/;

export interface DataListing {
  folder: string;
  /** By name. A version changes with every write. */
  files: Record<string, { version: string; changedAt: number }>;
}
