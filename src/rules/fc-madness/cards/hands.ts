import type { Refusal } from '#engine/contract';
import type { Random } from '#engine/random';
import { activeShips, hasControl, secretsOf, shipOf } from '../battle';
import { isCaptured } from '../marines/boarding';
import { isSettled } from '../settled';
import type { Battle, Secrets, Ship, ShipId } from '../state';
import { type FcTransaction, type FcView, refusal } from '../types';
import { CARD_SORTS, type CardSort } from './deck';

export const HAND_SIZE = 2;
/** What a ship draws unless its player says otherwise. */
const USUAL_DRAWS: CardSort[] = ['damage-control', 'helm'];

/** The hand that a ship holds, or will once its sealed draw is made. */
export function handOf(secrets: Secrets, id: ShipId): CardSort[] {
  return secrets.draws[id] ?? secrets.hands[id] ?? [];
}

export function without(hand: readonly CardSort[], cards: readonly CardSort[]): CardSort[] {
  return cards.reduce((left, card) => (left.includes(card) ? left.toSpliced(left.indexOf(card), 1) : left), [...hand]);
}

/** Why a ship draws no card now. */
export function refuseDrawing(battle: Battle, ship: Ship): Refusal | undefined {
  if (!battle.houseRules.cards) return refusal('fc-madness/card-draw', 'This game is played without cards.');
  if (!hasControl(ship)) return refusal('fc-madness/card-control-boxes', `${ship.name} has no control boxes.`);
  if (isCaptured(ship) && !ship.officers.includes('marines'))
    return refusal('fc-madness/card-captured', `${ship.name} is a prize.`);
  return isSettled(battle, 'draw', ship.id)
    ? refusal('fc-madness/card-draw', `${ship.name} has drawn this turn.`)
    : undefined;
}

/** fc-madness/card-draw: `hand` is what is left after any discards, with at most one new card. */
export function refuseDraw({ open, secrets }: FcView, ship: Ship, hand: readonly CardSort[]): Refusal | undefined {
  const drawn = without(hand, handOf(secretsOf(secrets, ship.side), ship.id));
  return (
    refuseDrawing(open, ship) ??
    (drawn.length > 1 ? refusal('fc-madness/card-draw', 'A ship draws one card a turn.') : undefined)
  );
}

export function usualHand({ secrets }: FcView, ship: Ship): CardSort[] {
  const hand = handOf(secretsOf(secrets, ship.side), ship.id);
  return [...hand, ...without(USUAL_DRAWS, hand).slice(0, 1)].slice(0, HAND_SIZE);
}

export function sampleHand({ secrets }: FcView, ship: Ship, random: Random): CardSort[] {
  const kept = handOf(secretsOf(secrets, ship.side), ship.id).filter(() => random.chance(0.8));
  return [...kept.slice(0, HAND_SIZE - 1), random.pick(CARD_SORTS)];
}

export function sealDraw(tx: FcTransaction, ship: Ship, hand: CardSort[]): void {
  tx.note((_battle, secrets) => {
    secretsOf(secrets, ship.side).draws[ship.id] = hand;
  });
}

/** Once all have chosen, everyone learns how many cards each ship holds. */
export function dealCards(tx: FcTransaction): void {
  for (const { id, side } of activeShips(tx.open)) {
    const hand = secretsOf(tx.secrets, side).draws[id];
    if (!hand) continue;
    tx.announce(
      { type: 'cardsDrawn', rule: 'fc-madness/card-draw', ship: id, count: hand.length, reveals: true },
      (battle, secrets) => {
        shipOf(battle, id).cards = hand.length;
        secretsOf(secrets, side).hands[id] = [...hand];
        delete secretsOf(secrets, side).draws[id];
      },
    );
  }
}
