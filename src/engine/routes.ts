import { required } from '#support/lookup';
import type { Branch, Step, Steps } from './sequence-of-play';

export interface Way {
  when?: Branch['when'];
  to: Step;
}

/** One transition of the statechart. It does the work of `acts` in passing. */
export interface Route extends Way {
  acts: Step[];
}

export type Ways = Map<Step, Way[]>;

const firstIn = (step: Step): Step => (step.parts ? firstIn(required(Object.values(step.parts)[0], 'step')) : step);

/** The ways out of every step, as they were written. */
export function waysAmong(top: Steps): Ways {
  const withSiblings = (siblings: Steps): [Step, Steps][] =>
    Object.values(siblings).flatMap((step) => [[step, siblings], ...withSiblings(step.parts ?? {})]);
  const all = withSiblings(top);
  const byId = new Map(all.map(([step]) => [`#${step.id}`, step]));
  return new Map(
    all.map(([step, siblings]) => {
      const { exit, branches = exit ? [exit] : [], next } = step;
      const written = next === undefined ? branches : [...branches, { to: next }];
      const find = (target: string) => required(byId.get(target) ?? siblings[target], `step "${target}"`);
      return [step, written.map((way) => ({ ...way, to: find(way.to) }))];
    }),
  );
}

export const waysFrom = (ways: Ways, step: Step): Way[] => required(ways.get(step), `step "${step.id}"`);

/** Where a way with no condition meets a fork, or a step that may be idle, the conditions beyond it are tried at once. */
function lookingAhead(ways: Ways, from: Step, passed: readonly Step[] = [from]): Way[] {
  return waysFrom(ways, from).flatMap((way) => {
    const to = firstIn(way.to);
    const isPassable = to.branches !== undefined || to.onlyIf !== undefined;
    if (way.when || !isPassable || passed.includes(to)) return [way];
    const onward = lookingAhead(ways, to, [...passed, to]);
    return to.onlyIf ? [{ when: to.onlyIf, to }, ...onward] : onward;
  });
}

/** Runs on through the steps that need no decision, as far as the next that asks or branches. */
function runningOn(ways: Ways, { when, to: first }: Way): Route {
  const acts: Step[] = [];
  let to = firstIn(first);
  while (to.rule) {
    acts.push(to);
    to = firstIn(required(waysFrom(ways, to)[0], 'next step').to);
  }
  return { when, acts, to };
}

/**
 * A step's transitions, in the order tried. They join several written steps into one, as a statechart's junctions do,
 * because entering a state costs XState far more than a guard or an action.
 */
export function routesFrom(ways: Ways, step: Step): Route[] {
  return (step.rule ? [{ to: step }] : lookingAhead(ways, step)).map((way) => runningOn(ways, way));
}
