import type { Advice } from '#engine/captain';
import { enemyShips, shipsAt } from '#rules/fc-madness/battle';
import { systemsQuestion } from '#rules/fc-madness/questions/systems';
import type { Battle } from '#rules/fc-madness/state';
import type { FcView, SeatDecision } from '#rules/fc-madness/types';
import { firstOf } from '#support/choosing';
import { capitalised } from '#support/words';
import { withCard } from './cards';
import { planCloak } from './cloak';
import { planMarines } from './marines';
import type { SystemPlan } from './system-plan';
import { planParting, planTractor } from './tractors';

export function nextSystemPlan(battle: Battle, seat: string): SystemPlan | undefined {
  return firstOf(
    shipsAt(battle, seat),
    (ship) =>
      planParting(battle, ship) ??
      firstOf(
        enemyShips(battle, ship.side),
        (enemy) => planMarines(battle, ship, enemy) ?? planTractor(battle, ship, enemy),
      ) ??
      planCloak(battle, ship),
  );
}

export function orderSystems(view: FcView, decision: SeatDecision<'systems'>): Advice {
  const plan = nextSystemPlan(view.open, decision.seat);
  if (!plan) return { answer: { order: null }, reason: 'Pass: no cloak, tractor or transporter would help now.' };
  const { bolder } = plan;
  const withHelp = bolder && withCard(systemsQuestion, view, decision, { order: bolder.order }, bolder.card);
  return withHelp
    ? { answer: withHelp, reason: `${capitalised(bolder.purpose)}.` }
    : { answer: { order: plan.order }, reason: `${capitalised(plan.purpose)}.` };
}
