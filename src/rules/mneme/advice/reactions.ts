import { actionTask, pendingDeed } from '../actions/pending';
import { shipOf } from '../battle';
import { expectedDamage, typicalDamage } from '../combat/attack';
import { isOfficer, stationOf } from '../crew';
import {
  lastDeclared,
  offeredReactions,
  refuseReaction,
  takesHelper,
  withPayment,
  withReaction,
} from '../reactions/declaring';
import type { Reaction, ReactionType } from '../reactions/reaction';
import { reactionTask } from '../reactions/rolls';
import type { Battle, Ship } from '../state';
import { chanceOf, meanOver } from '../tasks';
import { repairList } from './orders';

const WORTH_A_ROLL = 0.1;
/** Initiative is traded only for a fair chance against an attack that would hurt. */
const WORTH_INITIATIVE = { chance: 0.4, damage: 6 };

/** How likely the enemy's action is to succeed, as the declarations stand. */
function threatOf(battle: Battle): number {
  const deed = pendingDeed(battle);
  return deed ? chanceOf(actionTask(deed)) : 0;
}

/** The chance that a legal reaction does what it is for. */
export function chanceOfReaction(battle: Battle, ship: Ship, reaction: Reaction): number {
  const after = withReaction(battle, ship.id, reaction);
  if (reaction.type === 'oppose') return 1 - threatOf(after);
  const task = reactionTask(after, lastDeclared(after));
  return task ? chanceOf(task) : 1;
}

/** A poor dodge is worse than none, since its failure is the attack's Effect. */
function isDodgeBetter(battle: Battle, ship: Ship, reaction: Reaction): boolean {
  const after = withReaction(battle, ship.id, reaction);
  const [{ attack }, task] = [battle, reactionTask(after, lastDeclared(after))];
  if (!attack || !task) return false;
  return meanOver(task, (effect) => typicalDamage(battle, attack, -effect)) < expectedDamage(battle, attack);
}

function isWorthMaking(battle: Battle, ship: Ship, reaction: Reaction, { isEager }: Leeway): boolean {
  if (reaction.type === 'go-ballistic') return false;
  // The engineer's assistant is better kept for damage control.
  if (reaction.type === 'aid' && battle.turn?.action?.type === 'optimize') return false;
  if (reaction.type === 'aid') return !reaction.using && !isOfficer(stationOf(ship, reaction.role));
  // Even a dodge that is sure to fail may leave the attack a smaller Effect.
  if (isEager && reaction.type === 'dodge') return isDodgeBetter(battle, ship, reaction);
  const chance = chanceOfReaction(battle, ship, reaction);
  if (chance < WORTH_A_ROLL) return false;
  if (reaction.using === 'initiative' && !isEager) {
    const damage = battle.attack ? expectedDamage(battle, battle.attack) : 0;
    if (chance < WORTH_INITIATIVE.chance || damage < WORTH_INITIATIVE.damage) return false;
  }
  if (reaction.type === 'oppose') return chance > 1 - threatOf(battle);
  return reaction.type !== 'dodge' || isDodgeBetter(battle, ship, reaction);
}

/** With the station's assistant lending a hand, if there is one to do so. */
function withAssistant(battle: Battle, ship: Ship, reaction: Reaction): Reaction {
  const assistants = takesHelper(reaction.type) ? ship.crew.filter((station) => !isOfficer(station)) : [];
  const aided = assistants.map(({ role }) => ({ ...reaction, helper: role }));
  return aided.find((each) => !refuseReaction(battle, ship, each)) ?? reaction;
}

export interface Leeway {
  allows(type: ReactionType): boolean;
  tradesInitiative: boolean;
  /** Whether it makes every reaction that helps at all, whatever it costs in initiative. */
  isEager?: boolean;
}

/** What a competent crew would declare. Initiative is traded only once nobody has a reaction of their own to make. */
export function usualReactions(
  start: Battle,
  first: Ship,
  leeway: Leeway = { allows: () => true, tradesInitiative: true },
): Reaction[] {
  const repairs = repairList(start, first).map(({ id }) => id);
  const wishes = offeredReactions(start, first)
    .filter(({ type }) => leeway.allows(type))
    .sort((one, other) => repairs.indexOf(one.system ?? '') - repairs.indexOf(other.system ?? ''));
  const chosen: Reaction[] = [];
  let battle = start;
  for (const mayTrade of leeway.tradesInitiative ? [false, true] : [false]) {
    for (const wish of wishes) {
      const ship = shipOf(battle, first.id);
      const reaction = withPayment(battle, ship, wish);
      if (!reaction || (reaction.using && !mayTrade) || !isWorthMaking(battle, ship, reaction, leeway)) continue;
      const declared = leeway.allows('aid') ? withAssistant(battle, ship, reaction) : reaction;
      chosen.push(declared);
      battle = withReaction(battle, ship.id, declared);
    }
  }
  return chosen;
}
