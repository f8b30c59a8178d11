import { type SoundDesign, soundOf } from '#files/designs';
import type { Stock } from '#files/own-data';
import type { Data } from '#files/shape';
import { designsOf, type Shelf } from '#files/shelf';
import { mergeById } from '#support/lists';

/** A design as any list of them shows it. */
export interface Listing extends SoundDesign {
  id: string;
  name: string;
  group: string;
  points: number;
}

/** All that a scenario can field: its own designs, then the player's, then the shipped ones. */
export function listingsFor({ workshop, shipped }: Stock, shelf: Shelf, draft: Data): Listing[] {
  const listed = (designs: readonly Data[], mark = '') =>
    soundOf(workshop, designs).map(({ design, written }) => ({
      design,
      written,
      id: design.id,
      name: design.name,
      group: workshop.groupOf(design) + mark,
      points: workshop.pointsOf(design),
    }));
  return mergeById(
    mergeById(listed(designsOf(draft), ' (this scenario’s)'), listed(shelf.designs, ' (yours)')),
    listed(shipped.designs),
  );
}
