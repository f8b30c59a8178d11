import { create } from 'mutative';
import * as z from 'zod';
import type { Refusal } from '#engine/contract';
import { required } from '#support/lookup';
import { shipOf } from '../battle';
import { isCharacter, officersOf, refuseAbsent } from '../crew';
import { OFFICERS, type Role } from '../design';
import { ROLE_NAMES } from '../names';
import type { Battle, Ship, Station, Turn } from '../state';
import { refusal } from '../types';
import { type Action, actionSchema, deedOf } from './action';
import { pay, refuseDeed } from './budget';
import { ACTIONS } from './index';

export const planSchema = z.strictObject({
  actions: z.array(actionSchema).max(40),
  /** This officer and those after get their orders once the others have rolled. */
  holdFrom: z.enum(OFFICERS).optional(),
});

/** A whole crew's orders. */
export type Plan = z.output<typeof planSchema>;

export const turnOf = (battle: Battle): Turn => required(battle.turn, 'ship whose turn it is');
export const actingShip = (battle: Battle): Ship => shipOf(battle, turnOf(battle).ship);

/** mneme/initiative: the crew act in a fixed order. One officer's actions stay as they were given. */
export function inCrewOrder(actions: readonly Action[]): Action[] {
  const place = ({ role }: Action) => (OFFICERS as readonly Role[]).indexOf(role);
  return actions.toSorted((one, other) => place(one) - place(other));
}

/** The officers whom a plan leaves for later. */
export function heldBy(battle: Battle, { holdFrom }: Plan): Role[] {
  const { unordered } = turnOf(battle);
  return holdFrom && unordered.includes(holdFrom) ? unordered.slice(unordered.indexOf(holdFrom)) : [];
}

export function refuseAction(battle: Battle, action: Action): Refusal | undefined {
  const { ship, unordered } = turnOf(battle);
  const absent = refuseAbsent(shipOf(battle, ship), action.role);
  if (absent) return absent;
  if (!unordered.includes(action.role))
    return refusal('mneme/action-limit', `The ${ROLE_NAMES[action.role]} has no actions to take now.`);
  return refuseDeed(deedOf(battle, ship, action));
}

/** The battle that the next order may count on, once a legal action has been paid for and taken. */
export function afterAction(battle: Battle, action: Action): Battle {
  const { change, isCountedOn } = ACTIONS[action.type];
  return create(battle, (draft) => {
    const deed = deedOf(draft, turnOf(battle).ship, action);
    pay(deed);
    if (isCountedOn) change?.(deed, 1);
  });
}

export interface Step {
  action: Action;
  /** As the action will find it. */
  battle: Battle;
  refusal: Refusal | undefined;
}

/** Walks through the actions in the order in which they would be taken, skipping those that are refused. */
export function rehearse(start: Battle, actions: readonly Action[]): { steps: Step[]; end: Battle } {
  let battle = start;
  const steps = inCrewOrder(actions).map((action) => {
    const step = { action, battle, refusal: refuseAction(battle, action) };
    if (!step.refusal) battle = afterAction(battle, action);
    return step;
  });
  return { steps, end: battle };
}

/** mneme/instructions: it takes a minor action to set each automated station to work. */
function instructionsFor(battle: Battle, actions: readonly Action[]): number {
  const ship = actingShip(battle);
  const isAtWork = ({ role }: Station) =>
    actions.some((each) => each.role === role && ACTIONS[each.type].cost !== 'free');
  return ship.crew.filter((station) => !isCharacter(station) && isAtWork(station)).length;
}

/** The officers who give those instructions, if enough have an action to spare. `end` is the battle after the actions. */
export function instructorsFor(end: Battle, actions: readonly Action[]): Role[] | undefined {
  const needed = instructionsFor(end, actions);
  const spare = officersOf(actingShip(end))
    .filter(isCharacter)
    .flatMap(({ role, actionsLeft }) => Array<Role>(actionsLeft).fill(role));
  return spare.length >= needed ? spare.slice(0, needed) : undefined;
}

export function refusePlan(battle: Battle, plan: Plan): Refusal | undefined {
  const held = heldBy(battle, plan);
  if (held.length === turnOf(battle).unordered.length)
    return refusal('mneme/initiative', 'The first officer cannot wait for anyone.');
  const early = plan.actions.find(({ role }) => held.includes(role));
  if (early) return refusal('mneme/initiative', `The ${ROLE_NAMES[early.role]} is waiting, and takes no orders yet.`);
  const { steps, end } = rehearse(battle, plan.actions);
  const refused = steps.find((step) => step.refusal)?.refusal;
  if (refused || instructorsFor(end, plan.actions)) return refused;
  return refusal('mneme/instructions', 'Each automated station needs an officer with a minor action to spare.');
}
