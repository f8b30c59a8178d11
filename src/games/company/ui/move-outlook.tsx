import { useMemo } from 'react';
import type { Square } from '#geometry/square';
import { GiveAndTake } from '#kit/ui/panel/give-and-take.tsx';
import type { Battle, Unit } from '#rules/company/state';
import { percent } from '#support/words';
import { outlookAt } from '../threat';
import { tagOf } from '../words';

/** The unit's chance of harming an enemy from a square, and of being harmed there. */
export function MoveOutlook({ battle, unit, square }: { battle: Battle; unit: Unit; square: Square }) {
  const { give, target, take } = useMemo(() => outlookAt(battle, unit, square), [battle, unit, square]);
  return (
    <GiveAndTake
      give={{ figure: percent(give), detail: target ? `on ${tagOf(battle, target)}` : 'no attack' }}
      take={{ figure: percent(take), detail: `at ${square}` }}
    />
  );
}
