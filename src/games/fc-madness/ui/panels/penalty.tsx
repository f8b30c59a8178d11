import { Action, Panel } from '#kit/ui/panel/panel.tsx';
import { penaltyOf, unpaidBluff } from '#rules/fc-madness/activity/bluff';
import { makeEnergyText } from '#rules/fc-madness/energy';
import { penaltyQuestion } from '#rules/fc-madness/questions/penalty';
import { required } from '#support/lookup';
import type { FcPanelProps } from '../props';

export function PenaltyPanel({ view, decision, submit }: FcPanelProps<'penalty'>) {
  const { ships, deferred } = required(unpaidBluff(view.open), 'penalty to pay');
  const suggestion = penaltyQuestion.suggest(view, decision).ship;
  return (
    <Panel
      question={deferred ? 'Which of their ships pays for the bluff next turn?' : 'Which ship pays for your bluff?'}
      hint="A yes to the call that nothing follows costs one ship its movement cost."
      actions={
        ships.length === 0 ? (
          <Action primary onPress={() => submit({ ship: null })}>
            None can: pay next turn
          </Action>
        ) : (
          ships.map((ship) => (
            <Action key={ship.id} primary={ship.id === suggestion} onPress={() => submit({ ship: ship.id })}>
              {ship.name}: {makeEnergyText(penaltyOf(view.open, ship))} energy
            </Action>
          ))
        )
      }
    />
  );
}
