import { useRef, useState } from 'react';
import { seatOf, sideIndex } from '#engine/roster';
import { roundHeading } from '#geometry/inches';
import type { Point } from '#geometry/point';
import { Row, Toggle } from '#kit/ui/controls/controls.tsx';
import { useKey } from '#kit/ui/input/keys';
import { usePickFromList } from '#kit/ui/map/list-and-map';
import { useMapDrag, useMapPick } from '#kit/ui/map/map-channel';
import { useDrawing } from '#kit/ui/map/use-drawing';
import { useDraft } from '#kit/ui/panel/drafts';
import { Action, Panel, Refused } from '#kit/ui/panel/panel.tsx';
import { PieceChips } from '#kit/ui/panel/piece-chips.tsx';
import { activeShips } from '#rules/acta/battle';
import { hasTrait, isCloaked } from '#rules/acta/condition';
import { refusePlacing } from '#rules/acta/fleets/deployment';
import type { PieceId, Ship } from '#rules/acta/state';
import { forceOf } from '#rules/acta/turn/initiative';
import { cornersOf } from '#scene/cells';
import type { Overlay } from '#scene/scene';
import { clamp } from '#support/lists';
import { ExactField } from '../exact-field';
import type { ActaPanelProps } from '../props';

const TURN_STEP = 15;

export function DeployPanel({ view: { open: battle }, decision, submit }: ActaPanelProps) {
  const { side } = seatOf(battle, decision.seat);
  const { zone } = forceOf(battle, side);
  // A typed heading goes with the next answer, since an answer of its own would end the typing.
  const [headings, setHeadings] = useDraft<Record<PieceId, number>>('headings', {});
  const ships = activeShips(battle, side).map((ship) => ({ ...ship, heading: headings[ship.id] ?? ship.heading }));
  const far = { x: zone.at.x + zone.width, y: zone.at.y + zone.height };
  const [chosen, setChosen] = useDraft('chosen', battle.inHand ?? undefined);
  const [dragged, setDragged] = useState<Ship>();
  const held = useRef<Ship>(undefined);
  const ship = ships.find(({ id }) => id === chosen);
  const inZone = ({ x, y }: Point) => ({
    x: clamp(Math.round(x * 10) / 10, zone.at.x, far.x),
    y: clamp(Math.round(y * 10) / 10, zone.at.y, far.y),
  });
  const place = (placed: Ship, changes: object) =>
    submit({
      type: 'place',
      ship: placed.id,
      at: placed.at,
      heading: placed.heading,
      cloaked: isCloaked(placed),
      headings,
      ...changes,
    });
  const turn = (degrees: number) => ship && place(ship, { heading: roundHeading(ship.heading + degrees) });

  const pick = usePickFromList();
  useKey('a', () => turn(-TURN_STEP));
  useKey('d', () => turn(TURN_STEP));
  useMapPick(({ piece, at }) => {
    if (ships.some(({ id }) => id === piece)) setChosen(piece);
    else if (ship && !piece) place(ship, { at: inZone(at) });
  });
  useMapDrag({
    grabs({ piece }) {
      held.current = ships.find(({ id }) => id === piece);
      return held.current !== undefined;
    },
    onMove: ({ at }) => setDragged(held.current && { ...held.current, at: inZone(at) }),
    onCancel: () => setDragged(undefined),
    onDrop({ at }) {
      setDragged(undefined);
      if (held.current) place(held.current, { at: inZone(at) });
    },
  });
  const ghosts = [...ships.filter(({ id }) => id in headings && id !== dragged?.id), ...(dragged ? [dragged] : [])];
  useDrawing([
    { kind: 'area', corners: cornersOf({ least: zone.at, most: far }), tone: sideIndex(battle, side), strength: 0.35 },
    ...(ship ? [{ kind: 'highlight', piece: ship.id, tone: 'plain' } satisfies Overlay] : []),
    ...ghosts.map(
      ({ id, at, heading }): Overlay => ({ kind: 'ghost', piece: id, at, heading, label: `${roundHeading(heading)}°` }),
    ),
  ]);

  return (
    <Panel
      question="Is this how you deploy?"
      hint={
        <>
          Drag a ship within the zone, or pick one and then where it goes.{' '}
          <span className="keys-only">A and D turn it.</span>
        </>
      }
      actions={
        <Action primary onPress={() => submit({ type: 'done', headings })}>
          Deploy like this
        </Action>
      }
    >
      <PieceChips label="Ship" pieces={ships} chosen={[chosen]} hasNextKey onPress={pick} />
      {ship && (
        <Row label="Heading">
          <ExactField
            label="Heading"
            unit="°"
            value={ship.heading}
            onChange={(heading) => setHeadings({ ...headings, [ship.id]: heading })}
          />
        </Row>
      )}
      {ship && hasTrait(battle, ship, 'cloak') && (
        <Toggle isOn={isCloaked(ship)} onChange={(cloaked) => place(ship, { cloaked })}>
          Start cloaked
        </Toggle>
      )}
      <Refused refusal={dragged && refusePlacing(battle, dragged, dragged.at)} />
    </Panel>
  );
}
