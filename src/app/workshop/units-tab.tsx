import { useMemo, useState } from 'react';
import { Button } from 'react-aria-components';
import type { View } from '#engine/contract';
import { check } from '#files/checking';
import { makeUnitCsv } from '#files/csv-writing';
import { blankOf, type Data, shapeOf } from '#files/shape';
import { titleOfRuleset } from '#games/registry';
import { useOverlays } from '#kit/ui/map/map-channel';
import { sideStyle } from '#kit/ui/sheet/side.tsx';
import type { Design } from '#kit/workshop';
import type { Scene } from '#scene/scene';
import { unusedId } from '#support/ids';
import { Card } from '../cards/cards';
import { PrintButton } from '../cards/print-button';
import { downloadCsv } from '../storage/download';
import { type Bench, type BenchProps, showcase, soundDesigns } from './bench';
import { ItemList } from './item-list';
import { OneOf } from './one-of';
import { PreviewMap } from './preview-map';
import { Problems } from './problems';
import { ShapeForm } from './shape-form';
import { changeShelf } from './shelf';

const firstSideAlone = (scene: Scene): Scene => ({
  ...scene,
  overlays: [],
  pieces: scene.pieces.filter(({ side }) => side === 0),
});

function Reach({ bench: { game, workshop }, view }: { bench: Bench; view: View }) {
  const [chosen, setChosen] = useState(0);
  const reach = useMemo(
    () => workshop.reach(view, game.referee.pieces(view.open)[0]?.id ?? ''),
    [game, workshop, view],
  );
  useOverlays(useMemo(() => (reach[chosen] ?? reach[0])?.overlays ?? [], [reach, chosen]));
  return (
    <div className="chips">
      <OneOf names={reach.map(({ label }) => label)} chosen={chosen} onChoose={setChosen} />
    </div>
  );
}

function UnitEditor({ design, onChange, ...props }: BenchProps & { design: Data; onChange(design: Data): void }) {
  const { bench, shelf } = props;
  const { game, ui, workshop } = bench;
  const trial = useMemo(() => showcase({ bench, shelf }, design), [bench, shelf, design]);
  const [view, setView] = useState(trial.view);
  if (trial.view && trial.view !== view) setView(trial.view);
  const isTwin = shelf.designs.some((other) => other !== design && other.id === design.id);
  const problems = isTwin
    ? [{ path: ['id'], message: 'another of your units has it; give each its own' }]
    : trial.problems;
  const scene = useMemo(() => view && firstSideAlone(game.scene(view)), [game, view]);
  const sheet = view && ui.sheets(view.open)[0];

  return (
    <>
      <section className="editor" aria-label="Unit">
        <Problems problems={problems} />
        <ShapeForm
          shape={shapeOf(workshop.designSchema)}
          value={design}
          problems={problems}
          isUnfolded
          onChange={onChange}
        />
      </section>
      <section className="preview" aria-label="Preview" style={sideStyle(0)}>
        {scene && <PreviewMap scene={scene} />}
        {view && <Reach bench={bench} view={view} />}
        {view && sheet && <ui.Sheet view={view} piece={sheet.piece} />}
      </section>
    </>
  );
}

export function UnitsTab(props: BenchProps) {
  const { ruleset, shipped, game, workshop } = props.bench;
  const { designs } = props.shelf;
  const [chosen, setChosen] = useState(designs.length - 1);
  const index = chosen < 0 ? designs.length - 1 : Math.min(chosen, designs.length - 1);
  const [design, shape] = [designs[index], shapeOf(workshop.designSchema)];
  const store = (designs: Data[]) => changeShelf(ruleset, { designs });

  function add(model: Data & Design) {
    const id = unusedId(
      model.id,
      [...designs, ...shipped.designs].map(({ id }) => id),
    );
    store([...designs, { ...model, id }]);
    setChosen(designs.length);
  }
  function copy(place: number) {
    const model = shipped.designs[place];
    if (model) add({ ...model, name: `${model.name} (copy)` });
  }
  const exportCsv = (name: string, listed: readonly Data[]) => downloadCsv(name, makeUnitCsv(listed, shape));
  const cards = () =>
    soundDesigns(props).map((sound) => {
      const { open } = showcase(props, sound).view ?? {};
      const unit = open && Object.values(game.missions.unitsIn(open)).find((each) => each.design === sound.id);
      return (
        open &&
        unit && (
          <Card
            key={sound.id}
            yard={props.bench}
            open={open}
            title={sound.name}
            note={titleOfRuleset(ruleset)}
            units={[{ ...unit, name: sound.name }]}
          />
        )
      );
    });

  return (
    <div className="bench units">
      <ItemList
        things="units"
        own={designs.map(({ name }) => String(name ?? 'Unnamed'))}
        shipped={shipped.designs.map(({ name }) => name)}
        chosen={index}
        onChoose={setChosen}
        onDelete={(doomed) => store(designs.toSpliced(doomed, 1))}
        onCopy={copy}
      >
        <Button
          className="button"
          onPress={() => add({ ...(blankOf(shape) as Data), id: 'new-unit', name: 'New unit' })}
        >
          New unit
        </Button>
        <Button className="button" onPress={() => exportCsv(`${ruleset}-template`, shipped.designs)}>
          CSV template
        </Button>
        <Button
          className="button"
          isDisabled={!design}
          onPress={() =>
            exportCsv(
              `my-${ruleset}-units`,
              designs.map((each) => check(workshop.designSchema, each).written as Data),
            )
          }
        >
          Export CSV
        </Button>
        <PrintButton pages={design && cards} />
      </ItemList>
      {design ? (
        <UnitEditor
          key={index}
          {...props}
          design={design}
          onChange={(changed) => store(designs.with(index, changed))}
        />
      ) : (
        <p className="invitation">
          Copy a shipped unit and change its numbers, or drop or paste a spreadsheet anywhere on this page.
        </p>
      )}
    </div>
  );
}
