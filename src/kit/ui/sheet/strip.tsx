import './strip.css';
import type { ReactNode } from 'react';
import type { OpenState, RuleId, SideId } from '#engine/contract';
import { RuleLink } from '../panel/rule-link';
import { SideMark } from './side';

interface StripProps {
  label: string;
  /** The board is always shown whole, so the orders go to the side column. */
  hasWideMap?: boolean;
  /** At the far end: what wins, or the score. */
  goal: ReactNode;
  children?: ReactNode;
}

/** The bar above the map, which says where the turn has got to. */
export function Strip({ label, hasWideMap, goal, children }: StripProps) {
  return (
    <section className={hasWideMap ? 'game-strip wide-map' : 'game-strip'} aria-label={label}>
      {children}
      <div className="goal">{goal}</div>
    </section>
  );
}

/** Phases, ships or players, in the order in which they come. */
export function Steps({ steps }: { steps: readonly { key: string; label: ReactNode; isCurrent: boolean }[] }) {
  return (
    <ol className="steps-of-turn">
      {steps.map(({ key, label, isCurrent }) => (
        <li key={key} aria-current={isCurrent ? 'step' : undefined}>
          {label}
        </li>
      ))}
    </ol>
  );
}

export function Scores({ open, rule, scoreOf }: { open: OpenState; rule: RuleId; scoreOf(side: SideId): number }) {
  return (
    <>
      <RuleLink rule={rule}>Points</RuleLink>
      {open.sides.map(({ id, name }, side) => (
        <SideMark key={id} side={side}>
          {name} {scoreOf(id)}
        </SideMark>
      ))}
    </>
  );
}
