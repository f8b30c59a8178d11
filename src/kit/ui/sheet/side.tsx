import type { CSSProperties, ReactNode } from 'react';
import { colourOf, emblemOf } from '#scene/palette';

export function sideStyle(side: number): CSSProperties {
  return { '--side': colourOf(side) } as CSSProperties;
}

export function SideMark({ side, children }: { side: number; children?: ReactNode }) {
  return (
    <span className="side-mark" style={sideStyle(side)}>
      <span aria-hidden>{emblemOf(side)}</span> {children}
    </span>
  );
}
