import type { InspectionEvent } from 'xstate';
import { inspectors } from '#engine/runner';

function logTransitions(event: InspectionEvent): void {
  if (event.type !== '@xstate.microstep') return;
  for (const { source, target = [], guard, actions } of event._transitions) {
    console.debug(`${source.id} → ${target.map(({ id }) => id)}`, { guard, actions }, event.snapshot);
  }
}

/** In the console, `holotable.inspectors.add(inspector)` attaches any other, such as Stately's. */
Object.assign(window, { holotable: { inspectors } });
if (import.meta.env.VITE_INSPECT) inspectors.add(logTransitions);
