import { heldBy, instructorsFor, type Plan, refusePlan, rehearse, turnOf } from '#rules/mneme/actions/plan';
import { usualPlan, type Wishes } from '#rules/mneme/advice/orders';
import type { Battle } from '#rules/mneme/state';
import { foresee } from './prospects';

/** The plan that the player's wishes make, and each officer's part in it. */
export function crewDraft(battle: Battle, wishes: Wishes, holdFrom?: Plan['holdFrom']) {
  const held = heldBy(battle, { actions: [], holdFrom });
  const actions = usualPlan(battle, wishes).actions.filter(({ role }) => !held.includes(role));
  const plan: Plan = { actions, ...(holdFrom && { holdFrom }) };
  const { steps: rehearsed, end } = rehearse(battle, actions);
  const steps = foresee(rehearsed);
  const instructors = instructorsFor(end, actions) ?? [];
  const officers = turnOf(battle).unordered.map((role, index, roles) => ({
    role,
    isHeld: held.includes(role),
    instructs: instructors.filter((instructor) => instructor === role).length,
    steps: steps.filter(({ action }) => action.role === role),
    battle: steps.find(({ action }) => roles.indexOf(action.role) >= index)?.battle ?? end,
  }));
  return { plan, officers, end, refusal: refusePlan(battle, plan) };
}
