import { useMemo, useState } from 'react';
import type { Refusal } from '#engine/contract';
import { aimedAt, type Redraft } from '#games/mneme/drafting';
import { heldBy, instructorsFor, type Plan, refusePlan, rehearse, turnOf } from '#rules/mneme/actions/plan';
import { usualPlan, type Wishes } from '#rules/mneme/advice/orders';
import { OFFICERS, type Role } from '#rules/mneme/design';
import type { Battle, Ship } from '#rules/mneme/state';

/** A crew's orders in the making. The officers whom the player has left alone keep doing what suits the rest. */
export function useCrewPlan(battle: Battle) {
  const [wishes, setWishes] = useState<Wishes>({});
  const [holdFrom, setHoldFrom] = useState<Plan['holdFrom']>();
  const [objection, setObjection] = useState<Refusal>();
  const [displaced, setDisplaced] = useState<string[]>([]);

  const draft = useMemo(() => {
    const held = heldBy(battle, { actions: [], holdFrom });
    const actions = usualPlan(battle, wishes).actions.filter(({ role }) => !held.includes(role));
    const plan: Plan = { actions, ...(holdFrom && { holdFrom }) };
    const { steps, end } = rehearse(battle, actions);
    const instructors = instructorsFor(end, actions) ?? [];
    const officers = turnOf(battle).unordered.map((role, index, roles) => ({
      role,
      isHeld: held.includes(role),
      instructs: instructors.filter((instructor) => instructor === role).length,
      steps: steps.filter(({ action }) => action.role === role),
      battle: steps.find(({ action }) => roles.indexOf(action.role) >= index)?.battle ?? end,
    }));
    return { plan, officers, end, refusal: refusePlan(battle, plan) };
  }, [battle, wishes, holdFrom]);

  return {
    ...draft,
    /** Why the last thing tried could not be done. */
    objection,
    /** What the last change left no room for. */
    displaced,
    aim: wishes.target?.id,
    hold: (role: Role | undefined) => setHoldFrom(OFFICERS.find((officer) => officer === role)),

    redraft(role: Role, redraft: Redraft) {
      setObjection(redraft.refusal);
      setDisplaced(redraft.refusal ? [] : (redraft.displaced ?? []));
      if (!redraft.refusal) setWishes({ ...wishes, given: { ...wishes.given, [role]: redraft.actions } });
    },

    aimAt(target: Ship) {
      const given = Object.entries(wishes.given ?? {}).map(([role, actions]) => [role, aimedAt(actions, target)]);
      setObjection(undefined);
      setDisplaced([]);
      setWishes({ target, given: Object.fromEntries(given) });
    },
  };
}
