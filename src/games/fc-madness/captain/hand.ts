import { range } from '#geometry/hex';
import { designOf, enemyShips, secretsOf } from '#rules/fc-madness/battle';
import type { CardSort } from '#rules/fc-madness/cards/deck';
import { HAND_SIZE, handOf } from '#rules/fc-madness/cards/hands';
import { boardersOf } from '#rules/fc-madness/marines/boarding';
import { outputOf } from '#rules/fc-madness/power/power';
import type { Battle, Ship } from '#rules/fc-madness/state';
import { countBoxes, GENERATORS } from '#rules/fc-madness/systems';
import type { FcView } from '#rules/fc-madness/types';
import { facesPlasma, isArmed } from './appraisal';
import { couldCapture } from './marines';

/** An enemy this near may be within reach of the transporters before the turn is out. */
const BOARDING_PROSPECT = 12;

/** The cards that the ship has a use for, the most pressing first. */
function wishesOf(battle: Battle, ship: Ship): CardSort[] {
  const hasPrizeNear = enemyShips(battle, ship.side).some(
    (enemy) => range(ship.hex, enemy.hex) <= BOARDING_PROSPECT && couldCapture(battle, ship, enemy),
  );
  const isStarved = outputOf(ship) * 2 <= countBoxes(designOf(battle, ship).boxes, GENERATORS);
  const wishes: (CardSort | false)[] = [
    (hasPrizeNear || boardersOf(ship).length > 0) && 'leadership',
    isStarved && ship.capacitor > 0 && 'drain-weapons',
    isArmed(battle, ship) && 'fire-control',
    !ship.tookInternals && facesPlasma(battle, ship) && 'helm',
    'damage-control',
    'helm',
  ];
  return wishes.filter((sort) => sort !== false);
}

/** fc-madness/card-draw: draws the most pressing card that it lacks, unless it holds two that matter more. */
export function handFor(view: FcView, ship: Ship, urgent: readonly CardSort[] = []): CardSort[] {
  const held = handOf(secretsOf(view.secrets, ship.side), ship.id);
  const wishes = [...urgent, ...wishesOf(view.open, ship)];
  const rankOf = (sort: CardSort) => (wishes.includes(sort) ? wishes.indexOf(sort) : wishes.length);
  const drawn = wishes.filter((sort) => !held.includes(sort)).slice(0, 1);
  return [...held, ...drawn].sort((one, other) => rankOf(one) - rankOf(other)).slice(0, HAND_SIZE);
}
