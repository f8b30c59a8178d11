import { RotateCcw, RotateCw } from 'lucide-react';
import { useMemo, useState } from 'react';
import { Button, ToggleButton } from 'react-aria-components';
import type { View } from '#engine/contract';
import { valueAt, withValueAt } from '#files/paths';
import type { Path } from '#files/problems';
import { type Data, isData } from '#files/shape';
import { unusedId } from '#files/spelling';
import {
  placeFieldAt,
  pointsBySide,
  pointsOfWritten,
  withArrivalsShown,
  withGoalToggled,
  withoutUnit,
} from '#kit/mission-drafts';
import { Choice, IconButton } from '#kit/ui/controls/controls.tsx';
import { useMapDrag, useMapPick, useOverlays } from '#kit/ui/map/map-channel';
import { SideMark } from '#kit/ui/sheet/side.tsx';
import type { Brush, Design } from '#kit/workshop';
import { awaitedUnits } from '#rules/shared/missions/state';
import { snapToCell } from '#scene/cells';
import type { Pick } from '#scene/pick';
import type { Overlay, Pose } from '#scene/scene';
import { withId } from '#support/lists';
import type { Bench } from './bench';
import { GoalList, UnitMission } from './mission-tools';
import { PreviewMap } from './preview-map';

/** What a click on the map lays down. It has one of these. */
interface Tool {
  design?: Design;
  brush?: Brush;
  goal?: 'reach' | 'hold';
}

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
export function MapEditor({ bench, designs, draft, view, onChange }: Props) {
  const { game, workshop } = bench;
  const [tool, setTool] = useState<Tool>();
  const [side, setSide] = useState(0);
  const [chosen, setChosen] = useState<string>();
  const [dragged, setDragged] = useState<Pick>();
  const scene = useMemo(() => {
    const whole = game.scene(withArrivalsShown(game, view));
    const late = awaitedUnits(view.open);
    return {
      ...whole,
      pieces: whole.pieces.map((piece) => (withId(late, piece.id) ? { ...piece, spent: true } : piece)),
    };
  }, [game, view]);
  const { board, pieces } = scene;
  const sides = listAt(draft, ['sides']);
  const units = sides.flatMap((_, index) => {
    const path = ['sides', index, workshop.unitsField];
    return listAt(draft, path).map((unit, place) => ({ unit, owner: index, path: [...path, place] }));
  });
  const [selected, drawn] = [units.find(({ unit }) => unit.id === chosen), pieces.find(({ id }) => id === chosen)];
  const { turnStep } = game.referee;
  const { refused } = game.missions.termsOf(view.open);
  const placeKinds = (['reach', 'hold'] as const).filter((kind) => !refused[kind]);
  const totals = pointsBySide(draft, workshop, designs);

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

  /** The place is for the chosen unit, if it is that side's, and otherwise for any one of its units. */
  function markPlace(kind: 'reach' | 'hold', { at }: Pick) {
    const who = selected?.owner === side ? { units: [selected.unit.id] } : { count: 1 };
    onChange(withGoalToggled(draft, side, { kind, ...who, ...placeFieldAt(game, workshop, view, draft, at) }));
    setTool(undefined);
  }

  useMapPick((pick) => {
    if (tool?.design) add(tool.design, pick);
    else if (tool?.goal) markPlace(tool.goal, pick);
    else if (tool?.brush) onChange(tool.brush.paint(draft, pick.at, side));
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
    label: (
      <SideMark side={value}>
        {String(name ?? '')} · {totals[value]} points
      </SideMark>
    ),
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
        {placeKinds.map((goal) => (
          <ToggleButton key={goal} className="chip" isSelected={tool?.goal === goal} onPress={() => setTool({ goal })}>
            Place to {goal}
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
          {designs.map((design) => (
            <option key={design.id} value={design.id}>
              {design.name} · {pointsOfWritten(workshop, design)}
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
            <Button className="button" onPress={() => onChange(withoutUnit(draft, workshop, String(chosen)))}>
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
      {selected && (
        <UnitMission
          {...{ bench, draft, view, side, onChange }}
          unit={selected.unit}
          owner={selected.owner}
          onChangeUnit={(unit) => onChange(withValueAt(draft, selected.path, unit) as Data)}
        />
      )}
      <GoalList {...{ bench, draft, view, onChange }} />
    </section>
  );
}
