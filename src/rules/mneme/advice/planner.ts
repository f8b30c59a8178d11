import { type Action, deedOf } from '../actions/action';
import { actionTask } from '../actions/pending';
import { actingShip, afterAction, instructorsFor, refuseAction } from '../actions/plan';
import type { Battle, Ship } from '../state';
import { chanceOf } from '../tasks';

/** Below this, a roll is not worth the table's time. */
const LONG_SHOT = 0.15;

/** Builds a legal plan by trying one wish after another, in crew order. */
export class Planner {
  readonly actions: Action[] = [];

  constructor(public battle: Battle) {}

  get ship(): Ship {
    return actingShip(this.battle);
  }

  /** Takes the first of the wishes that is legal. */
  try(...wishes: (Action | false | undefined)[]): boolean {
    for (const action of wishes) {
      if (!action || refuseAction(this.battle, action)) continue;
      const next = afterAction(this.battle, action);
      if (!instructorsFor(next, [...this.actions, action])) continue;
      this.battle = next;
      this.actions.push(action);
      return true;
    }
    return false;
  }

  /** The action, if it is legal and has a fair chance. */
  ifPromising(action: Action | false | undefined): Action | undefined {
    if (!action || refuseAction(this.battle, action)) return undefined;
    return chanceOf(actionTask(deedOf(this.battle, this.ship.id, action))) >= LONG_SHOT ? action : undefined;
  }
}
