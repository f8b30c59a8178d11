import { activeShips, allSeekers, findPiece, shipOf } from '#rules/fc-madness/battle';
import { IMPULSES_PER_TURN } from '#rules/fc-madness/impulse-chart';
import { refuseManeuver, turnModeOf } from '#rules/fc-madness/movement/maneuvers';
import { callLateMoves, isAnyShipWaiting, nextToMove } from '#rules/fc-madness/movement/move-order';
import { moveShip } from '#rules/fc-madness/movement/moves';
import { topSpeed } from '#rules/fc-madness/movement/speed';
import { energyAfterPlot, IDLE_PLOT } from '#rules/fc-madness/power/plot';
import { revealPlot } from '#rules/fc-madness/power/revealing';
import { usualPlot } from '#rules/fc-madness/questions/plot';
import { removeSeeker } from '#rules/fc-madness/removal';
import { threatsTo } from '#rules/fc-madness/seekers/defensive-fire';
import { homeSeekers, homingMoves, moveSeeker, seekersToMove } from '#rules/fc-madness/seekers/homing';
import { isSettled } from '#rules/fc-madness/settled';
import type { Battle, Plot, Seeker, Ship, ShipId } from '#rules/fc-madness/state';
import { finishTowing } from '#rules/fc-madness/tractors/towing';
import { beginImpulse } from '#rules/fc-madness/turn';
import type { FcView } from '#rules/fc-madness/types';
import { required } from '#support/lookup';
import type { Course } from '../course';
import { Rehearsal } from './rehearsal';

/** One impulse as it would stand once everything has moved, which is when ships may fire. */
export interface Moment {
  view: FcView;
  /** The seekers that reach a ship on it. They are taken to be gone by the next, having done no harm. */
  arrivals: Seeker[];
}

/** Whether this turn's speeds are still to be revealed. */
export function isPlotting(battle: Battle): boolean {
  return (
    battle.impulse === 0 &&
    activeShips(battle).some(({ id, power }) => power !== 'shields-only' && !isSettled(battle, 'plot', id))
  );
}

/** Its sealed plot, if the view holds that; or else as last turn, with all its tubes loading. */
export function likelyPlot({ open, secrets }: FcView, ship: Ship): Plot {
  if (ship.power === 'shields-only') return IDLE_PLOT;
  return secrets[ship.side]?.plots[ship.id] ?? usualPlot(open, ship);
}

/** The fastest that it could go and still pay for the rest of a plot. */
export function fastestWith(battle: Battle, ship: Ship, plot: Plot): number {
  return topSpeed(battle, ship, energyAfterPlot(battle, ship, { ...plot, speed: 0 }), plot.reverse);
}

/** The view once speeds are revealed, if these ships plot as given and the rest as is likely. */
export function afterPlotting(view: FcView, plots: Readonly<Record<ShipId, Plot>>): FcView {
  if (!isPlotting(view.open)) return view;
  const rehearsal = new Rehearsal(view);
  for (const ship of activeShips(view.open)) revealPlot(rehearsal, ship, plots[ship.id] ?? likelyPlot(view, ship));
  return rehearsal.view;
}

/** A course is given up at its first illegal move, and a ship with none goes straight on. */
function moveShips(rehearsal: Rehearsal, courses: Map<ShipId, Course>): void {
  for (let [ship] = nextToMove(rehearsal.open); ship; [ship] = nextToMove(rehearsal.open)) {
    const [maneuver = 'straight', ...rest] = courses.get(ship.id) ?? [];
    const isLegal = !refuseManeuver(ship, turnModeOf(rehearsal.open, ship), maneuver);
    courses.set(ship.id, isLegal ? rest : []);
    moveShip(rehearsal, ship.id, { maneuver: isLegal ? maneuver : 'straight' });
  }
}

/** Each takes the homing move that its owner would be offered first. */
function moveSeekers(rehearsal: Rehearsal): void {
  homeSeekers(rehearsal);
  for (let [seeker] = seekersToMove(rehearsal.open); seeker; [seeker] = seekersToMove(rehearsal.open))
    moveSeeker(rehearsal, seeker.id, required(homingMoves(rehearsal.open, seeker)[0], 'homing move'));
}

function finishMovement(rehearsal: Rehearsal, courses: Map<ShipId, Course>): Moment {
  moveShips(rehearsal, courses);
  if (isAnyShipWaiting(rehearsal.open)) {
    callLateMoves(rehearsal);
    moveShips(rehearsal, courses);
  }
  finishTowing(rehearsal);
  moveSeekers(rehearsal);
  const arrivals = Object.keys(rehearsal.open.ships).flatMap((id) => threatsTo(rehearsal.open, id));
  for (const { id } of arrivals) removeSeeker(rehearsal, id, 'collided');
  return { view: rehearsal.view, arrivals };
}

/**
 * Each impulse from this one to the `last`, if ships fly these courses and nobody fires or launches.
 * Speeds must be known already: see `afterPlotting`.
 */
export function timelineOf(
  view: FcView,
  courses: Readonly<Record<ShipId, Course>>,
  last = IMPULSES_PER_TURN,
): Moment[] {
  const rehearsal = new Rehearsal(view);
  // A view that is being played back may have lost a target, but not yet its pursuers.
  for (const { id, target } of allSeekers(view.open)) {
    if (!findPiece(view.open, target)) removeSeeker(rehearsal, id, 'no-target');
  }
  const toFly = new Map(Object.entries(courses));
  const moments = view.open.impulse > 0 ? [finishMovement(rehearsal, toFly)] : [];
  // Fire that is declared now will have been rolled by then.
  rehearsal.note((battle) => void battle.declared.splice(0));
  while (rehearsal.open.impulse < last) {
    beginImpulse(rehearsal);
    moments.push(finishMovement(rehearsal, toFly));
  }
  return moments;
}

export const impulseAt = ({ view }: Moment) => view.open.impulse;

export const shipAt = ({ view }: Moment, id: ShipId) => shipOf(view.open, id);
