import { sideIndex } from '../../../engine/views';
import { isActive, shipOf } from '../../../rules/mneme/battle';
import { initiativeOf } from '../../../rules/mneme/initiative';
import type { MnemeView } from '../../../rules/mneme/types';
import { scoreOf } from '../../../rules/mneme/victory';
import { RuleLink } from '../../../ui/parts/rule-link';
import { SideMark } from '../../../ui/parts/side';
import { plain } from '../words';

export function InitiativeStrip({ view: { open: battle } }: { view: MnemeView }) {
  const ships = battle.order.map((id) => shipOf(battle, id)).filter(isActive);
  return (
    <section className="initiative-strip" aria-label="Initiative and score">
      <RuleLink rule="mneme/initiative">Initiative</RuleLink>
      <ol>
        {ships.map((ship) => (
          <li
            key={ship.id}
            aria-current={battle.turn?.ship === ship.id}
            data-done={ship.thisRound.hasActed || undefined}
          >
            <b>{plain(initiativeOf(battle, ship))}</b>{' '}
            <SideMark side={sideIndex(battle, ship.side)}>{ship.name}</SideMark>
          </li>
        ))}
      </ol>
      {battle.convoy === null ? (
        <RuleLink rule="mneme/scoring">
          Score{' '}
          {battle.sides.map(({ id }, side) => (
            <SideMark key={id} side={side}>
              {scoreOf(battle, id)}{' '}
            </SideMark>
          ))}
        </RuleLink>
      ) : (
        <RuleLink rule="mneme/victory">
          {shipOf(battle, battle.convoy).name} must last {battle.roundLimit} rounds
        </RuleLink>
      )}
    </section>
  );
}
