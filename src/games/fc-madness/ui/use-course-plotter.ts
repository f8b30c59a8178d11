import { useMemo } from 'react';
import { hexAt, makeHexNumber, parseHexNumber, sameHex } from '#geometry/hex';
import { useMapHover, useMapPick, useOverlays } from '#kit/ui/map/map-channel';
import { useStore } from '#kit/ui/store';
import { turnModeOf } from '#rules/fc-madness/movement/maneuvers';
import type { Plot, Ship } from '#rules/fc-madness/state';
import type { FcView } from '#rules/fc-madness/types';
import type { Pick } from '#scene/pick';
import { type Course, courseTo } from '../course';
import { type Assumptions, tradeAfter } from '../forecast/assumptions';
import { courseOverlays } from '../overlays';
import { useAssumptions, useDesk, useLaidOn } from './forecast/desk';

interface Plotting {
  view: FcView;
  ship: Ship;
  speed: number;
  /** Its speed and loading, while they are being chosen. */
  plot?: Plot;
  /** The course to show as already chosen. */
  course?: Course;
  /** Whether a piece under the pointer is left for something else to use, such as picking a target. */
  leavesPieces?: boolean;
  onPlot(course: Course): void;
}

/**
 * Shows a ghost of the course to the hex under the pointer, with what the ship could give and take there, and plots it
 * on a click. The forecast follows what is plotted.
 */
export function useCoursePlotter({ view, ship, speed, plot, course, leavesPieces, onPlot }: Plotting): Assumptions {
  const battle = view.open;
  const desk = useDesk();
  const { impulse, isSketching } = useStore(desk.guesses);
  const isForecasting = impulse !== undefined;
  const draft = useMemo(() => ({ ship: ship.id, plot, course }), [ship.id, plot, course]);
  useLaidOn(desk.draft, draft);
  const assumptions = useAssumptions(view, useStore(desk.planner), draft);

  const mode = turnModeOf(battle, ship, speed);
  function goalOf(pick: Pick | undefined) {
    if (!pick || speed === 0 || isSketching || (leavesPieces && pick.piece && pick.piece !== ship.id)) return undefined;
    // The ship's own model may cover the hexes beside it, so only its hex is no goal.
    const hex = hexAt(pick.at);
    return sameHex(hex, ship.hex) ? undefined : hex;
  }

  const hovered = goalOf(useMapHover());
  // By its number, so that the search runs once a hex and not at every movement of the pointer.
  const hoveredNumber = hovered && makeHexNumber(hovered);
  const tried = useMemo(() => {
    const goal = parseHexNumber(hoveredNumber ?? '');
    const found = goal && courseTo(battle, ship, mode, goal);
    return found?.join() === course?.join() ? undefined : found;
  }, [battle, ship, mode, hoveredNumber, course]);

  function usePreview(shown: Course | undefined, dashed: boolean, hasGhost: boolean) {
    useOverlays(
      useMemo(() => {
        if (!shown?.length) return [];
        const trade = hasGhost ? tradeAfter(view, assumptions, ship.id, shown) : undefined;
        const overlays = courseOverlays(battle, ship, shown, speed, dashed, trade);
        return overlays.filter(({ kind }) => hasGhost || kind !== 'ghost');
      }, [shown, dashed, hasGhost, view, assumptions, ship, speed]),
    );
  }
  usePreview(tried, true, true);
  // The forecast has a ghost of its own.
  usePreview(course, false, !isForecasting);

  useMapPick((pick) => {
    const goal = goalOf(pick);
    const plotted = goal && courseTo(battle, ship, mode, goal);
    if (plotted) onPlot(plotted);
  });
  return assumptions;
}
