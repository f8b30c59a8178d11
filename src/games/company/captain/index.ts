import type { Advice, Captain } from '#engine/captain';
import { otherSide } from '#engine/roster';
import { hasFreeAp } from '#rules/company/actions/action-points';
import { refuseActivation } from '#rules/company/actions/activation';
import { fieldedUnits, passengersOf, unitOf } from '#rules/company/battle';
import { forecastOf } from '#rules/company/combat/odds';
import { orderFor, plansAgainst, strikesAgainst } from '#rules/company/combat/planning';
import type { Plan } from '#rules/company/combat/targeting';
import { termsOf } from '#rules/company/combat/terms';
import { SORTIE_AP } from '#rules/company/movement/flyers';
import { followersOf, readyToFollow } from '#rules/company/movement/leaders';
import { type Drop, dropSquares } from '#rules/company/movement/transports';
import { type Order, refuseOrder } from '#rules/company/orders';
import type { Battle, Unit } from '#rules/company/state';
import type { Company } from '#rules/company/types';
import { isPrey } from '#rules/shared/missions/errands';
import { bestBy } from '#support/choosing';
import { sum } from '#support/lists';
import { percent } from '#support/words';
import { bestDrop, bestStep, isObjective, isRideOver, type Step } from './ground';
import { CAPTAINS_STYLE, type Style } from './style';

/** On the scale of an attack's worth, where 10 eliminates a unit. */
const WORTH = { promote: 3, unload: 4, cover: 0.3, whim: 0.1 };
const IMPORTANCE = { onObjective: 1.8, leader: 1.3, prey: 2 };

interface Candidate {
  order: Order;
  worth: number;
  reason: string;
}

const importanceOf = (battle: Battle, unit: Unit) =>
  (isPrey(battle, unit) ? IMPORTANCE.prey : 1) *
  (isObjective(battle, unit.square) ? IMPORTANCE.onObjective : 1) *
  (unit.rank === 'leader' ? IMPORTANCE.leader : 1);

function strike(battle: Battle, style: Style, plan: Plan, ap: number): Candidate {
  const { worth, effect } = forecastOf(termsOf(battle, plan));
  const reason = `Attack ${plan.target.name} with ${plan.attacker.name}: ${percent(1 - effect.none)} to harm it.`;
  return {
    order: orderFor(battle, plan),
    worth: (worth * style.aggression * importanceOf(battle, plan.target)) / ap,
    reason,
  };
}

function attacks(battle: Battle, style: Style): Candidate[] {
  return fieldedUnits(battle, otherSide(battle, battle.activeSide)).flatMap((target) => [
    ...plansAgainst(battle, target)
      .slice(0, 1)
      .map((plan) => strike(battle, style, plan, 1)),
    ...strikesAgainst(battle, target).map((plan) => strike(battle, style, plan, SORTIE_AP)),
  ]);
}

function purposeOf(battle: Battle, { to, transport }: Step): string {
  if (transport) return `to ride in ${transport.name}`;
  return isObjective(battle, to) ? 'to hold the objective' : 'toward the fight';
}

/** company/transport: one AP sets them all down, so each takes its own square. */
function unloadCandidates(battle: Battle, style: Style, transport: Unit): Candidate[] {
  const riders = passengersOf(battle, transport);
  if (riders.length === 0 || !isRideOver(battle, style, transport)) return [];
  const drops: Drop[] = [];
  for (const rider of riders) {
    const free = dropSquares(battle, transport, rider).filter((square) => drops.every(({ to }) => to !== square));
    const to = bestDrop(battle, style, transport, rider, free);
    if (to) drops.push({ unit: rider.id, to });
  }
  if (drops.length === 0) return [];
  const order: Order = {
    type: 'unload',
    unit: transport.id,
    drops: drops.length === riders.length ? drops : drops.slice(0, 1),
  };
  return [{ order, worth: WORTH.unload * order.drops.length, reason: `Unload ${transport.name}: the ride is over.` }];
}

function movesOf(battle: Battle, style: Style, unit: Unit): Candidate[] {
  if (refuseActivation(battle, unit)) return [];
  const [step, { id, name }] = [bestStep(battle, style, unit), unit];
  const escort = sum(followersOf(battle, unit).map((follower) => bestStep(battle, style, follower)?.gain ?? 0));
  if (!step)
    return [{ order: { type: 'lead', unit: id }, worth: escort, reason: `Have ${name} order its neighbours forward.` }];
  return [
    {
      order: { type: 'move', unit: id, to: step.to },
      worth: step.gain + escort,
      reason: `Move ${name} to ${step.to}, ${purposeOf(battle, step)}.`,
    },
  ];
}

function choresOf(battle: Battle, style: Style, unit: Unit): Candidate[] {
  const [{ id, name }, importance] = [unit, importanceOf(battle, unit)];
  return [
    {
      order: { type: 'reorganise', unit: id },
      worth: style.reorganise * importance,
      reason: `Reorganise ${name}, which is shaken.`,
    },
    {
      order: { type: 'promote', unit: id },
      worth: WORTH.promote,
      reason: `Promote ${name}, to replace a lost leader.`,
    },
    {
      order: { type: 'overwatch', unit: id },
      worth: style.overwatch,
      reason: `Put ${name} on overwatch, to support later attacks.`,
    },
    { order: { type: 'cover', unit: id }, worth: WORTH.cover * importance, reason: `Have ${name} take cover.` },
    ...unloadCandidates(battle, style, unit),
  ];
}

const isFree = (battle: Battle, order: Order) => 'unit' in order && hasFreeAp(unitOf(battle, order.unit));

function follow(battle: Battle, style: Style): Advice {
  const steps = readyToFollow(battle).flatMap((unit) => {
    const step = bestStep(battle, style, unit);
    return step ? [{ unit, ...step }] : [];
  });
  const best = bestBy(steps, ({ gain }) => gain);
  if (!best) return { answer: { type: 'done' }, reason: 'The rest are best where they stand.' };
  return {
    answer: { type: 'move', unit: best.unit.id, to: best.to },
    reason: `Move ${best.unit.name} to ${best.to}, for free.`,
  };
}

/** Each AP goes on whichever order is worth most now. Deployment, re-rolls and bailing out take their suggestions. */
export const captainWith =
  (style: Style): Captain<Company> =>
  ({ open: battle }, { kind }, random) => {
    if (kind === 'group-move') return follow(battle, style);
    if (kind !== 'order') return undefined;
    const own = fieldedUnits(battle, battle.activeSide);
    const candidates = [
      ...attacks(battle, style),
      ...own.flatMap((unit) => [...movesOf(battle, style, unit), ...choresOf(battle, style, unit)]),
    ]
      .filter(({ order, worth }) => worth > 0 && !refuseOrder(battle, order))
      .map((candidate) => ({
        ...candidate,
        worth:
          candidate.worth * (isFree(battle, candidate.order) ? style.thrift : 1) * (1 + WORTH.whim * random.int(0, 2)),
      }));
    const best = bestBy(candidates, ({ worth }) => worth);
    return best
      ? { answer: best.order, reason: best.reason }
      : { answer: { type: 'end' }, reason: 'End the turn: no order would help.' };
  };

export const captain = captainWith(CAPTAINS_STYLE);
