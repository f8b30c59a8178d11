import { ChevronDown, RotateCcw, RotateCw } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { Button, Dialog, DialogTrigger, Popover, ToggleButton } from 'react-aria-components';
import type { View } from '#engine/contract';
import { newUnitOf } from '#files/forces';
import type { Data } from '#files/shape';
import {
  placeFieldAt,
  pointsBySide,
  sidesIn,
  unitsIn,
  withGoalToggled,
  withoutUnit,
  withUnitChanged,
  withUnits,
} from '#kit/drafts';
import { Chip } from '#kit/ui/controls/chips.tsx';
import { Choice, IconButton } from '#kit/ui/controls/controls.tsx';
import { CLICK } from '#kit/ui/input/pointer';
import { useMapPick, useOverlays } from '#kit/ui/map/map-channel';
import { SideMark } from '#kit/ui/sheet/side.tsx';
import type { Brush, Design } from '#kit/workshop';
import { standingsOf } from '#rules/shared/missions/standing';
import type { Pick } from '#scene/pick';
import type { Overlay } from '#scene/scene';
import { withId } from '#support/lists';
import type { Bench } from './bench';
import { DesignChips } from './design-chips';
import type { Listing } from './listings';
import { GoalList, UnitMission } from './mission-tools';
import { PreviewMap } from './preview-map';
import { useUnitMoving } from './use-unit-moving';

/** What a click on the map lays down. It has one of these. */
interface Tool {
  design?: Design;
  brush?: Brush;
  goal?: 'reach' | 'hold';
}

function hintFor(tool: Tool | undefined): string {
  if (tool?.brush) return `${CLICK} the map to lay it down, and again to take it away.`;
  return tool ? `${CLICK} its place on the map.` : `${CLICK} a unit to turn or remove it, or drag it to move it.`;
}

interface Props {
  bench: Bench;
  listings: readonly Listing[];
  draft: Data;
  /** As the map shows it. */
  view: View;
  onChange(draft: Data): void;
  /** What stands beside the map. The mission's tools go there, so that the map keeps its size under the pointer. */
  children(mission: ReactNode): ReactNode;
}

/** Clicks lay down units and terrain, and drags move units. */
export function MapEditor({ bench, listings, draft, view, onChange, children }: Props) {
  const { game, workshop } = bench;
  const [tool, setTool] = useState<Tool>();
  const [side, setSide] = useState(0);
  const { scene, selected, setChosen, turn, click } = useUnitMoving({
    bench,
    draft,
    view,
    mayDrag: !tool,
    onChange,
  });
  const units = standingsOf(game.missions, view.open).map(({ unit }) => unit);
  const offMap = units.filter(({ id }) => !withId(scene.pieces, id));
  const selectedName =
    withId(units, String(selected?.unit.id))?.name ?? String(selected?.unit.name ?? selected?.unit.id);
  const sides = sidesIn(draft);
  const { turnStep } = game.referee;
  const { refused } = game.missions.termsOf(view.open);
  const placeKinds = (['reach', 'hold'] as const).filter((kind) => !refused[kind]);
  const totals = pointsBySide(
    draft,
    workshop,
    listings.map(({ written }) => written),
  );
  const [isChoosing, setChoosing] = useState(false);

  function add(design: Design, { at }: Pick) {
    const named = newUnitOf(workshop, draft, design);
    const heading = scene.pieces.find((piece) => piece.side === side)?.heading ?? 0;
    onChange(
      withUnits(draft, workshop, side, [
        ...unitsIn(draft, workshop, side),
        workshop.placed(named, { at, heading }, draft),
      ]),
    );
    setChosen(String(named.id));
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
    else click(pick);
  });
  useOverlays(
    useMemo(
      () =>
        view.open.sides.flatMap((_, tone) =>
          workshop.brushes.map(
            (brush): Overlay => ({ kind: 'cells', cells: brush.marks?.(draft, tone) ?? [], tone, strength: 0.4 }),
          ),
        ),
      [view, workshop, draft],
    ),
  );

  const sideOptions = sides.map(({ name }, value) => ({
    value,
    label: (
      <SideMark side={value}>
        {String(name ?? '')} · {totals[value]} points
      </SideMark>
    ),
  }));
  const mission = (
    <section className="mission" aria-label="Mission">
      {selected ? (
        <>
          <h2>Mission for {selectedName}</h2>
          <UnitMission
            {...{ bench, draft, view, side, onChange }}
            unit={selected.unit}
            owner={selected.owner}
            onChangeUnit={(unit) => onChange(withUnitChanged(draft, workshop, unit.id, () => unit))}
          />
        </>
      ) : (
        <p className="quiet">{CLICK} a unit on the map to give it a goal or a turn of arrival.</p>
      )}
      {offMap.length > 0 && (
        <div className="chips">
          <span className="quiet">Not on the map:</span>
          {offMap.map(({ id, name }) => (
            <Chip key={id} isOn={id === selected?.unit.id} onPress={() => setChosen(id)}>
              {name}
            </Chip>
          ))}
        </div>
      )}
      <GoalList {...{ bench, draft, view, onChange }} />
    </section>
  );
  return (
    <>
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
            <ToggleButton
              key={goal}
              className="chip"
              isSelected={tool?.goal === goal}
              onPress={() => setTool({ goal })}
            >
              Place to {goal}
            </ToggleButton>
          ))}
          <DialogTrigger isOpen={isChoosing} onOpenChange={setChoosing}>
            <Button className="chip" data-selected={tool?.design ? true : undefined}>
              {tool?.design ? `Place ${tool.design.name}` : 'Place a unit'} <ChevronDown size={12} />
            </Button>
            <Popover className="popover designs" placement="bottom start">
              <Dialog aria-label="Place a unit">
                <DesignChips
                  listings={listings}
                  chosen={tool?.design?.id}
                  onChoose={(id) => {
                    const design = withId(listings, id ?? '')?.design;
                    setTool(design && { design });
                    setChoosing(false);
                  }}
                />
              </Dialog>
            </Popover>
          </DialogTrigger>
          <Choice label="For the side" options={sideOptions} value={side} onChange={setSide} />
        </div>
        <PreviewMap scene={scene} />
        <div className="chips selection">
          {selected ? (
            <>
              <strong>{selectedName}</strong>
              {turnStep && <IconButton icon={RotateCcw} label="Turn left" onPress={() => turn(-turnStep)} />}
              {turnStep && <IconButton icon={RotateCw} label="Turn right" onPress={() => turn(turnStep)} />}
              <Button className="button" onPress={() => onChange(withoutUnit(draft, workshop, selected.unit.id))}>
                Remove
              </Button>
            </>
          ) : (
            <span className="quiet">{hintFor(tool)}</span>
          )}
        </div>
      </section>
      {children(mission)}
    </>
  );
}
