import { ChevronDown, RotateCcw, RotateCw } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { Button, Dialog, DialogTrigger, Popover, ToggleButton } from 'react-aria-components';
import type { View } from '#engine/contract';
import { newUnitOf } from '#files/forces';
import type { Data } from '#files/shape';
import { pointsBySide, sidesIn, unitsIn, withoutUnit, withUnits } from '#kit/drafts';
import { Choice, IconButton } from '#kit/ui/controls/controls.tsx';
import { CLICK } from '#kit/ui/input/pointer';
import { useMapPick, useOverlays } from '#kit/ui/map/map-channel';
import { SideMark } from '#kit/ui/sheet/side.tsx';
import type { Brush, Design } from '#kit/workshop';
import type { Pick } from '#scene/pick';
import type { Overlay } from '#scene/scene';
import { withId } from '#support/lists';
import type { Bench } from './bench';
import { DesignChips } from './design-chips';
import type { Listing } from './listings';
import { MissionTools, markPlace, type PlaceKind, placeKindsOf } from './mission-tools';
import { PreviewMap } from './preview-map';
import { useUnitMoving } from './use-unit-moving';

/** What a click on the map lays down. It has one of these. */
interface Tool {
  design?: Design;
  brush?: Brush;
  goal?: PlaceKind;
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
  const moving = useUnitMoving({ bench, draft, view, mayDrag: !tool, onChange });
  const { scene, selected, setChosen, turn, click } = moving;
  const mission = { bench, draft, view, moving, side, onChange };
  const sides = sidesIn(draft);
  const { turnStep } = game.referee;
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

  useMapPick((pick) => {
    if (tool?.design) add(tool.design, pick);
    else if (tool?.goal) {
      markPlace(mission, tool.goal, pick.at);
      setTool(undefined);
    } else if (tool?.brush) onChange(tool.brush.paint(draft, pick.at, side));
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
          {placeKindsOf(bench, view).map((goal) => (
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
              <strong>{selected.name}</strong>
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
      {children(<MissionTools {...mission} />)}
    </>
  );
}
