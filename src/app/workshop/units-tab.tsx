import { useMemo, useState } from 'react';
import { Button } from 'react-aria-components';
import type { View } from '#engine/contract';
import { goesByName, withIdByName } from '#files/design-identity';
import { designShape, soundOf } from '#files/designs';
import { idsInUse, scenariosUsing, withoutDesign } from '#files/own-data';
import { blankOf, type Data } from '#files/shape';
import type { Shelf } from '#files/shelf';
import { useOverlays } from '#kit/ui/map/map-channel';
import { sideStyle } from '#kit/ui/sheet/side.tsx';
import type { Scene } from '#scene/scene';
import { listed } from '#support/words';
import { type Bench, type BenchProps, showcase, type TabProps } from './bench';
import { editShelf } from './editing';
import { ItemList } from './item-list';
import { OneOf } from './one-of';
import { PreviewMap } from './preview-map';
import { Problems } from './problems';
import { ShapeForm, withFields } from './shape-form';
import { UnitExports } from './unit-exports';

const firstSideAlone = (scene: Scene): Scene => ({
  ...scene,
  overlays: [],
  pieces: scene.pieces.filter(({ side }) => side === 0),
});

const titlesUsing = (shelf: Shelf, design: Data) =>
  listed(scenariosUsing(shelf, design).map(({ title }) => `“${title ?? 'Untitled'}”`));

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

function UnitEditor({
  design,
  onChange,
  ...props
}: BenchProps & { design: Data; onChange(design: Data, field?: string): void }) {
  const { bench, shelf } = props;
  const { game, ui, workshop } = bench;
  const trial = useMemo(() => showcase({ bench, shelf }, design), [bench, shelf, design]);
  const [view, setView] = useState(trial.view);
  if (trial.view && trial.view !== view) setView(trial.view);
  const { problems } = trial;
  const users = titlesUsing(shelf, design);
  const scene = useMemo(() => view && firstSideAlone(game.scene(view)), [game, view]);
  const sheet = view && ui.sheets(view.open)[0];

  return (
    <>
      <section className="editor" aria-label="Unit">
        <Problems problems={problems} />
        <ShapeForm
          shape={withFields(designShape(workshop), (key) => key !== 'id')}
          value={design}
          problems={problems}
          isUnfolded
          onChange={onChange}
        />
        <p className="quiet">
          In files its id is {String(design.id)}. {users && `It is used in ${users}.`}
        </p>
      </section>
      <section className="preview" aria-label="Preview" style={sideStyle(0)}>
        {scene && <PreviewMap scene={scene} />}
        {view && <Reach bench={bench} view={view} />}
        {view && sheet && <ui.Sheet view={view} piece={sheet.piece} />}
      </section>
    </>
  );
}

export function UnitsTab({ bench, shelf, chosen, onChoose }: TabProps) {
  const [props, { shipped, workshop }, { designs }] = [{ bench, shelf }, bench, shelf];
  const index = Math.min(chosen, designs.length - 1);
  const design = designs[index];

  function add(model: Data) {
    editShelf(props, { designs: [...designs, withIdByName(model, idsInUse(bench, shelf))] });
    onChoose(designs.length);
  }
  function copy(place: number) {
    const model = shipped.designs[place];
    if (model) add({ ...model, name: `${model.name} (copy)` });
  }
  /** Its id follows its name until a scenario depends on it. */
  function change(old: Data, changed: Data, field?: string) {
    const isRenamed = changed.name !== old.name && goesByName(old) && !titlesUsing(shelf, old);
    const placed = isRenamed
      ? withIdByName(
          changed,
          idsInUse(bench, shelf).filter((id) => id !== old.id),
        )
      : changed;
    editShelf(props, { designs: designs.with(index, placed) }, 'edit', field && `unit ${index} ${field}`);
  }
  function itemOf(given: Data) {
    const [sound] = soundOf(workshop, [given]);
    const group = sound ? workshop.groupOf(sound.design) : String(given.fleet ?? given.army ?? '');
    return { name: String(given.name ?? 'Unnamed'), group, isUnfinished: !sound };
  }
  function warningFor(doomed: number) {
    const users = titlesUsing(shelf, designs[doomed] ?? {});
    return users && `It is used in ${users}, where it will stay as the scenario’s own design.`;
  }

  return (
    <div className="bench units">
      <ItemList
        things="units"
        own={designs.map(itemOf)}
        shipped={shipped.designs.map(itemOf)}
        chosen={index}
        onChoose={onChoose}
        onDelete={(doomed) => editShelf(props, withoutDesign(bench, shelf, designs[doomed] ?? {}), 'delete')}
        warningFor={warningFor}
        onCopy={copy}
      >
        <Button
          className="button"
          onPress={() => add({ ...(blankOf(designShape(workshop)) as Data), name: 'New unit' })}
        >
          New unit
        </Button>
        <UnitExports {...props} />
      </ItemList>
      {design ? (
        <UnitEditor
          key={`${index} of ${designs.length}`}
          {...props}
          design={design}
          onChange={(...edit) => change(design, ...edit)}
        />
      ) : (
        <p className="invitation">
          Copy a shipped unit and change its numbers, or fill in the template and drop it on this page.
        </p>
      )}
    </div>
  );
}
