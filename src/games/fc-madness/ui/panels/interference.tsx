import { profileName } from '#games/fc-madness/words';
import { Toggle } from '#kit/ui/controls/controls.tsx';
import { useDraft } from '#kit/ui/panel/drafts';
import { Action, Panel } from '#kit/ui/panel/panel.tsx';
import { pieceOf, shipOf } from '#rules/fc-madness/battle';
import { isPhaserProfile } from '#rules/fc-madness/fire/direct-fire';
import { weaponsAt } from '#rules/fc-madness/fire/interference';
import { interferenceQuestion, oddPenalties } from '#rules/fc-madness/questions/interference';
import { sequence, toggled } from '#support/lists';
import { required } from '#support/lookup';
import { capitalised, counted } from '#support/words';
import type { FcPanelProps } from '../props';

export function InterferencePanel({ view, decision, submit }: FcPanelProps<'interference'>) {
  const battle = view.open;
  const fired = weaponsAt(battle, decision.ship, decision.target);
  const odd = oddPenalties(battle, decision);
  const [shots, setShots] = useDraft('shots', () => interferenceQuestion.suggest(view, decision).shots);
  return (
    <Panel
      question={`Which of ${shipOf(battle, decision.ship).name}'s weapons suffer?`}
      hint={`Other fire at ${pieceOf(battle, decision.target).name} spoils the aim. Choose ${counted(odd, 'weapon')} to take +1 on the die.`}
      actions={
        <Action primary isDisabled={shots.length !== odd} onPress={() => submit({ shots })}>
          Fire
        </Action>
      }
    >
      {sequence(fired.length).map((place) => {
        const { profile, weapon } = required(fired[place], 'shot');
        return (
          <Toggle key={place} isOn={shots.includes(place)} onChange={(isOn) => setShots(toggled(shots, place, isOn))}>
            {capitalised(profileName(profile))} {isPhaserProfile(profile) ? `#${weapon}` : weapon}
          </Toggle>
        );
      })}
    </Panel>
  );
}
