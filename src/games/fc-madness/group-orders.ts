import { type Hex, shiftHex, vectorBetween } from '#geometry/hex';
import { mountOf, shipOf } from '#rules/fc-madness/battle';
import { turnModeOf } from '#rules/fc-madness/movement/maneuvers';
import { safeSpeed } from '#rules/fc-madness/movement/room';
import { topSpeed } from '#rules/fc-madness/movement/speed';
import { enginesToDouble } from '#rules/fc-madness/power/doubling';
import { modesToPlot, readyAfterLoading } from '#rules/fc-madness/power/loading';
import { energyAfterPlot } from '#rules/fc-madness/power/plot';
import { plotQuestion, usualPlot } from '#rules/fc-madness/questions/plot';
import type { Battle, Plot, Ship, ShipId } from '#rules/fc-madness/state';
import type { ShipDecision } from '#rules/fc-madness/types';
import { type Course, courseTo, impulsesLeft, straightOn } from './course';
import type { FleetPlot } from './orders-state';

export function othersToPlot(battle: Battle, { seat, ship }: ShipDecision<'plot'>): Ship[] {
  return plotQuestion
    .owed(battle)
    .flatMap((owed) => (owed.seat === seat && owed.ship !== ship ? shipOf(battle, owed.ship) : []));
}

export function fleetPlotFrom(battle: Battle, ship: Ship, { speed, modes, doubled }: Plot): FleetPlot {
  return {
    turn: battle.turn,
    speed,
    ...(doubled && { doubled }),
    modes: Object.fromEntries(Object.entries(modes).map(([id, mode]) => [mountOf(battle, ship, id).type, mode])),
  };
}

/** Its usual loading, as near to the fleet's speed as it can safely go, with the fleet's modes and doubling where it has them. */
export function plotWithFleet(battle: Battle, ship: Ship, fleet: FleetPlot): Plot {
  const usual = usualPlot(battle, ship);
  // Doubling makes a cloak dearer, so a ship that stays cloaked does not follow suit.
  const doubled = enginesToDouble(battle, ship).filter((engine) => !usual.cloak && fleet.doubled?.includes(engine));
  const plot = { ...usual, ...(doubled.length > 0 && { doubled }), reverse: false, speed: 0 };
  const modes = readyAfterLoading(battle, ship, plot.load).flatMap((mount) => {
    const mode = fleet.modes[mount.type];
    return mode && modesToPlot(battle, ship, mount).includes(mode) ? [[mount.id, mode]] : [];
  });
  return {
    ...plot,
    speed: safeSpeed(battle, ship, Math.min(fleet.speed, topSpeed(battle, ship, energyAfterPlot(battle, ship, plot)))),
    modes: Object.fromEntries(modes),
  };
}

/** A course for each ship that keeps its station on a leader bound for `goal`. One whose station is off the map has none. */
export function formationCourses(
  battle: Battle,
  leader: Ship,
  goal: Hex,
  ships: readonly Ship[],
  speedOf: (ship: Ship) => number,
): Record<ShipId, Course> {
  const courseOf = (ship: Ship) =>
    courseTo(
      battle,
      ship,
      turnModeOf(battle, ship, speedOf(ship)),
      shiftHex(goal, vectorBetween(leader.hex, ship.hex)),
    ) ?? [];
  return Object.fromEntries(ships.map((ship) => [ship.id, courseOf(ship)]));
}

/** Those that still have a course keep it. */
export function allStraightOn(
  battle: Battle,
  ships: readonly Ship[],
  courses: Record<ShipId, Course>,
): Record<ShipId, Course> {
  const ahead = (ship: Ship) =>
    impulsesLeft(battle, ship).length > 0 ? straightOn(battle, ship, turnModeOf(battle, ship)) : [];
  return Object.fromEntries(
    ships.map((ship) => [ship.id, courses[ship.id]?.length ? (courses[ship.id] ?? []) : ahead(ship)]),
  );
}
