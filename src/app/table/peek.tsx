import { Eye } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { Button } from 'react-aria-components';
import { useKeyOnce } from '#kit/ui/input/keys';
import { MirrorWarning } from './mirror-warning';
import { useTable } from './table-context';

/** A press that is shorter is a click. */
const SHORTEST_HOLD_MS = 300;

/**
 * Shows the deciding player's secrets while it is held or, since a mouse cannot hold it and pick a card too, from one
 * click to the next. On a mirrored screen the first press only warns.
 */
export function Peek({ isPeeking, onChange }: { isPeeking: boolean; onChange(peeking: boolean): void }) {
  const { host } = useTable();
  const [isWarned, setWarned] = useState(false);
  const heldKey = useRef<string>(undefined);

  function setHeld(isHeld: boolean) {
    if (isWarned || !host.state.isMirrored) onChange(isHeld);
    else if (!isHeld) setWarned(true);
  }
  const clickEndsAt = useRef(0);
  function onPressChange(isPressed: boolean) {
    const mayLatch = !isPeeking && (isWarned || !host.state.isMirrored);
    if (isPressed) clickEndsAt.current = mayLatch ? performance.now() + SHORTEST_HOLD_MS : 0;
    if (isPressed || performance.now() > clickEndsAt.current) setHeld(isPressed);
  }
  useKeyOnce('p', ({ code }) => {
    heldKey.current = code;
    setHeld(true);
  });

  // By its place, since Shift may have changed the character. A Mac reports no release while Command is down.
  const onKeyUp = useEffectEvent(({ code, key }: KeyboardEvent) => {
    if (heldKey.current === undefined || (code !== heldKey.current && key !== 'Meta')) return;
    heldKey.current = undefined;
    setHeld(false);
  });
  const hide = useEffectEvent(() => onChange(false));
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener('keyup', onKeyUp, { signal, capture: true });
    window.addEventListener('blur', hide, { signal });
    document.addEventListener('visibilitychange', hide, { signal });
    return () => listening.abort();
  }, []);

  return (
    <>
      <Button className="chip" onPressChange={onPressChange}>
        <Eye size={13} /> {isPeeking ? 'Stop peeking' : 'Peek'} <kbd aria-hidden>P</kbd>
      </Button>
      {isWarned && <MirrorWarning />}
    </>
  );
}
