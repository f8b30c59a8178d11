import { Eye } from 'lucide-react';
import { useState } from 'react';
import { Button } from 'react-aria-components';
import { useHotkeys } from 'react-hotkeys-hook';
import { MirrorWarning } from './mirror-warning';
import { useTable } from './table-context';

/** Shows the deciding player's secrets while it is held. On a mirrored screen the first press only warns. */
export function Peek({ onChange }: { onChange(peeking: boolean): void }) {
  const { sitting } = useTable();
  const [isWarned, setWarned] = useState(false);

  function setHeld(isHeld: boolean) {
    if (isWarned || !sitting.state.isMirrored) onChange(isHeld);
    else if (!isHeld) setWarned(true);
  }
  useHotkeys('p', ({ type }) => setHeld(type === 'keydown'), { keydown: true, keyup: true, enableOnFormTags: true });

  return (
    <>
      <Button className="chip" onPressChange={setHeld}>
        <Eye size={13} /> Hold to peek <kbd aria-hidden>P</kbd>
      </Button>
      {isWarned && <MirrorWarning />}
    </>
  );
}
