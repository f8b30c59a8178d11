import { sideIndex, sideName } from '#engine/roster';
import { RuleTerm } from '#kit/ui/panel/rule-link.tsx';
import { SideMark } from '#kit/ui/sheet/side.tsx';
import { Steps, Strip } from '#kit/ui/sheet/strip.tsx';
import type { ActaView } from '#rules/acta/types';
import { PHASE_NAMES } from '../words';

const PHASES = ['initiative', 'movement', 'attack', 'end'] as const;

export function PhaseStrip({ view: { open: battle } }: { view: ActaView }) {
  const winner = battle.result ? undefined : battle.initiative?.winner;
  return (
    <Strip label="Phase">
      <Steps
        steps={PHASES.map((key) => ({
          key,
          label: PHASE_NAMES[key],
          isCurrent: key === battle.phase && !battle.result,
        }))}
      />
      {winner && (
        <RuleTerm rule="acta/sequence">
          <SideMark side={sideIndex(battle, winner)}>{sideName(battle, winner)}</SideMark> fires first
        </RuleTerm>
      )}
    </Strip>
  );
}
