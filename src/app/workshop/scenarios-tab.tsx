import { Undo2 } from 'lucide-react';
import { useMemo, useState } from 'react';
import { Button } from 'react-aria-components';
import { parse } from 'yaml';
import { makeScenarioText } from '#files/scenario-file';
import { type Data, type Shape, shapeOf } from '#files/shape';
import { SHIPPED_SCENARIOS } from '#files/shipped-scenarios';
import { IconButton } from '#kit/ui/controls/controls.tsx';
import { unusedId } from '#support/ids';
import { mergeById } from '#support/lists';
import { GameCards } from '../cards/cards';
import { PrintButton } from '../cards/print-button';
import { setUpOwnScenario } from '../start/own-scenario';
import { download } from '../storage/download';
import { type BenchProps, designsOf, tryOut, withOwnData } from './bench';
import { ItemList } from './item-list';
import { MapEditor } from './map-editor';
import { Problems } from './problems';
import { ShapeForm } from './shape-form';
import { changeShelf } from './shelf';

/** These are fixed, or have a tab of their own. */
const NOT_IN_THE_FORM = ['format', 'ruleset', 'designs', 'tables'];

function formShape(shape: Shape): Shape {
  if (shape.kind !== 'fields') return shape;
  return {
    ...shape,
    fields: Object.fromEntries(Object.entries(shape.fields).filter(([key]) => !NOT_IN_THE_FORM.includes(key))),
  };
}

function ScenarioEditor({ draft, onChange, bench, shelf }: BenchProps & { draft: Data; onChange(draft: Data): void }) {
  const { game, shipped } = bench;
  const whole = useMemo(() => withOwnData(draft, { bench, shelf }), [draft, bench, shelf]);
  const { loaded, view, problems } = useMemo(() => tryOut(game, whole), [game, whole]);
  const [lastView, setLastView] = useState(view);
  if (view && view !== lastView) setLastView(view);
  const [past, setPast] = useState<Data[]>([]);
  const designs = mergeById(designsOf(whole), shipped.designs);

  function change(changed: Data) {
    setPast([...past, draft]);
    onChange(changed);
  }
  function undo() {
    onChange(past.at(-1) ?? draft);
    setPast(past.slice(0, -1));
  }

  return (
    <>
      {lastView ? (
        <MapEditor bench={bench} designs={designs} draft={draft} view={lastView} onChange={change} />
      ) : (
        <p className="invitation">The map shows once the problems are mended.</p>
      )}
      <section className="editor" aria-label="Scenario">
        <div className="chips">
          <Button className="button primary" isDisabled={!loaded} onPress={() => loaded && setUpOwnScenario(loaded)}>
            Play it
          </Button>
          <Button
            className="button"
            onPress={() => download(`${whole.id ?? 'scenario'}.yaml`, makeScenarioText(loaded?.written ?? whole))}
          >
            Export
          </Button>
          <PrintButton
            pages={
              loaded &&
              view &&
              (() => (
                <GameCards
                  yard={bench}
                  open={view.open}
                  title={loaded.scenario.title}
                  summary={loaded.scenario.summary}
                />
              ))
            }
          />
          <IconButton icon={Undo2} label="Undo" isDisabled={past.length === 0} onPress={undo} />
        </div>
        <Problems problems={problems} />
        <ShapeForm
          shape={formShape(shapeOf(game.scenarios.schema))}
          value={draft}
          problems={problems}
          onChange={change}
        />
      </section>
    </>
  );
}

export function ScenariosTab(props: BenchProps) {
  const { ruleset, shipped, workshop } = props.bench;
  const { scenarios } = props.shelf;
  const [chosen, setChosen] = useState(scenarios.length - 1);
  const index = chosen < 0 ? scenarios.length - 1 : Math.min(chosen, scenarios.length - 1);
  const draft = scenarios[index];
  const models = SHIPPED_SCENARIOS.filter((scenario) => scenario.ruleset === ruleset);
  const store = (scenarios: Data[]) => changeShelf(ruleset, { scenarios });

  function add(model: Data) {
    store([
      ...scenarios,
      {
        ...model,
        id: unusedId(
          String(model.id),
          [...scenarios, ...models].map(({ id }) => id),
        ),
      },
    ]);
    setChosen(scenarios.length);
  }
  function copy(place: number) {
    const model = models[place];
    if (model) add({ ...parse(model.text), title: `${model.title} (copy)` });
  }

  return (
    <div className="bench scenarios-bench">
      <ItemList
        things="scenarios"
        own={scenarios.map(({ title }) => String(title ?? 'Untitled'))}
        shipped={models.map(({ title }) => title)}
        chosen={index}
        onChoose={setChosen}
        onDelete={(doomed) => store(scenarios.toSpliced(doomed, 1))}
        onCopy={copy}
      >
        <Button className="button" onPress={() => add(workshop.starter(shipped.designs[0]?.id ?? ''))}>
          New scenario
        </Button>
      </ItemList>
      {draft ? (
        <ScenarioEditor
          key={`${index} of ${scenarios.length}`}
          {...props}
          draft={draft}
          onChange={(changed) => store(scenarios.with(index, changed))}
        />
      ) : (
        <p className="invitation">Begin a new scenario, copy a shipped one, or drop a file on this page.</p>
      )}
    </div>
  );
}
