import { useMemo } from 'react';
import { hexAt, makeHexNumber, parseHexNumber, sameHex } from '#geometry/hex';
import { useMapHover, useMapPick, useOverlays } from '#kit/ui/map/map-channel';
import { turnModeOf } from '#rules/fc-madness/movement/maneuvers';
import type { Battle, Ship } from '#rules/fc-madness/state';
import type { Pick } from '#scene/pick';
import { type Course, courseTo } from '../course';
import { courseOverlays } from '../overlays';

interface Plotting {
  battle: Battle;
  ship: Ship;
  speed: number;
  /** The course to show as already chosen. */
  course?: Course;
  /** Whether a piece under the pointer is left for something else to use, such as picking a target. */
  leavesPieces?: boolean;
  onPlot(course: Course): void;
}

/** Shows a ghost of the course to the hex under the pointer, and plots it on a click. */
export function useCoursePlotter({ battle, ship, speed, course, leavesPieces, onPlot }: Plotting): void {
  const mode = turnModeOf(battle, ship, speed);
  function goalOf(pick: Pick | undefined) {
    if (!pick || speed === 0 || (leavesPieces && pick.piece && pick.piece !== ship.id)) return undefined;
    // The ship's own model may cover the hexes beside it, so only its hex is no goal.
    const hex = hexAt(pick.at);
    return sameHex(hex, ship.hex) ? undefined : hex;
  }

  const hovered = goalOf(useMapHover());
  // By its number, so that the search runs once a hex and not at every movement of the pointer.
  const hoveredNumber = hovered && makeHexNumber(hovered);
  const preview = useMemo(() => {
    const goal = parseHexNumber(hoveredNumber ?? '');
    return goal ? courseOverlays(battle, ship, courseTo(battle, ship, mode, goal) ?? [], speed, true) : [];
  }, [battle, ship, mode, speed, hoveredNumber]);

  useOverlays(
    useMemo(
      () => [...preview, ...courseOverlays(battle, ship, course ?? [], speed)],
      [preview, battle, ship, course, speed],
    ),
  );
  useMapPick((pick) => {
    const goal = goalOf(pick);
    const plotted = goal && courseTo(battle, ship, mode, goal);
    if (plotted) onPlot(plotted);
  });
}
