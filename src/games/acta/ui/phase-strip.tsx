import { sideIndex, sideName } from '../../../engine/views';
import type { ActaView } from '../../../rules/acta/types';
import { scoreOf } from '../../../rules/acta/victory';
import { RuleLink } from '../../../ui/parts/rule-link';
import { SideMark } from '../../../ui/parts/side';
import { PHASE_NAMES } from '../words';

const PHASES = ['initiative', 'movement', 'attack', 'end'] as const;

export function PhaseStrip({ view: { open: battle } }: { view: ActaView }) {
  const winner = battle.initiative?.winner;
  return (
    <section className="phase-strip" aria-label="Phase and score">
      <ol>
        {PHASES.map((phase) => (
          <li key={phase} aria-current={phase === battle.phase ? 'step' : undefined}>
            {PHASE_NAMES[phase]}
          </li>
        ))}
      </ol>
      {winner && (
        <RuleLink rule="acta/sequence">
          <SideMark side={sideIndex(battle, winner)}>{sideName(battle, winner)}</SideMark> fires first
        </RuleLink>
      )}
      <RuleLink rule="acta/victory">
        Victory points{' '}
        {battle.sides.map(({ id, name }, side) => (
          <SideMark key={id} side={side}>
            {name} {scoreOf(battle, id)}{' '}
          </SideMark>
        ))}
      </RuleLink>
    </section>
  );
}
