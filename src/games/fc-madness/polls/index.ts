import type { Polls } from '#engine/polls';
import { activeCraft, shipOf } from '#rules/fc-madness/battle';
import { isRepairPhase } from '#rules/fc-madness/damage/repairs';
import { now } from '#rules/fc-madness/impulse-chart';
import { yetToBeCalled } from '#rules/fc-madness/questions/call';
import { defensivePhasersQuestion } from '#rules/fc-madness/questions/defensive-phasers';
import { defensiveTractorsQuestion } from '#rules/fc-madness/questions/defensive-tractors';
import { fireQuestion } from '#rules/fc-madness/questions/fire';
import { launchQuestion } from '#rules/fc-madness/questions/launch';
import { regenerateQuestion } from '#rules/fc-madness/questions/regenerate';
import { repairQuestion } from '#rules/fc-madness/questions/repair';
import { decisionFor } from '#rules/fc-madness/settled';
import type { Battle } from '#rules/fc-madness/state';
import type { Fc, FcDecision, ShipDecision } from '#rules/fc-madness/types';
import { unique } from '#support/lists';
import type { FcOrders } from '../orders-state';
import { type ActivityDecision, enemyActivity } from '../standing-orders';
import { activityHint, activityRow } from './activity-rows';
import { shipRow } from './ship-rows';

/** Two take turns faster than they answer a poll. */
const CROWD = 3;

const HEADINGS: Partial<Record<FcDecision['kind'], { question: string; hint?: string; usual: string }>> = {
  call: { question: 'Does anyone act?', usual: 'Nobody' },
  fire: { question: 'Me too: does anyone add fire?', usual: 'Nobody else' },
  launch: { question: 'Me too: does anyone launch?', usual: 'Nobody else' },
  move: { question: 'Does anyone plot a course?', usual: 'The rest go straight on' },
  brace: {
    question: 'Damage is about to land',
    hint: 'The advice is to reinforce a shield only where damage would get through.',
    usual: 'Take it all as advised',
  },
  'defensive-phasers': { question: 'Seekers arrive: which phasers fire?', usual: 'All as listed' },
  'defensive-tractors': { question: 'Seekers arrive: which are held by tractor?', usual: 'All as listed' },
  regenerate: { question: 'Does anyone regenerate shields?', usual: 'Nobody' },
  repair: { question: 'What is repaired?', usual: 'Repair all as listed' },
};

const isActivity = (decision: FcDecision): decision is ActivityDecision =>
  ['call', 'fire', 'launch'].includes(decision.kind);

/** One for each seat, which speaks for all its ships. */
const firstOfEachSeat = <D extends FcDecision>(decisions: D[]) =>
  decisions.filter(({ seat }, index) => decisions.findIndex((each) => each.seat === seat) === index);

function upcoming(battle: Battle, owed: FcDecision): FcDecision[] {
  switch (owed.kind) {
    case 'call':
      return yetToBeCalled(battle);
    case 'fire':
    case 'launch': {
      const question = owed.kind === 'fire' ? fireQuestion : launchQuestion;
      return battle.toAsk.flatMap((seat): FcDecision[] => question.owed({ ...battle, toAsk: [seat] }));
    }
    case 'move': {
      const others = activeCraft(battle).filter(({ id, speed }) => speed > 0 && id !== owed.ship);
      // While ships that tie move in secret, so does anyone who answers early.
      return [owed, ...others.map(({ id, seat }) => ({ ...owed, seat, ship: id }))];
    }
    case 'brace':
      return firstOfEachSeat(battle.volleys.map(({ target }) => decisionFor('brace', shipOf(battle, target))));
    case 'defensive-phasers':
      return defensivePhasersQuestion.owed(battle);
    case 'defensive-tractors':
      return defensiveTractorsQuestion.owed(battle);
    case 'regenerate':
      return regenerateQuestion.owed(battle);
    case 'repair':
      return isRepairPhase(shipOf(battle, owed.ship)) ? repairQuestion.owed(battle) : [];
    default:
      return [];
  }
}

function isWorthPolling(battle: Battle, first: FcDecision, decisions: readonly FcDecision[]): boolean {
  const isCrowded = battle.seats.length >= CROWD;
  if (isActivity(first)) return isCrowded;
  // These panels can answer for all of a seat's ships.
  if (first.kind === 'move' || first.kind === 'brace')
    return isCrowded && unique(decisions.map(({ seat }) => seat)).length > 1;
  return decisions.length >= (isCrowded ? 2 : CROWD);
}

export const polls: Polls<Fc, FcOrders> = {
  upcoming,

  basis(battle, decision) {
    if (isActivity(decision)) return enemyActivity(battle, decision);
    const { hex, facing, energy, capacitor } = shipOf(battle, (decision as ShipDecision).ship);
    if (decision.kind === 'move') return { turn: battle.turn, hex, facing };
    // Each round of defensive fire costs something, which tells it from the last.
    return decision.kind === 'defensive-phasers' ? [now(battle), energy, capacitor] : now(battle);
  },

  // Each volley may change what the ship can do about the next.
  isAnswerableEarly: ({ kind }) => kind !== 'brace',

  heading(battle, decisions) {
    const [first] = decisions;
    const heading = first && isWorthPolling(battle, first, decisions) ? HEADINGS[first.kind] : undefined;
    return heading && first && isActivity(first) ? { ...heading, hint: activityHint(battle, first) } : heading;
  },

  row: (view, decision, orders) =>
    isActivity(decision) ? activityRow(view, decision, orders) : shipRow(view, decision, orders),
};
