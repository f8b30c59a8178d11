import type { Advice, Captain } from '#engine/captain';
import type { Random } from '#engine/random';
import type { Action } from '#rules/mneme/actions/action';
import { isFleeing } from '#rules/mneme/advice/course';
import { quarryOf } from '#rules/mneme/advice/gunnery';
import { gunsToRedLine, usualPlan } from '#rules/mneme/advice/orders';
import { chanceOfReaction, usualReactions } from '#rules/mneme/advice/reactions';
import { shipOf } from '#rules/mneme/battle';
import { missionRules } from '#rules/mneme/missions';
import { failedRepairQuestion } from '#rules/mneme/questions/failed-repair';
import { REACTIONS } from '#rules/mneme/reactions/reaction';
import type { Battle, Ship } from '#rules/mneme/state';
import type { Mneme } from '#rules/mneme/types';
import { errandOf } from '#rules/shared/missions/errands';
import { listed, percent } from '#support/words';
import { actionText } from '../words';
import { CAPTAINS_STYLE, type Style } from './style';

function purposeOf(battle: Battle, ship: Ship): string {
  const errand = errandOf(missionRules, battle, ship);
  if (errand) return `${ship.name} flies ${errand.purpose}`;
  if (isFleeing(battle, ship)) return `${ship.name} does best to keep away`;
  if (battle.convoy !== null && shipOf(battle, battle.convoy).side === ship.side) return 'the convoy needs cover';
  return `${quarryOf(battle, ship)?.name ?? 'the enemy'} is the ship to beat`;
}

function preferredOrders(battle: Battle, ship: Ship, { prefers }: Style): Action[] {
  if (prefers.length === 0) return [];
  const [target, redLine] = [quarryOf(battle, ship)?.id, gunsToRedLine(battle, ship)];
  const orders: Action[] = [
    { type: 'coordinate', role: 'captain', for: ['gunner'] },
    { type: 'paint', role: 'navcomm', target },
    // The smallest gain is the likeliest.
    ...(redLine ? [{ ...redLine, gain: 1 }] : []),
    // mneme/victory: these two are what the enemy scores for.
    { type: 'repair', role: 'engineer', system: 'structure' },
    { type: 'repair', role: 'engineer', system: 'hull' },
    { type: 'dock', role: 'pilot', target },
    { type: 'evade', role: 'pilot' },
  ];
  return orders.filter(({ type }) => prefers.includes(type));
}

function adviseOrders(battle: Battle, ship: Ship, style: Style, random: Random): Advice {
  const plan = usualPlan(battle, {
    preferred: preferredOrders(battle, ship, style),
    standOff: style.standOff,
    focuses: style.focuses,
    choose: (hexes) => (hexes.length > 0 ? random.pick(hexes.slice(0, 3)) : undefined),
  });
  const keyActions = plan.actions.filter(
    ({ role, type }) => /pilot|gunner|missileer/.test(role) && type !== 'prepare-minor',
  );
  const choice = keyActions.map((action) => actionText(battle, ship, action)).join('; ') || 'Hold on';
  return { answer: plan, reason: `${choice}: ${purposeOf(battle, ship)}.` };
}

function adviseReactions(battle: Battle, ship: Ship, { isEager }: Style): Advice {
  const reactions = usualReactions(battle, ship, { allows: () => true, tradesInitiative: true, isEager });
  const [first] = reactions;
  const reason = first
    ? `${listed(reactions.map(({ type }) => REACTIONS[type].name))}: the ${reactions.length > 1 ? 'first' : 'roll'} has a chance of ${percent(chanceOfReaction(battle, ship, first))}.`
    : 'Do not react: nothing here is worth its cost.';
  return { answer: { reactions }, reason };
}

export const captainWith =
  (style: Style): Captain<Mneme> =>
  (view, decision, random) => {
    const ship = shipOf(view.open, decision.ship);
    if (decision.kind === 'orders') return adviseOrders(view.open, ship, style, random);
    if (decision.kind === 'react') return adviseReactions(view.open, ship, style);
    const answer = failedRepairQuestion.suggest(view, decision);
    const reason =
      answer.remedy === 'spend' ? 'Spend the spares: the system will work better.' : 'Leave it: the price is too high.';
    return { answer, reason };
  };

export const captain = captainWith(CAPTAINS_STYLE);
