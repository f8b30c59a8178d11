import { type RefObject, useContext, useEffect } from 'react';
import { TooltipContext, TooltipTriggerStateContext, useSlottedContext } from 'react-aria-components';

/** Goes inside a tooltip. A trigger that is hidden is not always told that it has lost the pointer or the focus. */
export function ClosesWithTrigger({ trigger }: { trigger?: RefObject<Element | null> }) {
  const usual = useSlottedContext(TooltipContext)?.triggerRef;
  const close = useContext(TooltipTriggerStateContext)?.close;
  useEffect(() => {
    const element = (trigger ?? usual)?.current;
    if (!element) return;
    const observer = new IntersectionObserver(() => element.getClientRects().length === 0 && close?.(true));
    observer.observe(element);
    return () => observer.disconnect();
  }, [trigger, usual, close]);
  return null;
}
