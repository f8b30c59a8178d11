import type { Advice } from '../../../engine/captain';
import { withSource } from '../../../rules/fc-madness/cards/playing';
import { mostReinforcement, shieldStrength } from '../../../rules/fc-madness/damage/shields';
import { nextVolley, shareOf } from '../../../rules/fc-madness/damage/volleys';
import { isHeavy } from '../../../rules/fc-madness/design';
import { shieldName } from '../../../rules/fc-madness/fire/sighting';
import { braceQuestion } from '../../../rules/fc-madness/questions/brace';
import type { Ship } from '../../../rules/fc-madness/state';
import type { FcView, ShipDecision, WindowDecision } from '../../../rules/fc-madness/types';
import { lessDefence, loadedMounts } from './appraisal';

export function brace(view: FcView, decision: ShipDecision<'brace'>, ship: Ship): Advice {
  const battle = view.open;
  const { shield } = braceQuestion.suggest(view, decision);
  const damage = shareOf(ship, nextVolley(battle), shield);
  const most = mostReinforcement(battle, lessDefence(battle, ship), shield, damage);
  const overflow = damage - shieldStrength(ship, shield);
  const savesForGuns = loadedMounts(battle, ship).some(({ type }) => isHeavy(type));
  const reinforcement = Math.min(most, Math.max(overflow, savesForGuns ? 0 : ship.boxes.battery));
  const why =
    overflow > 0
      ? 'to keep damage out of the hull'
      : savesForGuns
        ? 'since it holds, and the guns need the energy'
        : 'with energy that the guns no longer need';
  return {
    answer: { shield, reinforcement },
    reason: `Take it on ${shieldName(shield)} and cancel ${reinforcement}, ${why}.`,
  };
}

export function playInWindow(view: FcView, decision: WindowDecision): Advice | undefined {
  const use =
    decision.moment === 'doomed' ? 'ignore-excess' : decision.moment === 'after-repairs' ? 'repairs' : undefined;
  const play = use && withSource(view, decision, [], { use, ship: decision.ship });
  const isWorthIt = use === 'ignore-excess' || view.open.ships[decision.ship]?.tookInternals;
  return play && isWorthIt
    ? {
        answer: { cards: [play] },
        reason: `Play Damage Control, to ${use === 'repairs' ? 'make more repairs' : 'hold the ship together'}.`,
      }
    : undefined;
}
