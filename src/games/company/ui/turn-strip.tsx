import { sideIndex, sideName } from '#engine/roster';
import { RuleTerm } from '#kit/ui/panel/rule-link.tsx';
import { Die } from '#kit/ui/sheet/die.tsx';
import { SideMark, sideStyle } from '#kit/ui/sheet/side.tsx';
import { Strip } from '#kit/ui/sheet/strip.tsx';
import { EXTRA_AP_ROLLS, hasFreeAp, STARTING_AP } from '#rules/company/actions/action-points';
import { fieldedUnits } from '#rules/company/battle';
import type { Battle } from '#rules/company/state';
import type { CompanyView } from '#rules/company/types';
import { sequence } from '#support/lists';

function ActionPoints({ battle }: { battle: Battle }) {
  const { ap, apRolls, activeSide } = battle;
  const side = sideIndex(battle, activeSide);
  const veterans = fieldedUnits(battle, activeSide).filter(hasFreeAp).length;
  const isHeld = (slot: number) => apRolls.length === 0 && slot >= STARTING_AP - ap;
  return (
    <div className="action-points" style={sideStyle(side)}>
      <RuleTerm rule="company/action-points">
        <SideMark side={side}>{sideName(battle, activeSide)}</SideMark> <strong>{ap} AP</strong>
      </RuleTerm>
      {sequence(STARTING_AP).map((slot) => (
        <i key={slot} data-state={isHeld(slot) ? 'held' : 'spent'} />
      ))}
      {EXTRA_AP_ROLLS.map((needed, index) => {
        const die = apRolls[index];
        if (die === undefined) return <i key={needed}>{needed}+</i>;
        const won = ap > 0 && index === apRolls.length - 1 ? 'held' : 'spent';
        return (
          <i key={needed} data-state={die < needed ? 'failed' : won}>
            <Die face={die} size={18} />
          </i>
        );
      })}
      {veterans > 0 && (
        <span className="free">
          <RuleTerm rule="company/veteran">+{veterans} veteran AP</RuleTerm>
        </span>
      )}
    </div>
  );
}

function goalOf(battle: Battle): string {
  const { attacker, objectives } = battle;
  if (attacker) return `${sideName(battle, attacker.side)} need ${attacker.needs} of`;
  return objectives.length > 0 ? 'Objectives' : 'Eliminate the enemy to win';
}

function Objectives({ battle }: { battle: Battle }) {
  return (
    <>
      <RuleTerm rule="company/victory">{goalOf(battle)}</RuleTerm>
      {battle.objectives.map(({ square, holder }) => (
        <span key={square} className="objective" title={holder ? `Held by ${sideName(battle, holder)}` : 'Not held'}>
          {holder ? <SideMark side={sideIndex(battle, holder)}>{square}</SideMark> : square}
        </span>
      ))}
    </>
  );
}

export function TurnStrip({ view: { open: battle } }: { view: CompanyView }) {
  return (
    <Strip label="Action points and objectives" hasWideMap goal={<Objectives battle={battle} />}>
      {battle.turn > 0 && !battle.result && <ActionPoints battle={battle} />}
    </Strip>
  );
}
