import type { Captain } from '../../../engine/captain';
import { shipOf } from '../../../rules/fc-madness/battle';
import type { Fc } from '../../../rules/fc-madness/types';
import { brace, playInWindow } from './defence';
import { call, fire, launch } from './gunnery';
import { pivot, steer } from './helm';
import { plot } from './plotting';

/** Against seekers, and in repairs and storing energy, the questions' own suggestions are already a sensible player's. */
export const captain: Captain<Fc> = (view, decision, random) => {
  const battle = view.open;
  switch (decision.kind) {
    case 'plot':
      return plot(view, decision, shipOf(battle, decision.ship), random);
    case 'move':
      return steer(battle, shipOf(battle, decision.ship), random);
    case 'pivot':
      return pivot(battle, decision.seat);
    case 'call':
      return call(view, decision);
    case 'fire':
      return fire(view, decision);
    case 'launch':
      return launch(view, decision);
    case 'brace':
      return brace(view, decision, shipOf(battle, decision.ship));
    case 'cards':
      return playInWindow(view, decision);
    default:
      return undefined;
  }
};
