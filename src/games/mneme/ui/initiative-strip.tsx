import { Check } from 'lucide-react';
import { sideIndex } from '#engine/roster';
import { RuleTerm } from '#kit/ui/panel/rule-link.tsx';
import { SideMark } from '#kit/ui/sheet/side.tsx';
import { Steps, Strip } from '#kit/ui/sheet/strip.tsx';
import { isActive, shipOf } from '#rules/mneme/battle';
import { initiativeOf } from '#rules/mneme/initiative';
import type { MnemeView } from '#rules/mneme/types';
import { plain } from '../words';

export function InitiativeStrip({ view: { open: battle } }: { view: MnemeView }) {
  const ships = battle.order.map((id) => shipOf(battle, id)).filter(isActive);
  const steps = ships.map((ship) => ({
    key: ship.id,
    isCurrent: battle.turn?.ship === ship.id,
    label: (
      <>
        <b>{plain(initiativeOf(ship))}</b> <SideMark side={sideIndex(battle, ship.side)}>{ship.name}</SideMark>{' '}
        {ship.thisRound.hasActed && <Check size={11} role="img" aria-label="has acted" />}
      </>
    ),
  }));
  return (
    <Strip label="Initiative">
      <RuleTerm rule="mneme/initiative" term="Initiative">
        Initiative
      </RuleTerm>
      <Steps steps={steps} />
    </Strip>
  );
}
