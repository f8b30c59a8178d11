import { useMemo, useState } from 'react';
import { sideIndex } from '#engine/roster';
import { Choice } from '#kit/ui/controls/controls.tsx';
import { CLICK } from '#kit/ui/input/pointer';
import { useMapPick } from '#kit/ui/map/map-channel';
import { SideMark } from '#kit/ui/sheet/side.tsx';
import type { OwnDesignEdit } from '#rules/shared/edits';
import { withId } from '#support/lists';
import { useLoaded } from '../parts/use-loaded';
import { useTable } from '../table/table-context';
import { type Bench, loadBench, useShelf } from '../workshop/bench';
import { DesignChips } from '../workshop/design-chips';
import { listingsFor } from '../workshop/listings';
import type { TaskProps } from './task';

function Adding({ view: { open }, rule, bench }: TaskProps & { bench: Bench }) {
  const tools = bench.game.referee;
  const shelf = useShelf(bench);
  const [seat, setSeat] = useState(open.seats[0]?.id ?? '');
  const [chosen, setChosen] = useState<string>();
  const seats = open.seats.map(({ id, name, side }) => ({
    value: id,
    label: <SideMark side={sideIndex(open, side)}>{name}</SideMark>,
  }));
  // A design that the game holds already is added as the game has it.
  const listings = useMemo(() => {
    const [known, { workshop }] = [listingsFor(bench, shelf, {}), bench];
    const onHand = tools.designs(open).map((design) => ({
      id: design.id,
      name: design.name,
      group: withId(known, design.id)?.group ?? workshop.groupOf(design),
      points: workshop.pointsOf(design),
      written: undefined,
    }));
    return [...known.filter(({ id }) => !withId(onHand, id)), ...onHand];
  }, [bench, shelf, tools, open]);

  useMapPick(({ at }) => {
    const listing = withId(listings, chosen ?? '');
    if (!listing) return;
    const edit = tools.add(open, listing.id, seat, at);
    const withDesign: OwnDesignEdit = { type: 'with-design', design: listing.written, edit };
    if (rule({ type: 'edit', edit: listing.written ? withDesign : edit })) setChosen(undefined);
  });

  return (
    <>
      <p className="quiet" role="status">
        {chosen ? `${CLICK} its place on the map.` : 'Choose whose it is, and what.'}
      </p>
      <Choice label="Whose" options={seats} value={seat} onChange={setSeat} />
      <DesignChips listings={listings} chosen={chosen} onChoose={setChosen} />
    </>
  );
}

export function AddPiece(props: TaskProps) {
  const { id } = useTable().game.ruleset;
  const bench = useLoaded(() => loadBench(id));
  return bench && <Adding {...props} bench={bench} />;
}
