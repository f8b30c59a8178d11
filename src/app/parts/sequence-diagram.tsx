import './sequence-diagram.css';
import { useEffect, useRef } from 'react';
import type { StepId } from '#engine/contract';
import { contains, type Outline } from '#engine/outline';
import { unique } from '#support/lists';
import { listed } from '#support/words';

interface Props {
  outlines: readonly Outline[];
  /** Lit, with the phases around it opened. Without it, every phase is open. */
  current?: StepId;
}

function Step({ outline, following, current }: { outline: Outline; following: Outline | undefined; current?: StepId }) {
  const { id, title, kind, next } = outline;
  const isCurrent = id === current;
  const element = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isCurrent) element.current?.scrollIntoView({ block: 'nearest' });
  }, [isCurrent]);

  // Going on to the next step is drawn as a line, so only a jump needs words.
  const jumps = kind === 'branch' ? next : next.filter((target) => following && target.id !== following.id);
  return (
    <li ref={element} className={kind} aria-current={isCurrent ? 'step' : undefined}>
      {title}
      {jumps.length > 0 && <small> → {listed(unique(jumps.map((target) => target.title)), 'or')}</small>}
    </li>
  );
}

export function SequenceDiagram({ outlines, current }: Props) {
  return (
    <ol className="sequence-diagram">
      {outlines.map((outline, index) =>
        outline.kind === 'phase' ? (
          <li key={outline.id} className="phase">
            <details open={current === undefined || contains(outline, current)}>
              <summary>{outline.title}</summary>
              <SequenceDiagram outlines={outline.parts} current={current} />
            </details>
          </li>
        ) : (
          <Step key={outline.id} outline={outline} following={outlines[index + 1]} current={current} />
        ),
      )}
    </ol>
  );
}
