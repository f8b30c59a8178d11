import { FATES, REROLL_NAMES, rollText } from '#games/company/words';
import { Action, Panel } from '#kit/ui/panel/panel.tsx';
import { Die } from '#kit/ui/sheet/die.tsx';
import { unitOf } from '#rules/company/battle';
import { attackOf, diceOf } from '#rules/company/combat/attack';
import { bestReroll, oddsAfter } from '#rules/company/combat/odds';
import { verdictOf } from '#rules/company/combat/roll';
import { rerollsOffered } from '#rules/company/questions/re-roll';
import { OddsTable } from '../odds-table';
import type { CompanyPanelProps } from '../props';

export function RerollPanel({ view: { open: battle }, submit }: CompanyPanelProps) {
  const attack = attackOf(battle);
  const [{ terms }, dice] = [attack, diceOf(attack)];
  const { effect, mishap } = verdictOf(terms, dice);
  const advised = bestReroll(terms, dice);
  const backlash = mishap === 'none' ? '' : `, and ${unitOf(battle, attack.attacker).name} ${FATES[mishap]}`;
  return (
    <Panel
      question="Re-roll?"
      hint={`As the dice lie, ${unitOf(battle, attack.target).name} ${FATES[effect]}${backlash}. A re-roll must be kept.`}
      actions={
        <Action primary={advised === null} hotkey="space" onPress={() => submit({ reroll: null })}>
          Keep this roll
        </Action>
      }
    >
      <p className="chips">
        <Die face={dice[0]} size={28} /> <Die face={dice[1]} size={28} /> <strong>{rollText(terms, dice)}</strong>
      </p>
      {rerollsOffered(battle).map((reroll) => (
        <div key={reroll} className="re-roll">
          <Action primary={reroll === advised} onPress={() => submit({ reroll })}>
            Re-roll {REROLL_NAMES[reroll]}
          </Action>
          <OddsTable odds={oddsAfter(terms, dice, reroll)} />
        </div>
      ))}
    </Panel>
  );
}
