import type { KeyboardEvent } from 'react';
import { IMPULSES_PER_TURN } from '#rules/fc-madness/impulse-chart';
import { clamp } from '#support/lists';

const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageUp: -4,
  PageDown: 4,
  Home: -IMPULSES_PER_TURN,
  End: IMPULSES_PER_TURN,
};

interface Props {
  impulse: number;
  /** The earliest that can be forecast. */
  first: number;
  shown: number | undefined;
  onPick(impulse: number): void;
}

/** The strip's buttons are one stop for Tab, and the arrows move along them. */
export function ImpulseButton({ impulse, first, shown, onPick }: Props) {
  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    const step = STEPS[event.key];
    if (step === undefined) return;
    // The map pans by the same keys.
    event.stopPropagation();
    event.preventDefault();
    const next = clamp((shown ?? impulse) + step, first, IMPULSES_PER_TURN);
    onPick(next);
    event.currentTarget.closest('tr')?.querySelector<HTMLElement>(`[data-impulse="${next}"] button`)?.focus();
  }
  return (
    <button
      type="button"
      aria-label={`Impulse ${impulse}`}
      aria-pressed={impulse === shown}
      disabled={impulse < first}
      tabIndex={impulse === (shown ?? first) ? 0 : -1}
      onClick={() => onPick(impulse)}
      onKeyDown={onKeyDown}
    >
      {impulse}
    </button>
  );
}
