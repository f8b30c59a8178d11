import * as z from 'zod';
import type { Refusal, SeatId } from '#engine/contract';
import type { Random } from '#engine/random';
import { type Facing, turnFacing } from '#geometry/hex';
import { firstOf } from '#support/choosing';
import { hasRepeats, unique } from '#support/lists';
import { advanceMeToo, owedInTurn } from '../activity/me-too';
import { findShip, isBase, isShuttle, shipsAt } from '../battle';
import { couldBeHelped } from '../cards/command';
import { playsSchema } from '../cards/deck';
import { isDrain, withCards } from '../cards/with-cards';
import type { FcRuleId } from '../catalogue';
import { endsBlock } from '../impulse-chart';
import { hetCost, makeHet, refuseHet } from '../movement/het';
import { isDue } from '../movement/pace';
import { accelerate, brake, refuseAcceleration } from '../movement/speed-changes';
import { makeTac, refuseTac, TAC_COST } from '../movement/tactical';
import { spendable } from '../power/power';
import { facingSchema } from '../schemas';
import { owedBySeats, settle } from '../settled';
import type { Battle, Ship, ShipId } from '../state';
import { notYours, refusal, type SeatDecision } from '../types';

const shipsAnswer = z.strictObject({ ships: z.array(z.string()).transform(unique).default([]), cards: playsSchema });
export type ShipsAnswer = z.output<typeof shipsAnswer>;

function refuseEach(
  battle: Battle,
  seat: SeatId,
  ids: readonly ShipId[],
  rule: FcRuleId,
  refuse: (ship: Ship, index: number) => Refusal | undefined,
): Refusal | undefined {
  return firstOf(ids, (id, index) => {
    const ship = findShip(battle, id);
    return ship?.seat === seat ? refuse(ship, index) : notYours(rule, id);
  });
}

const owedAccelerations = owedBySeats(
  'accelerate',
  (battle, ship) => couldBeHelped(battle, ship) || !refuseAcceleration(battle, ship),
);

/** fc-madness/card-acceleration: announced at the start of an impulse. */
export const accelerateQuestion = withCards<SeatDecision<'accelerate'>, ShipsAnswer>(
  {
    answer: shipsAnswer,
    owed: (battle) => (battle.offer ? [] : owedAccelerations(battle)),
    refuse: ({ open }, { seat }, { ships }) =>
      refuseEach(open, seat, ships, 'fc-madness/card-acceleration', (ship) => refuseAcceleration(open, ship)),
    suggest: () => ({ ships: [] }),
    sample: ({ open }, { seat }, random) => ({
      ships: shipsAt(open, seat)
        .filter((ship) => !refuseAcceleration(open, ship) && random.chance(0.4))
        .map(({ id }) => id),
    }),
    isPass: ({ ships }) => ships.length === 0,
    apply(tx, { seat }, { ships }) {
      settle(tx, 'accelerate', seat);
      for (const id of ships) accelerate(tx, id);
    },
  },
  { eagerness: 0.02, uses: (play, { ships }) => !isDrain(play) || ships.includes(play.ship) },
);

const pivotAnswer = z.strictObject({
  pivots: z.array(z.strictObject({ ship: z.string(), kind: z.enum(['tac', 'het']), facing: facingSchema })).default([]),
  cards: playsSchema,
});
export type PivotAnswer = z.output<typeof pivotAnswer>;
export type Pivot = PivotAnswer['pivots'][number];

/** A ship that is due to move makes its high energy turn with that move. */
export function refusePivot(battle: Battle, ship: Ship, kind: Pivot['kind'], facing?: Facing): Refusal | undefined {
  if (kind === 'tac') return refuseTac(battle, ship, facing);
  return isDue(battle, ship)
    ? refusal('fc-madness/het', `${ship.name} moves on this impulse.`)
    : refuseHet(battle, ship, facing);
}

function mayPivot(battle: Battle, ship: Ship): boolean {
  return (
    !isBase(battle, ship) &&
    !isDue(battle, ship) &&
    (spendable(ship) >= (ship.speed === 0 ? TAC_COST : hetCost(battle, ship)) || couldBeHelped(battle, ship))
  );
}

function samplePivots(battle: Battle, ship: Ship, random: Random): Pivot[] {
  const kind = ship.speed === 0 ? 'tac' : 'het';
  if (!random.chance(kind === 'tac' ? 0.2 : 0.003)) return [];
  const facing = turnFacing(ship.facing, random.pick([-1, 1]));
  return refusePivot(battle, ship, kind, facing) ? [] : [{ ship: ship.id, kind, facing }];
}

/** fc-madness/tactical-maneuver, fc-madness/het: turns on the spot, once the ships have moved. */
export const pivotQuestion = withCards<SeatDecision<'pivot'>, PivotAnswer>(
  {
    answer: pivotAnswer,
    owed: owedBySeats('pivot', mayPivot),
    suggest: () => ({ pivots: [] }),
    sample: ({ open }, { seat }, random) => ({
      pivots: shipsAt(open, seat).flatMap((ship) => samplePivots(open, ship, random)),
    }),
    isPass: ({ pivots }) => pivots.length === 0,

    refuse({ open }, { seat }, { pivots }) {
      const rule = 'fc-madness/tactical-maneuver';
      if (hasRepeats(pivots.map(({ ship }) => ship))) return refusal(rule, 'A ship never makes two at once.');
      return firstOf(pivots, ({ ship: id, kind, facing }) =>
        refuseEach(open, seat, [id], rule, (ship) => refusePivot(open, ship, kind, facing)),
      );
    },

    apply(tx, { seat }, { pivots }) {
      settle(tx, 'pivot', seat);
      for (const { ship, kind, facing } of pivots) (kind === 'tac' ? makeTac : makeHet)(tx, ship, facing);
    },
  },
  {
    uses: (play, { pivots }) =>
      pivots.some(({ ship, kind }) => ship === play.ship && (isDrain(play) || kind === 'tac')),
  },
);

export const canBrake = (battle: Battle, ship: Ship) => endsBlock(battle) && ship.speed > 0 && !isShuttle(ship);

/** fc-madness/emergency-deceleration, fc-madness/card-reduce-speed */
export const brakeQuestion = withCards<SeatDecision<'brake'>, ShipsAnswer>(
  {
    answer: shipsAnswer,
    owed: owedInTurn('brake', canBrake),
    suggest: () => ({ ships: [] }),
    sample: ({ open }, { seat }, random) => ({
      ships: shipsAt(open, seat)
        .filter((ship) => canBrake(open, ship) && random.chance(0.04))
        .map(({ id }) => id),
    }),
    isPass: ({ ships }) => ships.length === 0,

    refuse({ open }, { seat }, { ships }) {
      const rule = 'fc-madness/emergency-deceleration';
      return refuseEach(open, seat, ships, rule, (ship) =>
        ship.speed > 0 ? undefined : refusal(rule, `${ship.name} is stopped.`),
      );
    },

    apply(tx, { seat }, { ships, cards = [] }) {
      for (const id of ships) brake(tx, id);
      advanceMeToo(tx, seat, ships.length + cards.length > 0);
    },
  },
  { eagerness: 0.5, uses: (play, { ships }) => play.use !== 'full-reinforcement' || ships.includes(play.ship) },
);
