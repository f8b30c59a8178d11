import { Action, Panel } from '#kit/ui/panel/panel.tsx';
import { harmOf } from '#rules/mneme/damage/systems';
import { systemName } from '#rules/mneme/names';
import { failedRepairQuestion, pendingBotch, type Remedy, refuseRemedy } from '#rules/mneme/questions/failed-repair';
import type { MnemePanelProps } from '../props';

export function FailedRepairPanel({ view, decision, submit }: MnemePanelProps) {
  const botch = pendingBotch(view.open);
  const { ship, system, price, related } = botch;
  const advised = failedRepairQuestion.suggest(view, decision).remedy;
  const gain = harmOf(system) === 'disabled' ? 'keeps it working next round' : 'restores 1 HP';
  const labels: [Remedy, string][] = [
    ['spend', `Spend ${price} of ${ship.spares} spares`],
    ['shut-down', `Shut down the ${related ? systemName(related) : 'related system'}`],
    ['leave', 'Leave it'],
  ];
  return (
    <Panel
      question={`Force the repair of ${ship.name}’s ${systemName(system)}?`}
      hint={`The engineer failed. Forcing it ${gain}. A system that is shut down counts as disabled until the next round ends.`}
      actions={labels.map(([remedy, label]) => (
        <Action
          key={remedy}
          primary={remedy === advised}
          hotkey={remedy === 'leave' ? 'space' : undefined}
          isDisabled={Boolean(refuseRemedy(botch, remedy))}
          onPress={() => submit({ remedy })}
        >
          {label}
        </Action>
      ))}
    />
  );
}
