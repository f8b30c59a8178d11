import { required } from '../../../engine/lookup';
import { shipOf } from '../battle';
import { SKILLS } from '../crew';
import type { Battle } from '../state';
import { noteEffort, rollTask } from '../tasks';
import type { MnemeReferee } from '../types';
import { ACTIONS } from '.';
import { type Action, type Deed, deedOf } from './action';
import { pay, refuseDeed } from './budget';
import { actionTask, oppositionIn, pendingDeed } from './pending';
import { courseOf } from './pilot';
import { turnOf } from './plan';

function carryOut(referee: MnemeReferee, deed: Deed, effect: number): void {
  const { action, ship } = deed;
  const { rule, change, perform } = ACTIONS[action.type];
  if (perform) perform(referee, deed, effect);
  else if (effect > 0) {
    referee.announce({ type: 'acted', rule, ship: ship.id, action, effect }, (battle) =>
      change?.(deedOf(battle, ship.id, action), effect),
    );
  }
}

/** A move that counted on a Red Line which failed goes as far as it can. */
function trimmed(deed: Deed): Action {
  return deed.action.to ? { ...deed.action, to: courseOf(deed).hex } : deed.action;
}

/** Pays for the next order. One with a roll then waits for its reaction window; any other is carried out. */
export function takeNextAction(referee: MnemeReferee): void {
  const { ship, queue } = turnOf(referee.open);
  const [next, ...rest] = queue;
  const action = trimmed(deedOf(referee.open, ship, required(next, 'order to carry out')));
  const dequeue = (battle: Battle) => {
    turnOf(battle).queue = rest;
  };
  const { rule, dms } = ACTIONS[action.type];
  const refused = refuseDeed(deedOf(referee.open, ship, action));
  if (refused) {
    referee.announce({ type: 'actionDropped', rule, ship, action, reason: refused.reason }, dequeue);
    return;
  }
  referee.note((battle) => {
    dequeue(battle);
    pay(deedOf(battle, ship, action));
    if (dms) turnOf(battle).action = action;
  });
  if (!dms) carryOut(referee, deedOf(referee.open, ship, action), 1);
}

export function rollAction(referee: MnemeReferee): void {
  const deed = pendingDeed(referee.open);
  if (!deed) return;
  const opposition = oppositionIn(referee.open);
  const effect = rollTask(referee, actionTask(deed));
  referee.note((battle) => {
    if (opposition) noteEffort(battle, { ...opposition, skill: SKILLS[opposition.role] });
    turnOf(battle).action = null;
    battle.window = null;
  });
  carryOut(referee, { ...deed, battle: referee.open, ship: shipOf(referee.open, deed.ship.id) }, effect);
}
