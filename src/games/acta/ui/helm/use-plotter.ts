import { useRef, useState } from 'react';
import { plotToward } from '#games/acta/plotting';
import { distance, type Point } from '#geometry/point';
import { useMapDrag, useMapHover, useMapPick } from '#kit/ui/map/map-channel';
import { useDrawing } from '#kit/ui/map/use-drawing';
import { endOf, waypoints } from '#rules/acta/movement/course';
import { helmOf } from '#rules/acta/movement/helm';
import type { Course } from '#rules/acta/schemas';
import type { Battle, Ship } from '#rules/acta/state';
import type { Pick } from '#scene/pick';
import type { Overlay } from '#scene/scene';

const GHOST_GRIP = 1.5;

interface Plotting {
  battle: Battle;
  /** With its orders. */
  ship: Ship;
  /** Undefined until the player has plotted something. */
  own: Course | undefined;
  shown: Course;
  /** The side's other ships that may be picked up instead, with their orders. */
  others: readonly Ship[];
  onChoose(ship: Ship): void;
  onPlot(ship: Ship, course: Course): void;
  /** Gives a way to put back all that has been plotted so far. */
  checkpoint(): () => void;
}

/** Dragging the ship plots a course afresh. Dragging its ghost, or clicking, carries the course on. */
export function usePlotter({ battle, ship, own, shown, others, onChoose, onPlot, checkpoint }: Plotting): void {
  const hovered = useMapHover();
  const grip = useRef({ ship, begun: own, putBack: checkpoint() });
  const [isDragging, setDragging] = useState(false);
  const canSteer = (piece: Ship) => ['course', 'shift'].includes(helmOf(battle, piece).mode);
  const toward = (piece: Ship, begun: Course | undefined, at: Point) =>
    plotToward(battle, piece, helmOf(battle, piece), begun, at);
  const otherAt = ({ piece }: Pick) => others.find(({ id }) => id === piece);
  const follow = ({ at }: Pick) => onPlot(grip.current.ship, toward(grip.current.ship, grip.current.begun, at));

  useMapPick((pick) => {
    const other = otherAt(pick);
    if (other) onChoose(other);
    else if (!pick.piece && canSteer(ship)) onPlot(ship, toward(ship, own, pick.at));
  });

  useMapDrag({
    grabs(pick) {
      const held = pick.piece === ship.id ? ship : otherAt(pick);
      grip.current = {
        ship: held ?? ship,
        begun: held ? undefined : shown,
        putBack: checkpoint(),
      };
      return (
        canSteer(grip.current.ship) && (held !== undefined || distance(pick.at, endOf(ship, shown).at) <= GHOST_GRIP)
      );
    },
    onMove(pick) {
      setDragging(true);
      follow(pick);
    },
    onDrop(pick) {
      setDragging(false);
      follow(pick);
    },
    onCancel() {
      setDragging(false);
      grip.current.putBack();
    },
  });

  const isPreviewing = hovered && !hovered.piece && !isDragging && canSteer(ship);
  const preview: Overlay[] = isPreviewing
    ? [{ kind: 'path', points: waypoints(ship, toward(ship, own, hovered.at)), tone: 'plain', dashed: true }]
    : [];
  useDrawing(preview);
}
