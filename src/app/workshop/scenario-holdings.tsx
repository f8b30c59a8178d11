import { useState } from 'react';
import { Button } from 'react-aria-components';
import { withIdByName } from '#files/design-identity';
import { checkDesign, designShape } from '#files/designs';
import { idsInUse, tablesOf, withOwn } from '#files/own-data';
import { withValueAt } from '#files/paths';
import type { FieldProblem } from '#files/problems';
import { type Data, shapeOf } from '#files/shape';
import { designsOf, type Shelf, withDesignsMoved } from '#files/shelf';
import { Window } from '#kit/ui/controls/window.tsx';
import { withId } from '#support/lists';
import type { BenchProps } from './bench';
import { inWords } from './field-names';
import { Problems } from './problems';
import { ShapeForm, withFields } from './shape-form';

interface Props extends BenchProps {
  draft: Data;
  problems: readonly FieldProblem[] | undefined;
  onChange(draft: Data, field?: string, alongside?: Partial<Shelf>): void;
}

const problemsUnder = (problems: Props['problems'], ...path: (string | number)[]) => {
  const own = problems?.filter((problem) => path.every((key, depth) => problem.path[depth] === key));
  return own?.length ? own.map((problem) => ({ ...problem, path: problem.path.slice(path.length) })) : undefined;
};

function OwnDesign({
  bench,
  shelf,
  draft,
  problems,
  onChange,
  index,
  onClose,
}: Props & { index: number; onClose(): void }) {
  const designs = designsOf(draft);
  const design = designs[index];
  if (!design) return null;
  const mine = shelf.designs.find(({ id }) => id === design.id);
  const model = mine ?? withId(bench.shipped.designs, design.id);
  const without = withOwn(draft, designs.toSpliced(index, 1), tablesOf(draft));
  const flaws = checkDesign(bench.workshop, design).problems ?? problemsUnder(problems, 'designs', index);

  function moveToShelf(moved: Data) {
    const placed = model ? withIdByName(moved, idsInUse(bench, shelf)) : moved;
    const following = withDesignsMoved(without, new Map([[String(moved.id), String(placed.id)]]));
    onChange(following, undefined, { designs: [...shelf.designs, placed] });
  }

  return (
    <Window title={`${design.name ?? 'Unnamed'}, in this scenario`} onClose={onClose}>
      <div className="chips">
        <Button className="button" slot="close" onPress={() => moveToShelf(design)}>
          Move to your units
        </Button>
        {model && (
          <Button className="button" slot="close" onPress={() => onChange(without)}>
            Use {mine ? 'your' : 'the shipped'} {String(model.name)} instead
          </Button>
        )}
      </div>
      <Problems problems={flaws} />
      <ShapeForm
        shape={withFields(designShape(bench.workshop), (key) => key !== 'id')}
        value={design}
        problems={flaws}
        isUnfolded
        onChange={(changed, field) =>
          onChange({ ...draft, designs: designs.with(index, changed) }, field && `design ${index} ${field}`)
        }
      />
    </Window>
  );
}

function OwnTable({
  bench: { workshop },
  shelf,
  draft,
  problems,
  onChange,
  name,
  onClose,
}: Props & { name: string; onClose(): void }) {
  const [tables, flaws] = [tablesOf(draft), problemsUnder(problems, 'tables')];
  if (!workshop.tablesSchema) return null;
  const without = withOwn(draft, designsOf(draft), withValueAt(tables, [name], undefined) as Data);
  return (
    <Window title={`${inWords(name)}, in this scenario`} onClose={onClose}>
      <div className="chips">
        <Button className="button" slot="close" onPress={() => onChange(without)}>
          Use {name in shelf.tables ? 'your' : 'the shipped'} table instead
        </Button>
      </div>
      <Problems problems={flaws} />
      <ShapeForm
        shape={withFields(shapeOf(workshop.tablesSchema), (key) => key === name)}
        value={tables}
        problems={flaws}
        isUnfolded
        onChange={(changed, field) => onChange({ ...draft, tables: changed }, field && `table ${field}`)}
      />
    </Window>
  );
}

/** The designs and tables that a scenario holds itself, which in it take the place of any others. */
export function ScenarioHoldings(props: Props) {
  const [opened, setOpened] = useState<number | string>();
  const holdings = [
    ...designsOf(props.draft).map(({ name }, key) => ({ key, label: String(name ?? 'Unnamed') })),
    ...Object.keys(tablesOf(props.draft)).map((key) => ({ key, label: `Table: ${inWords(key)}` })),
  ];
  const close = () => setOpened(undefined);
  return (
    holdings.length > 0 && (
      <section className="holdings" aria-label="This scenario’s own">
        <p className="quiet">This scenario holds these itself, so changes under Units and Tables do not reach them.</p>
        <div className="chips">
          {holdings.map(({ key, label }) => (
            <Button key={key} className="chip" onPress={() => setOpened(key)}>
              {label}
            </Button>
          ))}
        </div>
        {typeof opened === 'number' && <OwnDesign {...props} index={opened} onClose={close} />}
        {typeof opened === 'string' && <OwnTable {...props} name={opened} onClose={close} />}
      </section>
    )
  );
}
