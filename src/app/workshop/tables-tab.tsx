import { useState } from 'react';
import { Button } from 'react-aria-components';
import { check } from '#files/checking';
import { withValueAt } from '#files/paths';
import { type Data, shapeAt, shapeOf } from '#files/shape';
import type { BenchProps } from './bench';
import { editShelf } from './editing';
import { inWords } from './field-names';
import { OneOf } from './one-of';
import { Problems } from './problems';
import { ShapeForm } from './shape-form';

export function TablesTab({ bench, shelf }: BenchProps) {
  const { shipped, workshop } = bench;
  const names = Object.keys(shipped.tables);
  const [chosen, setChosen] = useState(0);
  const name = names[chosen];
  const schema = workshop.tablesSchema;
  if (!schema || !name) return <p className="invitation">This game has no tables: every number is on a unit.</p>;

  const tables = { ...shipped.tables, ...shelf.tables };
  const { problems } = check(schema, tables);
  const store = (table: unknown, field?: string) =>
    editShelf(
      { bench, shelf },
      { tables: withValueAt(shelf.tables, [name], table) as Data },
      'edit',
      field && `table ${field}`,
    );
  const shape = { kind: 'fields', fields: { [name]: shapeAt(shapeOf(schema), [name]) }, required: [name] } as const;

  return (
    <div className="bench tables">
      <nav className="item-list" aria-label="Tables">
        <p className="quiet">
          Changes apply to scenarios that you play or export from the workshop. Games under way keep their own tables.
        </p>
        <OneOf
          names={names.map((each) => `${inWords(each)}${each in shelf.tables ? ' (changed)' : ''}`)}
          chosen={chosen}
          onChoose={setChosen}
        />
      </nav>
      <section className="editor" aria-label="Table">
        <div className="chips">
          <Button className="button" isDisabled={!(name in shelf.tables)} onPress={() => store(undefined)}>
            Back to the shipped numbers
          </Button>
        </div>
        <Problems problems={problems} />
        <ShapeForm
          key={name}
          shape={shape}
          value={tables}
          problems={problems}
          isUnfolded
          onChange={(changed, field) => store(changed[name], field)}
        />
      </section>
    </div>
  );
}
