import type { Refusal } from '#engine/contract';
import { firstOf } from '#support/choosing';
import { hasRepeats, sum, withId } from '#support/lists';
import { cloakCost } from '../activity/cloak';
import { erraticCost } from '../activity/erratic';
import { mountName } from '../design';
import { type Energy, energy, makeEnergyText, minus, NO_ENERGY, plus } from '../energy';
import { refuseCharging } from '../esg/charge';
import { refuseRotation } from '../movement/rotation';
import { movementCost, refuseSpeed } from '../movement/speed';
import { canArmSuicide } from '../seekers/shuttles';
import type { Battle, Plot, Ship } from '../state';
import { refusal, switchedOff } from '../types';
import { doublingYield, refuseDoubling } from './doubling';
import { refuseFirstLoads } from './first-load';
import { canDelay, delayCost, loadableMounts, loadingBill, modesToPlot, readyAfterLoading } from './loading';
import { spendable } from './power';

export const IDLE_PLOT: Plot = { speed: 0, load: [], modes: {} };

/** For the cloak, erratic maneuvers, a suicide shuttle and rolling delay. */
export function upkeepOf(
  battle: Battle,
  ship: Ship,
  { cloak, erratic, suicide = 0, delay = [], doubled }: Partial<Plot>,
): Energy {
  return plus(
    cloak ? cloakCost(battle, ship, doubled) : NO_ENERGY,
    erratic ? erraticCost(battle, ship) : NO_ENERGY,
    energy(suicide),
    delayCost(battle, ship, delay),
  );
}

export function plotCost(battle: Battle, ship: Ship, plot: Omit<Plot, 'modes'>): Energy {
  const movement = movementCost(battle, ship, plot.speed, plot.reverse);
  return plus(
    movement,
    loadingBill(battle, ship, plot.load).total,
    upkeepOf(battle, ship, plot),
    energy(plot.charge ?? 0),
  );
}

/** What the plot leaves to spend during the turn; below zero if it cannot be paid for. */
export function energyAfterPlot(battle: Battle, ship: Ship, plot: Omit<Plot, 'modes'>): Energy {
  return minus(plus(spendable(ship), doublingYield(ship, plot.doubled)), plotCost(battle, ship, plot));
}

function refuseLoading(battle: Battle, ship: Ship, { load, modes }: Plot): Refusal | undefined {
  const tubes = loadableMounts(battle, ship).map(({ id }) => id);
  if (hasRepeats(load) || load.some((id) => !tubes.includes(id))) {
    return refusal(
      'fc-madness/heavy-loading',
      `Name each working tube at most once: ${tubes.join(', ') || 'it has none'}.`,
    );
  }
  const ready = readyAfterLoading(battle, ship, load);
  return firstOf(Object.entries(modes), ([id, mode]) => {
    const mount = withId(ready, id);
    if (!mount) return refusal('fc-madness/firing-mode', `Weapon ${id} cannot fire this turn, so it takes no mode.`);
    if (modesToPlot(battle, ship, mount).includes(mode)) return undefined;
    return refusal('fc-madness/firing-mode', `There is no ${mode} mode for ${mountName(mount)}.`);
  });
}

function refuseDelays(battle: Battle, ship: Ship, { load, delay = [] }: Plot): Refusal | undefined {
  return firstOf(delay, (id) =>
    !load.includes(id) && loadableMounts(battle, ship).some((mount) => mount.id === id && canDelay(ship, mount))
      ? undefined
      : refusal('fc-madness/rolling-delay', `Launcher ${id} needs two turns of plasma arming, and no third.`),
  );
}

function refuseUpkeep(battle: Battle, ship: Ship, { cloak, erratic, suicide }: Plot): Refusal | undefined {
  if (cloak && !ship.cloak.engaged) return refusal('fc-madness/cloak', 'A cloak is engaged during an impulse.');
  if (erratic && !battle.houseRules.erratic) return switchedOff('fc-madness/erratic');
  if (erratic && ship.erraticSince === null)
    return refusal('fc-madness/erratic', 'Erratic maneuvers begin during an impulse.');
  return suicide && !canArmSuicide(ship) ? refusal('fc-madness/shuttles', 'It has no shuttle to arm.') : undefined;
}

/** The battle must already show the effects of the plot's cards. */
export function refusePlot(battle: Battle, ship: Ship, plot: Plot): Refusal | undefined {
  const left = energyAfterPlot(battle, ship, plot);
  const unpaid =
    left < 0
      ? refusal('fc-madness/speed-plot', `That takes ${makeEnergyText(-left)} more energy than it has.`)
      : undefined;
  const { holding, overloadHolding } = loadingBill(battle, ship, plot.load);
  const overdrawn =
    sum((plot.cards ?? []).map((play) => play.holding ?? 0)) > plus(holding, overloadHolding)
      ? refusal('fc-madness/card-drain-heavy', 'That is more than its holding costs.')
      : undefined;
  return (
    refuseSpeed(battle, ship, plot.speed, plot.reverse) ??
    refuseLoading(battle, ship, plot) ??
    refuseDelays(battle, ship, plot) ??
    refuseFirstLoads(battle, ship, plot) ??
    refuseUpkeep(battle, ship, plot) ??
    refuseCharging(battle, ship, plot) ??
    refuseDoubling(battle, ship, plot) ??
    refuseRotation(battle, ship, plot) ??
    overdrawn ??
    unpaid
  );
}
