import { useMemo, useState } from 'react';
import type { View } from '#engine/contract';
import type { Data } from '#files/shape';
import { sidesIn, unitsIn, withArrivalsShown, withUnitChanged } from '#kit/drafts';
import { useMapDrag, useOverlays } from '#kit/ui/map/map-channel';
import { standingsOf } from '#rules/shared/missions/standing';
import type { MissionState } from '#rules/shared/missions/state';
import { snapToCell } from '#scene/cells';
import type { Pick } from '#scene/pick';
import type { Overlay, Pose, Scene } from '#scene/scene';
import { withId } from '#support/lists';
import type { Bench } from './bench';

/** Units that arrive later are drawn dull, where they would enter, and say when. */
function openingSceneOf({ game }: Bench, view: View): Scene {
  const [whole, open]: [Scene, MissionState] = [game.scene(withArrivalsShown(game, view)), view.open];
  const period = game.missions.periodOf?.(open) ?? 'turn';
  return {
    ...whole,
    pieces: whole.pieces.map((piece) => {
      const arrival = open.mission?.arrivals.find(({ unit }) => unit.id === piece.id);
      if (!arrival) return piece;
      const when = arrival.replaces ? 'reserve' : `${period} ${arrival.turn}`;
      return { ...piece, spent: true, label: piece.label && `${piece.label} (${when})` };
    }),
  };
}

interface Setting {
  bench: Bench;
  draft: Data;
  /** As the map shows it. */
  view: View;
  mayDrag: boolean;
  onChange(draft: Data): void;
}

/** A scenario's opening map, on which a unit is chosen, dragged and turned. */
export function useUnitMoving({ bench, draft, view, mayDrag, onChange }: Setting) {
  const { game, workshop } = bench;
  const [chosen, setChosen] = useState<string>();
  const [dragged, setDragged] = useState<Pick>();
  const scene = useMemo(() => openingSceneOf(bench, view), [bench, view]);
  const units = sidesIn(draft).flatMap((_, owner) => unitsIn(draft, workshop, owner).map((unit) => ({ unit, owner })));
  const [written, drawn] = [units.find(({ unit }) => unit.id === chosen), withId(scene.pieces, chosen ?? '')];
  const standing = standingsOf(game.missions, view.open).find(({ unit }) => unit.id === chosen);
  const selected = written && { ...written, name: standing?.unit.name ?? String(written.unit.name ?? chosen) };

  function place(pose: Partial<Pose>) {
    if (drawn)
      onChange(withUnitChanged(draft, workshop, chosen, (unit) => workshop.placed(unit, { ...drawn, ...pose }, draft)));
  }

  useMapDrag({
    grabs({ piece }) {
      const isUnit = mayDrag && units.some(({ unit }) => unit.id === piece);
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
  useOverlays(
    useMemo((): Overlay[] => {
      if (!drawn) return [];
      const ghost: Overlay[] = dragged
        ? [{ kind: 'ghost', piece: drawn.id, at: snapToCell(scene.board, dragged.at), heading: drawn.heading }]
        : [];
      return [{ kind: 'highlight', piece: drawn.id, tone: 'plain' }, ...ghost];
    }, [drawn, dragged, scene]),
  );

  return {
    ...{ scene, selected, drawn, setChosen },
    turn: (by: number) => place({ heading: ((drawn?.heading ?? 0) + by + 360) % 360 }),
    /** A click chooses a unit, lets it go, or sends the chosen one there. */
    click({ piece, at }: Pick) {
      if (piece) setChosen(piece === chosen ? undefined : piece);
      else place({ at });
    },
  };
}

export type UnitMoving = ReturnType<typeof useUnitMoving>;
