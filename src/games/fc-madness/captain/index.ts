import type { Captain } from '#engine/captain';
import { shipOf } from '#rules/fc-madness/battle';
import type { Fc } from '#rules/fc-madness/types';
import { call } from './call';
import { playInWindow } from './cards';
import { brace, drainForPhasers } from './defence';
import { flyHome } from './fighters';
import { fire } from './gunnery';
import { handFor } from './hand';
import { pivot, steer } from './helm';
import { launch } from './launches';
import { plotWithSystems } from './outfitting';
import { plot } from './plotting';
import { CAPTAINS_STYLE, type Style } from './style';
import { orderSystems } from './systems';
import { bid } from './tractors';

/** Where it is silent, as in repairs and most defensive fire, a question's own suggestion is already a sensible player's. */
export const captainWith =
  (style: Style): Captain<Fc> =>
  (view, decision, random) => {
    const battle = view.open;
    switch (decision.kind) {
      case 'plot':
        return plotWithSystems(view, decision, style, (left) => plot(left, decision, style, random));
      case 'move':
        return flyHome(view, decision) ?? steer(view, decision, style, random);
      case 'pivot':
        return pivot(battle, decision.seat);
      case 'call':
        return call(view, decision, style);
      case 'fire':
        return fire(view, decision, style);
      case 'launch':
        return launch(view, decision, style);
      case 'brace':
        return brace(view, decision, shipOf(battle, decision.ship));
      case 'cards':
        return playInWindow(view, decision, shipOf(battle, decision.ship));
      case 'defensive-phasers':
        return drainForPhasers(view, decision, shipOf(battle, decision.ship));
      case 'systems':
        return orderSystems(view, decision);
      case 'auction':
        return bid(battle, shipOf(battle, decision.ship));
      case 'draw':
        return {
          answer: { hand: handFor(view, shipOf(battle, decision.ship)) },
          reason: 'Hold the cards that this turn is likeliest to call for.',
        };
      default:
        return undefined;
    }
  };

export const captain = captainWith(CAPTAINS_STYLE);
