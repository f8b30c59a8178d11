import { required } from '#support/lookup';
import { SKILLS } from '../crew';
import { thrustLeft } from '../helm';
import type { Battle } from '../state';
import { noteEffort, rollTask } from '../tasks';
import type { MnemeTransaction } from '../types';
import { type Action, type Deed, deedOf } from './action';
import { pay, refuseDeed } from './budget';
import { ACTIONS } from './index';
import { courseOf } from './moves';
import { actionTask, oppositionIn, pendingDeed } from './pending';
import { turnOf } from './plan';

function carryOut(tx: MnemeTransaction, deed: Deed, effect: number): void {
  const { action, ship } = deed;
  const { rule, change, perform } = ACTIONS[action.type];
  if (perform) perform(tx, deed, effect);
  else if (effect > 0) {
    tx.announce({ type: 'acted', rule, ship: ship.id, action, effect }, (battle) =>
      change?.(deedOf(battle, ship.id, action), effect),
    );
  }
}

/** A move that counted on a roll which failed goes as far as it can. */
export function trimMove(deed: Deed): Action {
  return deed.action.type === 'maneuver' && thrustLeft(deed.battle, deed.ship) > 0
    ? { ...deed.action, to: courseOf(deed).hex }
    : deed.action;
}

/** Pays for the next order. One with a roll then waits for its reaction window; any other is carried out. */
export function takeNextAction(tx: MnemeTransaction): void {
  const { ship, queue } = turnOf(tx.open);
  const [next, ...rest] = queue;
  const action = trimMove(deedOf(tx.open, ship, required(next, 'order to carry out')));
  const dequeue = (battle: Battle) => {
    turnOf(battle).queue = rest;
  };
  const { rule, dms } = ACTIONS[action.type];
  const refused = refuseDeed(deedOf(tx.open, ship, action));
  if (refused) {
    tx.announce({ type: 'actionDropped', rule, ship, action, reason: refused.reason }, dequeue);
    return;
  }
  tx.note((battle) => {
    dequeue(battle);
    pay(deedOf(battle, ship, action));
    if (dms) turnOf(battle).action = action;
  });
  if (!dms) carryOut(tx, deedOf(tx.open, ship, action), 1);
}

export function rollAction(tx: MnemeTransaction): void {
  const deed = pendingDeed(tx.open);
  if (!deed) return;
  const { ship, action } = deed;
  const { rule, refuse } = ACTIONS[action.type];
  // A referee may have taken away what it needs while its window was open.
  const reason = refuse?.(deed)?.reason;
  if (reason) tx.announce({ type: 'actionDropped', rule, ship: ship.id, action, reason });
  const opposition = oppositionIn(tx.open);
  const effect = reason ? undefined : rollTask(tx, actionTask(deed));
  tx.note((battle) => {
    if (opposition) noteEffort(battle, { ...opposition, skill: SKILLS[opposition.role] });
    turnOf(battle).action = null;
    battle.window = null;
  });
  if (effect !== undefined) carryOut(tx, deedOf(tx.open, ship.id, action), effect);
}
