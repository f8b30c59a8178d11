import { setCloak } from '../activity/cloak';
import { setErratic } from '../activity/erratic';
import { activeShips, secretsOf, shipOf, weaponOf } from '../battle';
import { dealCards } from '../cards/hands';
import { afterPlays, playCards, refusePlays } from '../cards/playing';
import { setLoadouts } from '../damage/reloading';
import { plus } from '../energy';
import { chargeFields } from '../esg/charge';
import { FRESH_COUNTS } from '../movement/maneuvers';
import { fixRotation } from '../movement/rotation';
import { movementCost } from '../movement/speed';
import { sealedShips, unseal, unsealIfSwitched } from '../secrecy/unsealing';
import { armSuicide } from '../seekers/shuttles';
import { decisionFor } from '../settled';
import type { Plot, Ship } from '../state';
import type { FcTransaction, FcView } from '../types';
import { doubleEngines } from './doubling';
import { armingKept, loadableMounts, loadingBill, loadWeapons } from './loading';
import { IDLE_PLOT, refusePlot, upkeepOf } from './plot';
import { spend } from './power';

function isStillLegal({ open, secrets }: FcView, ship: Ship): boolean {
  const own = secretsOf(secrets, ship.side);
  const { [ship.id]: plot = IDLE_PLOT, ...plots } = own.plots;
  const unsealed = { open, secrets: { [ship.side]: { ...own, plots } } };
  if (refusePlays(unsealed, decisionFor('plot', ship), plot.cards ?? [])) return false;
  const battle = afterPlays(open, plot.cards);
  return !refusePlot(battle, shipOf(battle, ship.id), plot);
}

/** fc-madness/referee: edits unseal what they bear on, but a saved game may hold a plot that one has spoiled. */
export function checkPlots(tx: FcTransaction): void {
  unsealIfSwitched(tx, 'plot');
  for (const ship of sealedShips(tx, 'plot')) {
    if (!isStillLegal(tx, ship)) unseal(tx, ship, 'plot', 'sheet');
  }
}

export function revealPlot(tx: FcTransaction, ship: Ship, plot: Plot): void {
  const { speed, load, modes, delay = [], loadouts = {} } = plot;
  doubleEngines(tx, ship.id, plot.doubled);
  const reverse = plot.reverse === true && speed > 0;
  const movement = movementCost(tx.open, ship, speed, reverse);
  const [loading, upkeep] = [loadingBill(tx.open, ship, load).total, upkeepOf(tx.open, ship, plot)];
  const lost = loadableMounts(tx.open, ship)
    .filter(({ id }) => !delay.includes(id))
    .filter(
      (mount) => weaponOf(ship, mount.id).arming > (load.includes(mount.id) ? armingKept(tx.open, ship, mount) : 0),
    )
    .map(({ id }) => id);

  tx.announce(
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
    tx.announce({ type: 'torpedoDelayed', rule: 'fc-madness/rolling-delay', ship: ship.id, weapon });
  setLoadouts(tx, ship.id, loadouts);
  chargeFields(tx, ship.id, plot.charge);
  fixRotation(tx, ship, plot.rotation);
  if (ship.cloak.engaged && !plot.cloak) setCloak(tx, ship.id, false);
  if (ship.erraticSince !== null && !plot.erratic) setErratic(tx, ship.id, false);
}

/** Speeds and loading come out together; the firing modes stay sealed (fc-madness/secrecy). */
export function revealPlots(tx: FcTransaction): void {
  dealCards(tx);
  for (const { id, side } of activeShips(tx.open)) {
    const plot = secretsOf(tx.secrets, side).plots[id] ?? IDLE_PLOT;
    tx.note((_battle, secrets) => {
      delete secretsOf(secrets, side).plots[id];
    });
    playCards(tx, plot.cards);
    revealPlot(tx, shipOf(tx.open, id), plot);
  }
}
