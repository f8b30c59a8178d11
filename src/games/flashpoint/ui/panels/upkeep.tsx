import { Action, Panel } from '#kit/ui/panel/panel.tsx';
import { lockInQuestion } from '#rules/flashpoint/questions/upkeep';
import type { FlashpointPanelProps } from '../props';

export function UpkeepPanel({ view: { open: war }, submit }: FlashpointPanelProps) {
  const { tug, tow } = lockInQuestion(war);
  return (
    <Panel
      question={`Keep the tractor lock on ${tow.name}?`}
      hint={`It costs ${tug.name} ${war.tables.costs.tractor} of its ${tug.ap} AP.`}
      actions={
        <>
          <Action primary onPress={() => submit({ keep: true })}>
            Keep the lock
          </Action>
          <Action hotkey="space" onPress={() => submit({ keep: false })}>
            Let go
          </Action>
        </>
      }
    />
  );
}
