import { awaitedUnits, goalsOf, type MissionState } from './missions/state';

export type Ids = readonly (string | null | undefined)[];

/** The ids that name nothing. What is known is a list of things, or a record of them by id. */
export function missing(kind: string, named: Ids, known: readonly (string | { id: string })[] | object): string[] {
  const ids = Array.isArray(known) ? known.map((each) => each.id ?? each) : Object.keys(known);
  return named.filter((id) => typeof id === 'string' && !ids.includes(id)).map((id) => `There is no ${kind} "${id}".`);
}

export function misfiled(...records: Record<string, { id: string }>[]): string[] {
  return records
    .flatMap(Object.entries)
    .flatMap(([key, { id }]) => (key === id ? [] : `"${id}" is stored as "${key}".`));
}

/** The broken references of the roster, and of pieces to it and to their designs. */
export function brokenRoster(
  open: MissionState & { designs: Record<string, { id: string }> },
  pieces: readonly { side: string; seat?: string; design?: string }[],
): string[] {
  const { sides, seats, result, designs } = open;
  const all = [...pieces, ...awaitedUnits(open)];
  const idsOf = (field: 'side' | 'seat' | 'design') => all.map((piece) => piece[field]);
  const [sideIds, seated] = [sides.map(({ id }) => id), seats.map(({ side }) => side)];
  return [
    ...missing('side', [...seated, ...idsOf('side'), result?.winner, ...goalsOf(open).map(({ side }) => side)], sides),
    ...missing('seat for the side', sideIds, seated),
    ...missing('seat', idsOf('seat'), seats),
    ...missing('design', idsOf('design'), designs),
    ...misfiled(designs),
  ];
}
