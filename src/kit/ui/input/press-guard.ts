import { useLayoutEffect } from 'react';

/** For so long after a panel goes, the same key or a click on the same spot is taken for a slip of the same hand. */
export const SLIP_MS = { otherHands: 600, sameHands: 200 };

/** These give no orders, or only as deliberate chords. */
const isHarmless = ({ key, ctrlKey, metaKey }: KeyboardEvent) =>
  /^(Arrow|Tab|Shift|Control|Alt|Meta)/.test(key) || ((ctrlKey || metaKey) && key !== 'Enter');

interface Panel {
  /** Whose presses it waits for. A curtain is nobody's until it is lifted, so it has hands of its own. */
  hands: string | undefined;
  shownAt: number;
  goneAt?: number;
}

interface Press {
  panel: Panel;
  at: number;
}

let panel: Panel = { hands: undefined, shownAt: 0 };
const keys = new Map<string, Press>();
/** Any other key or click in between shows that a second press is meant. */
let lastKey: string | undefined;
let click: (Press & { x: number; y: number }) | undefined;
let lowerShield = () => {};

/** How much longer a repeat of this press would be a slip. */
function slipTimeLeft({ panel: earlier, at }: Press, now: number): number {
  const limit = earlier.hands === panel.hands ? SLIP_MS.sameHands : SLIP_MS.otherHands;
  // A press that was made long before its panel went did not end it.
  const endedIt = earlier.goneAt !== undefined && earlier.goneAt - at < 2 * SLIP_MS.otherHands;
  return endedIt ? (earlier.goneAt ?? 0) + limit - now : 0;
}

function isSlip({ code, repeat, timeStamp }: KeyboardEvent): boolean {
  const earlier = keys.get(code);
  if (panel.hands !== undefined && timeStamp < panel.shownAt) return true;
  if (repeat) return earlier?.panel !== panel;
  // Within a player's own run of decisions, a key may be pressed as fast as they like.
  return (
    code === lastKey &&
    earlier !== undefined &&
    earlier.panel.hands !== panel.hands &&
    slipTimeLeft(earlier, timeStamp) > 0
  );
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Covers the spot of the last click, so that the second half of a double click lands on nothing. */
function raiseShield(): void {
  lowerShield();
  const left = click ? slipTimeLeft(click, performance.now()) : 0;
  if (!click || left <= 0) return;
  const shield = document.body.appendChild(document.createElement('div'));
  shield.className = 'click-shield';
  Object.assign(shield.style, { left: `${click.x}px`, top: `${click.y}px` });
  lowerShield = () => shield.remove();
  setTimeout(lowerShield, left);
}

/** Whether the pointer went down before the present panel appeared, so that its click was not meant for it. */
export const isStaleClick = (): boolean => click !== undefined && (click.panel !== panel || click.at < panel.shownAt);

/** Makes one press answer one question, for one person. It must listen before anything else does. */
export function guardPresses(): void {
  function onKeyDown(event: KeyboardEvent) {
    if (!event.isTrusted) return;
    if (!isHarmless(event) && isSlip(event)) return swallow(event);
    keys.set(event.code, { panel, at: event.timeStamp });
    [lastKey, click] = [event.code, undefined];
  }
  function onPointerDown(event: PointerEvent) {
    if (event.target instanceof Element && event.target.matches('.click-shield')) return swallow(event);
    lowerShield();
    lastKey = undefined;
    click = { panel, at: event.timeStamp, x: event.clientX, y: event.clientY };
    if (event.timeStamp < panel.shownAt && isInPanel(event)) swallow(event);
  }
  function onClick(event: MouseEvent) {
    if (event.detail > 0 && isStaleClick() && isInPanel(event)) swallow(event);
  }
  window.addEventListener('keydown', onKeyDown, true);
  window.addEventListener('pointerdown', onPointerDown, true);
  window.addEventListener('click', onClick, true);
}

const isInPanel = ({ target }: Event) =>
  target instanceof Element && target.closest('[data-decision], .curtain') !== null;

function show(hands: string | undefined): void {
  const now = performance.now();
  panel.goneAt = now;
  panel = { hands, shownAt: now };
  raiseShield();
}

/** Tells the guard that a panel waits for someone's press for as long as this component is mounted with this question. */
export function useGuardedPanel(hands: string, question = ''): void {
  useLayoutEffect(() => {
    show(hands);
    return () => show(undefined);
  }, [hands, question]);
}
