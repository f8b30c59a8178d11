import './force-picker.css';
import { useMemo, useState } from 'react';
import { Button } from 'react-aria-components';
import { newUnitOf, withUnitAdded } from '#files/forces';
import { withOwnUnits } from '#files/own-data';
import { isData } from '#files/paths';
import type { FieldProblem } from '#files/problems';
import type { Data } from '#files/shape';
import { pointsBySide, sidesIn, unitsIn, withoutUnit, withUnits } from '#kit/drafts';
import { NumberInput } from '#kit/ui/controls/number-input.tsx';
import { Shipyard } from '#kit/ui/controls/shipyard.tsx';
import { Window } from '#kit/ui/controls/window.tsx';
import { sideStyle } from '#kit/ui/sheet/side.tsx';
import type { Scene } from '#scene/scene';
import { withId } from '#support/lists';
import { counted } from '#support/words';
import { type BenchProps, showcase } from '../workshop/bench';
import type { Listing } from '../workshop/listings';
import { Problems } from '../workshop/problems';

const MOST_POINTS = 50_000;
const MOST_OF_A_DESIGN = 24;

function DesignSheet({ design, ...props }: BenchProps & { design: Data }) {
  const { bench, shelf } = props;
  const { view } = useMemo(() => showcase({ bench, shelf }, design), [bench, shelf, design]);
  const tab = view && bench.ui.sheets(view.open)[0];
  return view && tab ? <bench.ui.Sheet view={view} piece={tab.piece} /> : null;
}

export const limitOf = ({ limit }: Data) => (isData(limit) ? Number(limit.points) : undefined);

interface Props extends BenchProps {
  draft: Data;
  side: number;
  listings: readonly Listing[];
  /** Of the last draft that was sound. */
  opening: Scene;
  problems: FieldProblem[] | undefined;
  onChange(draft: Data): void;
  onClose(): void;
}

export function ForcePicker({ bench, shelf, draft, side, listings, opening, problems, onChange, onClose }: Props) {
  const { workshop } = bench;
  const units = unitsIn(draft, workshop, side);
  const [shown, setShown] = useState(String(units[0]?.design));
  const designs = listings.map(({ written }) => written);
  const [totals, limit, design] = [pointsBySide(draft, workshop, designs), limitOf(draft), withId(designs, shown)];

  function setCount(id: string, count: number) {
    const [alike, wanted] = [units.filter((unit) => unit.design === id), withId(listings, id)?.design];
    setShown(id);
    if (count < alike.length) onChange(withoutUnit(draft, workshop, alike.at(-1)?.id));
    else if (wanted) {
      const unit = newUnitOf(workshop, draft, wanted);
      // Where it can stand depends on its design, which the draft itself may not hold.
      const whole = withOwnUnits(bench, shelf, withUnits(draft, workshop, side, [...units, unit]));
      const { sides } = withUnitAdded(bench, { ...whole, sides: draft.sides }, side, unit, opening);
      onChange({ ...draft, sides });
    }
  }
  function setLimit(points: number) {
    const { limit: old, ...unlimited } = draft;
    onChange(points > 0 ? { ...draft, limit: { ...(isData(old) && old), points } } : unlimited);
  }

  // The fleets that the side came with are listed first, and stay there while it picks.
  const [fleets] = useState(() => units.map((unit) => withId(listings, String(unit.design))?.group));
  const rank = ({ group }: Listing) => (fleets.includes(group) ? 0 : 1);
  const offers = listings
    .toSorted((one, other) => rank(one) - rank(other))
    .map((each) => ({
      ...each,
      model: workshop.modelOf(each.design),
      face: (
        <Button className="rule-link" aria-label={`Show the sheet of ${each.name}`} onPress={() => setShown(each.id)}>
          {each.name} <b>{each.points}</b>
        </Button>
      ),
    }));
  return (
    <Window title={`Forces for ${sidesIn(draft)[side]?.name}`} onClose={onClose}>
      <div className="row force-total">
        <strong role="status">
          {totals[side]} {limit ? `of ${limit} ` : ''}points, in {counted(units.length, 'unit')}
        </strong>
        <NumberInput
          label="Limit for each side (0 for none)"
          value={limit ?? 0}
          most={MOST_POINTS}
          isWhole
          onChange={setLimit}
        />
      </div>
      <div className="force-picker" style={sideStyle(side)}>
        <Shipyard
          offers={offers}
          picked={units.map((unit) => String(unit.design))}
          most={MOST_OF_A_DESIGN}
          onChange={setCount}
        />
        <section aria-label="Sheet">{design && <DesignSheet bench={bench} shelf={shelf} design={design} />}</section>
      </div>
      <Problems problems={problems} within={draft} />
      <div className="actions">
        <Button className="button primary" slot="close">
          Done
        </Button>
      </div>
    </Window>
  );
}
