import { firstOf } from '../../../engine/choosing';
import type { Refusal } from '../../../engine/contract';
import { hasRepeats, sum } from '../../../engine/lists';
import { cloakCost, setCloak } from '../activity/cloak';
import { erraticCost, setErratic } from '../activity/erratic';
import { activeShips, secretsOf, shipOf, weaponOf } from '../battle';
import { dealCards } from '../cards/hands';
import { afterPlays, playCards, refusePlays } from '../cards/playing';
import { setLoadouts } from '../damage/reloading';
import { mountName } from '../design';
import { type Energy, energy, makeEnergyText, minus, NO_ENERGY, plus } from '../energy';
import { FRESH_COUNTS } from '../movement/maneuvers';
import { movementCost, refuseSpeed } from '../movement/speed';
import { armSuicide, canArmSuicide } from '../seekers/shuttles';
import { decisionFor } from '../settled';
import type { Battle, Plot, Ship } from '../state';
import { type FcReferee, type FcView, refusal } from '../types';
import { refuseFirstLoads } from './first-load';
import {
  armingKept,
  canDelay,
  delayCost,
  loadableMounts,
  loadingBill,
  loadWeapons,
  modesToPlot,
  readyAfterLoading,
} from './loading';
import { spend, spendable } from './power';

const IDLE: Plot = { speed: 0, load: [], modes: {} };

/** For the cloak, erratic maneuvers, a suicide shuttle and rolling delay. */
export function upkeepOf(
  battle: Battle,
  ship: Ship,
  { cloak, erratic, suicide = 0, delay = [] }: Partial<Plot>,
): Energy {
  return plus(
    cloak ? cloakCost(battle, ship) : NO_ENERGY,
    erratic ? erraticCost(battle, ship) : NO_ENERGY,
    energy(suicide),
    delayCost(battle, ship, delay),
  );
}

/** What the plot leaves to spend during the turn; below zero if it cannot be paid for. */
export function energyAfterPlot(battle: Battle, ship: Ship, plot: Omit<Plot, 'modes'>): Energy {
  const movement = movementCost(battle, ship, plot.speed, plot.reverse);
  return minus(
    spendable(ship),
    plus(movement, loadingBill(battle, ship, plot.load).total, upkeepOf(battle, ship, plot)),
  );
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
    const mount = ready.find((candidate) => candidate.id === id);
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
  if (erratic && !battle.houseRules.erratic) return refusal('fc-madness/erratic', 'That house rule is off.');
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
    overdrawn ??
    unpaid
  );
}

/** A referee's edit can spoil a sealed plot, and refusing the edit would give the plot away. */
function unspoiled(view: FcView, ship: Ship, sealed: Plot | undefined): Plot {
  const isLegal = (plot: Plot) => {
    if (refusePlays(view, decisionFor('plot', ship), plot.cards ?? [])) return false;
    const battle = afterPlays(view.open, plot.cards);
    return !refusePlot(battle, shipOf(battle, ship.id), plot);
  };
  if (!sealed) return IDLE;
  const { speed, load, reverse } = sealed;
  return [sealed, { ...sealed, cards: [] }, { speed, load, reverse, modes: {} }].find(isLegal) ?? IDLE;
}

function revealPlot(referee: FcReferee, ship: Ship, plot: Plot): void {
  const { speed, load, modes, delay = [], loadouts = {} } = plot;
  const reverse = plot.reverse === true && speed > 0;
  const movement = movementCost(referee.open, ship, speed, reverse);
  const [loading, upkeep] = [loadingBill(referee.open, ship, load).total, upkeepOf(referee.open, ship, plot)];
  const lost = loadableMounts(referee.open, ship)
    .filter(({ id }) => !delay.includes(id))
    .filter(
      (mount) =>
        weaponOf(ship, mount.id).arming > (load.includes(mount.id) ? armingKept(referee.open, ship, mount) : 0),
    )
    .map(({ id }) => id);

  referee.announce(
    {
      type: 'plotRevealed',
      rule: reverse ? 'fc-madness/reverse' : 'fc-madness/speed-plot',
      ship: ship.id,
      speed,
      reverse,
      movement,
      loading,
      upkeep,
      lost,
      reveals: true,
    },
    (battle, secrets) => {
      const plotted = shipOf(battle, ship.id);
      if (speed === 0 || reverse !== ship.reverse) Object.assign(plotted, FRESH_COUNTS);
      Object.assign(plotted, { speed, reverse, speedBonus: 0 });
      spend(plotted, plus(movement, loading, upkeep));
      loadWeapons(battle, plotted, plot);
      armSuicide(plotted, plot.suicide ?? 0);
      secretsOf(secrets, ship.side).modes[ship.id] = modes;
    },
  );
  for (const weapon of delay)
    referee.announce({ type: 'torpedoDelayed', rule: 'fc-madness/rolling-delay', ship: ship.id, weapon });
  setLoadouts(referee, ship.id, loadouts);
  if (ship.cloak.engaged && !plot.cloak) setCloak(referee, ship.id, false);
  if (ship.erraticSince !== null && !plot.erratic) setErratic(referee, ship.id, false);
}

/** Speeds and loading come out together; the firing modes stay sealed (fc-madness/secrecy). */
export function revealPlots(referee: FcReferee): void {
  dealCards(referee);
  for (const { id, side } of activeShips(referee.open)) {
    const sealed = secretsOf(referee.secrets, side).plots[id];
    referee.note((_battle, secrets) => {
      delete secretsOf(secrets, side).plots[id];
    });
    const plot = unspoiled(referee, shipOf(referee.open, id), sealed);
    playCards(referee, plot.cards);
    revealPlot(referee, shipOf(referee.open, id), plot);
  }
}
