import type { Refusal } from '../../engine/contract';
import { hasRepeats } from '../../engine/lists';
import { firstRefusal } from '../../engine/refusals';
import { activeShips, secretsOf, shipOf, weaponOf, workingMounts } from './battle';
import { isHeavy, type Mount, mountName } from './design';
import { type Energy, makeEnergyText, minus, plus } from './energy';
import { loadingBill, loadTubes, tubesOf } from './photons';
import { spend, spendable } from './power';
import { movementCost, refuseSpeed } from './speed';
import { type Battle, FIRING_MODES, type FiringMode, type Plot, type Ship, type WeaponId } from './state';
import { type FcReferee, refusal } from './types';

/** fc-madness/firing-mode, fc-madness/proximity */
export function modesOf({ type }: Mount): readonly FiringMode[] {
  return type === 'photon' ? FIRING_MODES : ['standard', 'overload'];
}

/** The heavy weapons that will be able to fire this turn if these tubes are paid for. */
export function readyAfterLoading(battle: Battle, ship: Ship, load: readonly WeaponId[]): Mount[] {
  return workingMounts(battle, ship, isHeavy).filter(
    ({ id, type }) => type !== 'photon' || (load.includes(id) && weaponOf(ship, id).arming > 0),
  );
}

/** What the plot leaves to spend during the turn; below zero if it cannot be paid for. */
export function energyAfterPlot(battle: Battle, ship: Ship, { speed, load }: Omit<Plot, 'modes'>): Energy {
  return minus(spendable(ship), plus(movementCost(battle, ship, speed), loadingBill(battle, ship, load).total));
}

export function refusePlot(battle: Battle, ship: Ship, plot: Plot): Refusal | undefined {
  const tubes = tubesOf(battle, ship).map(({ id }) => id);
  if (hasRepeats(plot.load) || plot.load.some((id) => !tubes.includes(id))) {
    return refusal(
      'fc-madness/heavy-loading',
      `Name each working tube at most once: ${tubes.join(', ') || 'it has none'}.`,
    );
  }
  const ready = readyAfterLoading(battle, ship, plot.load);
  const wrongMode = firstRefusal(Object.entries(plot.modes), ([id, mode]) => {
    const mount = ready.find((candidate) => candidate.id === id);
    if (!mount) return refusal('fc-madness/firing-mode', `Weapon ${id} cannot fire this turn, so it takes no mode.`);
    if (modesOf(mount).includes(mode)) return undefined;
    return refusal('fc-madness/firing-mode', `There is no ${mode} mode for ${mountName(mount)}.`);
  });
  const left = energyAfterPlot(battle, ship, plot);
  const unpaid =
    left < 0
      ? refusal('fc-madness/speed-plot', `That takes ${makeEnergyText(-left)} more energy than it has.`)
      : undefined;
  return refuseSpeed(battle, ship, plot.speed) ?? wrongMode ?? unpaid;
}

/** Speeds and loading come out together; the firing modes stay sealed (fc-madness/secrecy). */
export function revealPlots(referee: FcReferee): void {
  for (const ship of activeShips(referee.open)) {
    const sealed = secretsOf(referee.secrets, ship.side).plots[ship.id];
    // A referee's edit can spoil a sealed plot, and refusing the edit would give the plot away.
    const { speed, load, modes } = sealed && !refusePlot(referee.open, ship, sealed) ? sealed : IDLE;
    const movement = movementCost(referee.open, ship, speed);
    const loading = loadingBill(referee.open, ship, load).total;
    const lost = tubesOf(referee.open, ship)
      .map(({ id }) => id)
      .filter((id) => weaponOf(ship, id).arming > 0 && !load.includes(id));

    referee.announce(
      {
        type: 'plotRevealed',
        rule: 'fc-madness/speed-plot',
        ship: ship.id,
        speed,
        movement,
        loading,
        lost,
        reveals: true,
      },
      (battle, secrets) => {
        const plotted = shipOf(battle, ship.id);
        plotted.speed = speed;
        // fc-madness/turn-mode: a stop zeroes both counts.
        if (speed === 0) Object.assign(plotted, { straight: 0, maySlip: false });
        spend(plotted, plus(movement, loading));
        loadTubes(battle, plotted, load);
        secretsOf(secrets, ship.side).modes[ship.id] = modes;
        delete secretsOf(secrets, ship.side).plots[ship.id];
      },
    );
  }
}

const IDLE: Plot = { speed: 0, load: [], modes: {} };
