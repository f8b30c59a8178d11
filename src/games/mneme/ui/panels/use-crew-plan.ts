import { useMemo, useState } from 'react';
import type { Refusal } from '#engine/contract';
import { crewDraft } from '#games/mneme/crew-draft';
import { aimActionsAt, type Redraft } from '#games/mneme/officer-draft';
import { useDraft } from '#kit/ui/panel/drafts';
import type { Plan } from '#rules/mneme/actions/plan';
import type { Wishes } from '#rules/mneme/advice/orders';
import { OFFICERS, type Role } from '#rules/mneme/design';
import type { Battle, Ship } from '#rules/mneme/state';

/** A crew's orders in the making. The officers whom the player has left alone keep doing what suits the rest. */
export function useCrewPlan(battle: Battle) {
  const [wishes, setWishes] = useDraft<Wishes>('wishes', {});
  const [holdFrom, setHoldFrom] = useDraft<Plan['holdFrom']>('holdFrom');
  const [objection, setObjection] = useState<Refusal>();
  const [displaced, setDisplaced] = useState<string[]>([]);

  const draft = useMemo(() => crewDraft(battle, wishes, holdFrom), [battle, wishes, holdFrom]);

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
      const given = Object.entries(wishes.given ?? {}).map(([role, actions]) => [role, aimActionsAt(actions, target)]);
      setObjection(undefined);
      setDisplaced([]);
      setWishes({ target, given: Object.fromEntries(given) });
    },
  };
}
