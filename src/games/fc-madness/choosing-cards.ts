import { shipOf, shipsAt } from '#rules/fc-madness/battle';
import { couldBeHelped } from '#rules/fc-madness/cards/command';
import { CARD_SORTS, type CardPlay } from '#rules/fc-madness/cards/deck';
import { afterPlays, conceivablePlays, refusePlay, sourcesOf } from '#rules/fc-madness/cards/playing';
import { isRepairPhase } from '#rules/fc-madness/damage/repairs';
import type { Battle } from '#rules/fc-madness/state';
import type { FcDecision, FcView } from '#rules/fc-madness/types';
import { sum } from '#support/lists';

/** The plays that the screen may offer: the same for any hand of the same size. */
export function playsToOffer(battle: Battle, decision: FcDecision): CardPlay[] {
  if (!battle.houseRules.cards) return [];
  if (decision.kind === 'repair' && !isRepairPhase(shipOf(battle, decision.ship))) return [];
  if (decision.kind === 'penalty' && decision.seat !== battle.caller) return [];
  const cards = sum(shipsAt(battle, decision.seat).map((ship) => ship.cards));
  const isWithinReach = ({ use, ship }: CardPlay) =>
    use === 'lend' ? cards > 1 : decision.kind === 'plot' || couldBeHelped(battle, shipOf(battle, ship));
  return conceivablePlays(battle, decision).filter(isWithinReach);
}

/** Those that are legal so far, each judged after the ones before it. */
export function legalPlays(battle: Battle, decision: FcDecision, plays: readonly CardPlay[]): CardPlay[] {
  const legal: CardPlay[] = [];
  for (const play of plays) {
    if (!refusePlay(afterPlays(battle, legal), decision, play)) legal.push(play);
  }
  return legal;
}

/** Each way to make a play beside the others that the view can vouch for. With the hands hidden, only a lent card has any. */
export function waysToPlay(
  view: FcView,
  decision: FcDecision,
  others: readonly CardPlay[],
  play: CardPlay,
): CardPlay[] {
  const wishes = play.use === 'lend' ? CARD_SORTS.map((sort) => ({ ...play, sort })) : [play];
  const ways = wishes.flatMap((wish) => sourcesOf(view, decision, others, wish));
  if (decision.kind !== 'plot') return ways;
  // A plot is made behind the curtain, and may use the card that is drawn with it.
  const own = { ...play, from: undefined, lender: undefined };
  return ways.some(({ from }) => from === undefined) ? ways : [...ways, own];
}
