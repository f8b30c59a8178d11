import { RotateCcw, RotateCw } from 'lucide-react';
import { useMemo, useState } from 'react';
import { Button, ToggleButton } from 'react-aria-components';
import type { View } from '#engine/contract';
import { valueAt, withValueAt } from '#files/paths';
import type { Path } from '#files/problems';
import { type Data, isData } from '#files/shape';
import { unusedId } from '#files/spelling';
import { Choice, IconButton } from '#kit/ui/controls/controls.tsx';
import { useMapDrag, useMapPick, useOverlays } from '#kit/ui/map/map-channel';
import { SideMark } from '#kit/ui/sheet/side.tsx';
import type { Brush, Design } from '#kit/workshop';
import { snapToCell } from '#scene/cells';
import type { Pick } from '#scene/pick';
import type { Overlay, Pose } from '#scene/scene';
import type { Bench } from './bench';
import { PreviewMap } from './preview-map';

type Tool = { design: Design; brush?: undefined } | { brush: Brush; design?: undefined };

interface Props {
  bench: Bench;
  designs: readonly Design[];
  draft: Data;
  /** Of the last draft that was sound. */
  view: View;
  onChange(draft: Data): void;
}

const listAt = (draft: Data, path: Path): Data[] => [valueAt(draft, path) ?? []].flat().filter(isData);

/** Clicks lay down units and terrain, and drags move units. */
export function MapEditor({ bench: { game, workshop }, designs, draft, view, onChange }: Props) {
  const [tool, setTool] = useState<Tool>();
  const [side, setSide] = useState(0);
  const [chosen, setChosen] = useState<string>();
  const [dragged, setDragged] = useState<Pick>();
  const scene = useMemo(() => game.scene(view), [game, view]);
  const { board, pieces } = scene;
  const sides = listAt(draft, ['sides']);
  const units = sides.flatMap((_, index) => {
    const path = ['sides', index, workshop.unitsField];
    return listAt(draft, path).map((unit, place) => ({ unit, path: [...path, place] }));
  });
  const [selected, drawn] = [units.find(({ unit }) => unit.id === chosen), pieces.find(({ id }) => id === chosen)];
  const { turnStep } = game.referee;

  function place(pose: Partial<Pose>) {
    if (!selected || !drawn) return;
    onChange(withValueAt(draft, selected.path, workshop.placed(selected.unit, { ...drawn, ...pose }, draft)) as Data);
  }
  const turn = (by: number) => place({ heading: ((drawn?.heading ?? 0) + by + 360) % 360 });

  function add(design: Design, { at }: Pick) {
    const path = ['sides', side, workshop.unitsField];
    const id = unusedId(
      design.id,
      units.map(({ unit }) => unit.id),
    );
    const named = { ...design, name: `${design.name}${id.slice(design.id.length).replace('-', ' ')}` };
    const heading = pieces.find((piece) => piece.side === side)?.heading ?? 0;
    const unit = workshop.placed(workshop.newUnit(id, named), { at, heading }, draft);
    onChange(withValueAt(draft, path, [...listAt(draft, path), unit]) as Data);
    setChosen(id);
  }

  useMapPick((pick) => {
    if (tool?.design) add(tool.design, pick);
    else if (tool) onChange(tool.brush.paint(draft, pick.at, side));
    else if (pick.piece && pick.piece !== chosen) setChosen(pick.piece);
    else if (pick.piece) setChosen(undefined);
    else place({ at: pick.at });
  });
  useMapDrag({
    grabs({ piece }) {
      const isUnit = !tool && units.some(({ unit }) => unit.id === piece);
      if (isUnit) setChosen(piece);
      return isUnit;
    },
    onMove: setDragged,
    onCancel: () => setDragged(undefined),
    onDrop({ at }) {
      setDragged(undefined);
      place({ at });
    },
  });

  const overlays = useMemo((): Overlay[] => {
    const marks = view.open.sides.flatMap((_, tone) =>
      workshop.brushes.map(
        (brush): Overlay => ({ kind: 'cells', cells: brush.marks?.(draft, tone) ?? [], tone, strength: 0.4 }),
      ),
    );
    if (!drawn) return marks;
    const ghost: Overlay[] = dragged
      ? [{ kind: 'ghost', piece: drawn.id, at: snapToCell(board, dragged.at), heading: drawn.heading }]
      : [];
    return [...marks, { kind: 'highlight', piece: drawn.id, tone: 'plain' }, ...ghost];
  }, [view, workshop, draft, drawn, dragged, board]);
  useOverlays(overlays);

  const sideOptions = sides.map(({ name }, value) => ({
    value,
    label: <SideMark side={value}>{String(name ?? '')}</SideMark>,
  }));
  return (
    <section className="map-editor" aria-label="Map">
      <div className="chips">
        <ToggleButton className="chip" isSelected={!tool} onPress={() => setTool(undefined)}>
          Select and move
        </ToggleButton>
        {workshop.brushes.map((brush) => (
          <ToggleButton
            key={brush.name}
            className="chip"
            isSelected={tool?.brush === brush}
            onPress={() => setTool({ brush })}
          >
            {brush.name}
          </ToggleButton>
        ))}
        <select
          aria-label="Place a unit"
          value={tool?.design?.id ?? ''}
          onChange={({ target }) => {
            const design = designs.find(({ id }) => id === target.value);
            setTool(design && { design });
          }}
        >
          <option value="">Place a unit…</option>
          {designs.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        <Choice label="For the side" options={sideOptions} value={side} onChange={setSide} />
      </div>
      <PreviewMap scene={scene} />
      <div className="chips selection">
        {selected ? (
          <>
            <strong>{drawn?.label ?? String(selected.unit.name ?? chosen)}</strong>
            {turnStep && <IconButton icon={RotateCcw} label="Turn left" onPress={() => turn(-turnStep)} />}
            {turnStep && <IconButton icon={RotateCw} label="Turn right" onPress={() => turn(turnStep)} />}
            <Button className="button" onPress={() => onChange(withValueAt(draft, selected.path, undefined) as Data)}>
              Remove
            </Button>
          </>
        ) : (
          <span className="quiet">
            {tool
              ? 'Click the map to lay it down; a second click takes terrain away.'
              : 'Drag a unit to move it, or click it to turn or remove it.'}
          </span>
        )}
      </div>
    </section>
  );
}
