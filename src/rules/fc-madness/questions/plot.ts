import * as z from 'zod';
import type { Random } from '../../../engine/random';
import { secretsOf, shipOf, weaponOf } from '../battle';
import { energy, excess } from '../energy';
import { IMPULSES_PER_TURN } from '../impulse-chart';
import { loadingBill, tubesOf } from '../photons';
import { energyAfterPlot, modesOf, readyAfterLoading, refusePlot } from '../plot';
import { spendable } from '../power';
import { owedByShips, settle } from '../settled';
import { topSpeed } from '../speed';
import { type Battle, FIRING_MODES, type Plot, type Ship, type WeaponId } from '../state';
import type { ShipQuestion } from '../types';

const answer = z.strictObject({
  speed: z.int().min(0).max(IMPULSES_PER_TURN),
  load: z.array(z.string()).default([]),
  /** A ready weapon that is not named fires standard loads. */
  modes: z.record(z.string(), z.enum(FIRING_MODES)).default({}),
});

/** As many tubes as it can pay for, the furthest armed first. */
function affordableTubes(battle: Battle, ship: Ship): WeaponId[] {
  const tubes = tubesOf(battle, ship)
    .map(({ id }) => id)
    .sort((one, other) => weaponOf(ship, other).arming - weaponOf(ship, one).arming);
  while (loadingBill(battle, ship, tubes).total > spendable(ship)) tubes.pop();
  return tubes;
}

/** Random play keeps some energy back, so that it has something to fire with. */
export function samplePlot(battle: Battle, ship: Ship, random: Random): Plot {
  const load = affordableTubes(battle, ship).filter(() => random.chance(0.95));
  const budget = excess(energyAfterPlot(battle, ship, { speed: 0, load }), energy(random.int(0, 18)));
  const top = topSpeed(battle, ship, budget);
  const modes = readyAfterLoading(battle, ship, load).map((mount) => [mount.id, random.pick(modesOf(mount))]);
  const plot = { speed: random.int(Math.floor(top / 2), top), load, modes: Object.fromEntries(modes) };
  return refusePlot(battle, ship, plot) ? { speed: 0, load: [], modes: {} } : plot;
}

const owedPlots = owedByShips('plot', (_battle, ship) => ship.power !== 'shields-only');

/** fc-madness/speed-plot, fc-madness/heavy-loading, fc-madness/firing-mode */
export const plotQuestion: ShipQuestion<'plot', Plot> = {
  answer,
  owed: (battle) => owedPlots(battle).map((decision) => ({ ...decision, secret: true })),
  refuse: ({ open }, { ship }, plot) => refusePlot(open, shipOf(open, ship), plot),
  sample: ({ open }, { ship }, random) => samplePlot(open, shipOf(open, ship), random),

  suggest({ open }, decision) {
    const ship = shipOf(open, decision.ship);
    const load = affordableTubes(open, ship);
    const speed = Math.min(ship.speed, topSpeed(open, ship, energyAfterPlot(open, ship, { speed: 0, load })));
    return { speed, load, modes: {} };
  },

  apply(referee, { ship }, plot) {
    const { side } = shipOf(referee.open, ship);
    settle(referee, 'plot', ship);
    referee.announce({ type: 'plotSealed', rule: 'fc-madness/secrecy', side, ship, plot }, (_battle, secrets) => {
      secretsOf(secrets, side).plots[ship] = plot;
    });
  },
};
