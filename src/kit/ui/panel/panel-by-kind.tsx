import type { ComponentType } from 'react';
import type { Decision } from '#engine/contract';

/** A game's `Panel`, made of one for each kind of decision. */
export function panelByKind<Kind extends string, Props extends { decision: Decision & { kind: Kind } }>(
  panels: Record<Kind, ComponentType<Props>>,
): ComponentType<Props> {
  return function PanelOfKind(props) {
    const Chosen: ComponentType<Props> = panels[props.decision.kind];
    return <Chosen {...props} />;
  };
}
