import { setCloak } from '../activity/cloak';
import { setErratic } from '../activity/erratic';
import { activeShips, secretsOf, shipOf, weaponOf } from '../battle';
import { dealCards } from '../cards/hands';
import { afterPlays, playCards, refusePlays } from '../cards/playing';
import { setLoadouts } from '../damage/reloading';
import { plus } from '../energy';
import { FRESH_COUNTS } from '../movement/maneuvers';
import { movementCost } from '../movement/speed';
import { armSuicide } from '../seekers/shuttles';
import { decisionFor } from '../settled';
import type { Plot, Ship } from '../state';
import type { FcReferee, FcView } from '../types';
import { armingKept, loadableMounts, loadingBill, loadWeapons } from './loading';
import { IDLE_PLOT, refusePlot, upkeepOf } from './plot';
import { spend } from './power';

/** A referee's edit can spoil a sealed plot, and refusing the edit would give the plot away. */
function unspoiled(view: FcView, ship: Ship, sealed: Plot | undefined): Plot {
  const isLegal = (plot: Plot) => {
    if (refusePlays(view, decisionFor('plot', ship), plot.cards ?? [])) return false;
    const battle = afterPlays(view.open, plot.cards);
    return !refusePlot(battle, shipOf(battle, ship.id), plot);
  };
  if (!sealed) return IDLE_PLOT;
  const { speed, load, reverse } = sealed;
  return [sealed, { ...sealed, cards: [] }, { speed, load, reverse, modes: {} }].find(isLegal) ?? IDLE_PLOT;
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
