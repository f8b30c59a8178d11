import type { Polls } from '#engine/polls';
import { noteOn } from '#kit/poll-notes';
import { decisionAbout, shipAsked } from '#rules/acta/battle';
import { chanceToRepair, LOCATION_NAMES, repairable, yetToRepair } from '#rules/acta/damage/repairs';
import { repairQuestion } from '#rules/acta/questions/repair';
import type { Acta } from '#rules/acta/types';
import { listed, percent } from '#support/words';
import type { ActaOrders } from './standing-orders';

/** Damage control is the one step at which no ship's choice answers another's. */
export const polls: Polls<Acta, ActaOrders> = {
  upcoming: (battle, { kind }) =>
    kind === 'repair' ? yetToRepair(battle).flatMap((ship) => decisionAbout(kind, ship)) : [],
  basis: (battle, decision) => [battle.turn, shipAsked(battle, decision).criticals],
  isAnswerableEarly: () => true,
  heading: (_, decisions) =>
    decisions.length > 1 ? { question: 'What does each ship repair?', usual: 'Repair all as listed' } : undefined,

  row(view, decision) {
    const ship = shipAsked(view.open, decision);
    const answer = repairQuestion.suggest(view, decision);
    const levelOf = (location: typeof answer.location) => `${LOCATION_NAMES[location]} ${ship.criticals[location]}`;
    const others = repairable(ship).filter((location) => location !== answer.location);
    const work = `repairs ${levelOf(answer.location)} (${percent(chanceToRepair(view.open, ship))})`;
    const rest = others.length > 0 ? `, leaving ${listed(others.map(levelOf))}` : '';
    return { note: noteOn(view.open, decision, ship, work + rest), usual: { answer } };
  },
};
