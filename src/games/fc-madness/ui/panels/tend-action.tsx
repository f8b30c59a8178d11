import { Action } from '#kit/ui/panel/panel.tsx';
import { shipsAt } from '#rules/fc-madness/battle';
import type { FcPanelProps } from '../props';

/** A squadron is asked about upkeep ship by ship, so the standing order that ends the asking is offered on the spot. */
export function TendAction({ view, decision, orders, submit, answer }: FcPanelProps & { answer: unknown }) {
  if (shipsAt(view.open, decision.seat).length < 2) return null;
  return (
    <Action hotkey="f" onPress={() => submit(answer, { orders: { ...orders, tendMyShips: true } })}>
      Stop asking: repair, never regenerate
    </Action>
  );
}
