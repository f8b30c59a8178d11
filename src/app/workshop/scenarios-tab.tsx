import { type ReactNode, useMemo } from 'react';
import { Button } from 'react-aria-components';
import { parse } from 'yaml';
import { withOwnData } from '#files/own-data';
import { makeScenarioText } from '#files/scenario-file';
import { type Data, shapeOf } from '#files/shape';
import { designsOf, type Shelf } from '#files/shelf';
import { SHIPPED_SCENARIOS } from '#files/shipped-scenarios';
import { unusedId } from '#support/ids';
import { listed } from '#support/words';
import { GameCards } from '../cards/cards';
import { PrintButton } from '../cards/print-button';
import { setUpOwnScenario } from '../start/own-scenario';
import { download } from '../storage/download';
import { type BenchProps, type TabProps, tryOut, useStanding } from './bench';
import { editShelf } from './editing';
import { ItemList } from './item-list';
import { listingsFor } from './listings';
import { MapEditor } from './map-editor';
import { Problems } from './problems';
import { ScenarioHoldings } from './scenario-holdings';
import { ShapeForm, withFields } from './shape-form';

/** These are fixed, or are shown apart. */
const NOT_IN_THE_FORM = ['format', 'ruleset', 'designs', 'tables'];

interface EditorProps extends BenchProps {
  draft: Data;
  onChange(draft: Data, field?: string, alongside?: Partial<Shelf>): void;
}

function ScenarioEditor({ draft, onChange, bench, shelf }: EditorProps) {
  const { game } = bench;
  const whole = useMemo(() => withOwnData(bench, shelf, draft), [draft, bench, shelf]);
  const trial = useMemo(() => tryOut(game, whole), [game, whole]);
  const { loaded, view, problems } = trial;
  const standing = useStanding(bench, whole, trial);
  const listings = useMemo(() => listingsFor(bench, shelf, draft), [draft, bench, shelf]);

  const beside = (mission: ReactNode) => (
    <section className="editor" aria-label="Scenario">
      <div className="chips">
        <Button className="button primary" isDisabled={!loaded} onPress={() => loaded && setUpOwnScenario(loaded)}>
          Play it
        </Button>
        <Button
          className="button"
          isDisabled={!loaded}
          onPress={() => loaded && download(`${loaded.scenario.id}.yaml`, makeScenarioText(loaded.written))}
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
      </div>
      <Problems problems={problems} within={whole} />
      <ScenarioHoldings {...{ bench, shelf, draft, problems, onChange }} />
      {mission}
      <ShapeForm
        shape={withFields(shapeOf(game.scenarios.schema), (key) => !NOT_IN_THE_FORM.includes(key))}
        value={draft}
        problems={problems}
        onChange={onChange}
      />
    </section>
  );
  return standing ? (
    <MapEditor bench={bench} listings={listings} draft={draft} view={standing} onChange={onChange}>
      {beside}
    </MapEditor>
  ) : (
    <>
      <p className="invitation">The map shows once the problems are mended.</p>
      {beside(null)}
    </>
  );
}

export function ScenariosTab({ chosen, onChoose, ...props }: TabProps) {
  const { ruleset, shipped, workshop } = props.bench;
  const { scenarios } = props.shelf;
  const index = Math.min(chosen, scenarios.length - 1);
  const draft = scenarios[index];
  const models = SHIPPED_SCENARIOS.filter((scenario) => scenario.ruleset === ruleset);
  const store = (scenarios: Data[]) => editShelf(props, { scenarios });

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
    onChoose(scenarios.length);
  }
  function copy(place: number) {
    const model = models[place];
    if (model) add({ ...parse(model.text), title: `${model.title} (copy)` });
  }
  function warningFor(doomed: number) {
    const own = designsOf(scenarios[doomed] ?? {}).map(({ name }) => name);
    return own.length > 0 ? `The designs that it holds itself go with it: ${listed(own)}.` : undefined;
  }

  return (
    <div className="bench scenarios-bench">
      <ItemList
        things="scenarios"
        own={scenarios.map(({ title }) => ({ name: String(title ?? 'Untitled'), group: '' }))}
        shipped={models.map(({ title }) => ({ name: title, group: '' }))}
        chosen={index}
        onChoose={onChoose}
        onDelete={(doomed) => editShelf(props, { scenarios: scenarios.toSpliced(doomed, 1) }, 'delete')}
        warningFor={warningFor}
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
          onChange={(changed, field, alongside) =>
            editShelf(
              props,
              { ...alongside, scenarios: scenarios.with(index, changed) },
              'edit',
              field && `scenario ${index} ${field}`,
            )
          }
        />
      ) : (
        <p className="invitation">Begin a new scenario, copy a shipped one, or drop a file on this page.</p>
      )}
    </div>
  );
}
