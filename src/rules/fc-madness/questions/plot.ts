import * as z from 'zod';
import type { Refusal } from '#engine/contract';
import type { Random } from '#engine/random';
import { moveCosts, secretsOf, shipOf, weaponOf } from '../battle';
import { type CardSort, handSchema, playsSchema } from '../cards/deck';
import { refuseDraw, refuseDrawing, sampleHand, sealDraw, usualHand } from '../cards/hands';
import { refuseUnheld } from '../cards/playing';
import { isDrain, withCards } from '../cards/with-cards';
import { ADD_ROUNDS_PER_SPACE } from '../damage/reloading';
import { excess, times } from '../energy';
import { roomInFields } from '../esg/charge';
import { IMPULSES_PER_TURN } from '../impulse-chart';
import { safeSpeed } from '../movement/room';
import { mayFixRotation } from '../movement/rotation';
import { topSpeed } from '../movement/speed';
import { enginesToDouble } from '../power/doubling';
import { racksToFill } from '../power/first-load';
import { canDelay, loadableMounts, loadingBill, modesToPlot, readyAfterLoading } from '../power/loading';
import { energyAfterPlot, IDLE_PLOT, plotCost, refusePlot } from '../power/plot';
import { spendable } from '../power/power';
import { enginesSchema, FASTEST_ROTATION, loadoutSchema, modeSchema, rotationSchema } from '../schemas';
import { noteSwitches } from '../secrecy/unsealing';
import { canArmSuicide, MOST_SUICIDE_ENERGY } from '../seekers/shuttles';
import { owedByShips, settle } from '../settled';
import type { Battle, Plot, Ship, WeaponId } from '../state';
import type { FcView, ShipDecision, ShipQuestion } from '../types';

const answer = z.strictObject({
  speed: z.int().min(0).max(IMPULSES_PER_TURN),
  load: z.array(z.string()).default([]),
  /** A ready weapon that is not named fires standard loads. */
  modes: z.record(z.string(), modeSchema).default({}),
  delay: z.array(z.string()).optional(),
  loadouts: z.record(z.string(), loadoutSchema).optional(),
  reverse: z.boolean().optional(),
  cloak: z.boolean().optional(),
  erratic: z.boolean().optional(),
  suicide: z.int().min(0).max(MOST_SUICIDE_ENERGY).optional(),
  charge: z.int().min(0).optional(),
  doubled: enginesSchema.optional(),
  rotation: rotationSchema.optional(),
  /** Without it, the ship keeps its cards and draws none. */
  hand: handSchema.optional(),
  cards: playsSchema,
});

/** As many tubes as it can pay for, the furthest armed first. */
function affordableTubes(battle: Battle, ship: Ship): WeaponId[] {
  const tubes = loadableMounts(battle, ship)
    .map(({ id }) => id)
    .sort((one, other) => weaponOf(ship, other).arming - weaponOf(ship, one).arming);
  while (loadingBill(battle, ship, tubes).total > spendable(ship)) tubes.pop();
  return tubes;
}

function sampleSystems(battle: Battle, ship: Ship, random: Random): Partial<Plot> {
  const [room, engines] = [roomInFields(battle, ship), enginesToDouble(battle, ship)];
  return {
    ...(room > 0 && { charge: random.int(0, room) }),
    ...(engines.length > 0 && { doubled: engines.filter(() => random.chance(0.3)) }),
    ...(mayFixRotation(battle, ship) && { rotation: random.int(-FASTEST_ROTATION, FASTEST_ROTATION) }),
  };
}

/** Random play keeps some energy back, so that it has something to fire with. */
export function samplePlot(battle: Battle, ship: Ship, random: Random): Plot {
  const delay = loadableMounts(battle, ship).flatMap((mount) =>
    canDelay(ship, mount) && random.chance(0.1) ? [mount.id] : [],
  );
  const load = affordableTubes(battle, ship).filter((id) => !delay.includes(id) && random.chance(0.95));
  const loadouts = racksToFill(battle, ship).map(({ id, spaces }) => {
    const drones = random.int(0, spaces);
    return [id, { drones, rounds: (spaces - drones) * ADD_ROUNDS_PER_SPACE }];
  });
  const extras = {
    ...sampleSystems(battle, ship, random),
    delay,
    loadouts: Object.fromEntries(loadouts),
    reverse: random.chance(0.04),
    cloak: ship.cloak.engaged && random.chance(0.3),
    erratic: ship.erraticSince !== null && random.chance(0.2),
    suicide:
      canArmSuicide(ship) && random.chance(ship.suicide.turns > 0 ? 0.9 : 0.15)
        ? random.int(1, MOST_SUICIDE_ENERGY)
        : 0,
  };
  const budget = excess(
    energyAfterPlot(battle, ship, { speed: 0, load, ...extras }),
    times(moveCosts(battle, ship, 1), random.int(0, 18)),
  );
  const top = random.chance(0.03) ? 0 : topSpeed(battle, ship, budget, extras.reverse);
  const modes = readyAfterLoading(battle, ship, load).map((mount) => [
    mount.id,
    random.pick(modesToPlot(battle, ship, mount)),
  ]);
  const speed = safeSpeed(battle, ship, random.int(Math.floor(top / 2), top), extras.reverse);
  const plot = { speed, load, modes: Object.fromEntries(modes), ...extras };
  return refusePlot(battle, ship, plot) ? IDLE_PLOT : plot;
}

const owedPlots = owedByShips('plot', (_battle, ship) => ship.power !== 'shields-only');

/** As last turn, as far as the energy and the room to turn go. */
export function usualPlot(battle: Battle, ship: Ship): Plot {
  let plot: Plot = { speed: 0, load: affordableTubes(battle, ship), modes: {} };
  const upkeep = [
    ship.cloak.engaged && { cloak: true },
    ship.suicide.turns > 0 && { suicide: MOST_SUICIDE_ENERGY },
    ship.reverse && { reverse: true },
  ];
  for (const more of upkeep) {
    if (more && !refusePlot(battle, ship, { ...plot, ...more })) plot = { ...plot, ...more };
  }
  const speed = Math.min(ship.speed, topSpeed(battle, ship, energyAfterPlot(battle, ship, plot), plot.reverse));
  plot = { ...plot, speed: safeSpeed(battle, ship, speed, plot.reverse) };
  const charge = Math.min(roomInFields(battle, ship), Math.floor(energyAfterPlot(battle, ship, plot)));
  return charge > 0 ? { ...plot, charge } : plot;
}

const plotWithoutDraw = withCards<ShipDecision<'plot'>, Plot>(
  {
    answer,
    owed: (battle) => owedPlots(battle).map((decision) => ({ ...decision, secret: true })),
    refuse: ({ open }, { ship }, plot) => refusePlot(open, shipOf(open, ship), plot),
    sample: ({ open }, { ship }, random) => samplePlot(open, shipOf(open, ship), random),
    suggest: ({ open }, { ship }) => usualPlot(open, shipOf(open, ship)),

    apply(tx, decision, plot) {
      const ship = shipOf(tx.open, decision.ship);
      settle(tx, 'plot', ship.id);
      noteSwitches(tx);
      if (plot.hand) sealDraw(tx, ship, plot.hand);
      tx.announce(
        { type: 'plotSealed', rule: 'fc-madness/secrecy', side: ship.side, ship: ship.id, plot },
        (_battle, secrets) => {
          secretsOf(secrets, ship.side).plots[ship.id] = plot;
        },
      );
    },
  },
  { sealed: true, uses: (play, plot, { open }) => !isDrain(play) || plotCost(open, shipOf(open, play.ship), plot) > 0 },
);

/** The view as it will be once the ship has drawn, since a new card can go with the plot. */
export function afterDrawing(view: FcView, ship: Ship, hand: CardSort[] | undefined): FcView {
  const own = secretsOf(view.secrets, ship.side);
  return hand
    ? { ...view, secrets: { ...view.secrets, [ship.side]: { ...own, draws: { ...own.draws, [ship.id]: hand } } } }
    : view;
}

function refuseHand(view: FcView, ship: Ship, hand: CardSort[]): Refusal | undefined {
  return (
    refuseDraw(view, ship, hand) ??
    refuseUnheld(view.open, secretsOf(afterDrawing(view, ship, hand).secrets, ship.side), [])
  );
}

/** fc-madness/speed-plot, fc-madness/heavy-loading, fc-madness/firing-mode, fc-madness/card-draw */
export const plotQuestion: ShipQuestion<'plot', Plot> = {
  ...plotWithoutDraw,

  refuse(view, decision, plot) {
    const ship = shipOf(view.open, decision.ship);
    return (
      (plot.hand && refuseHand(view, ship, plot.hand)) ??
      plotWithoutDraw.refuse(afterDrawing(view, ship, plot.hand), decision, plot)
    );
  },

  suggest(view, decision) {
    const ship = shipOf(view.open, decision.ship);
    return {
      ...plotWithoutDraw.suggest(view, decision),
      ...(!refuseDrawing(view.open, ship) && { hand: usualHand(view, ship) }),
    };
  },

  sample(view, decision, random) {
    const ship = shipOf(view.open, decision.ship);
    const hand = sampleHand(view, ship, random);
    if (refuseHand(view, ship, hand)) return plotWithoutDraw.sample(view, decision, random);
    return { ...plotWithoutDraw.sample(afterDrawing(view, ship, hand), decision, random), hand };
  },
};
