const MEGABYTE = 1_000_000;

/** All far above real use, so that a damaged file is refused before it can stall the page. */
export const LIMITS = {
  /** A scenario or a unit list. */
  textBytes: MEGABYTE / 2,
  workbookBytes: 2 * MEGABYTE,
  /** A save, or a library of them. */
  saveBytes: 300 * MEGABYTE,
  designs: 500,
  /** In any one list of a file, such as a side's units. */
  listItems: 500,
  nesting: 12,
  aliases: 100,
  problemsShown: 100,
};

/** Rounded up, so that a file just over a limit never reads as equal to it. */
export function sizeText(bytes: number): string {
  return `${Math.ceil(bytes / (MEGABYTE / 1000)) / 1000} MB`;
}
