import { sideName } from '#engine/roster';
import { FACING_LETTERS, makeHexNumber } from '#geometry/hex';
import { mountOf, shipOf } from '#rules/fc-madness/battle';
import { CARD_USES, type CardPlay, SORT_NAMES } from '#rules/fc-madness/cards/deck';
import { boxName } from '#rules/fc-madness/damage/boxes';
import { mountName } from '#rules/fc-madness/design';
import { makeEnergyText } from '#rules/fc-madness/energy';
import { shieldName } from '#rules/fc-madness/fire/sighting';
import { isCaptured } from '#rules/fc-madness/marines/boarding';
import { counted, listed } from '#support/words';
import { boxCount, loadoutName, MANEUVER_NAMES } from '../words';
import type { SentenceContext, Sentences } from './sentences';

const points = makeEnergyText;

const UNSEALING_CAUSES = {
  sheet: 'corrected its sheet',
  friend: 'changed which ships could give it a card',
  position: 'changed the position',
  'house-rule': 'switched a house rule',
};

const CLOAK_STATES = {
  fading: 'engages its cloak',
  hidden: 'has vanished',
  returning: 'lets its cloak go',
  visible: 'is in plain sight again',
};

function playText({ use, ship, from, lender, by, sort }: CardPlay, { nameOf }: SentenceContext): string {
  if (use === 'lend')
    return `${nameOf(from ?? ship)} offers ${nameOf(ship)} a ${SORT_NAMES[sort ?? 'leadership']} card.`;
  const card = `${SORT_NAMES[CARD_USES[use].sort]} (${CARD_USES[use].title.toLowerCase()}${by ? ` by ${by}` : ''})`;
  const onto = from && from !== ship ? ` on ${nameOf(ship)}` : '';
  return `${nameOf(from ?? ship)} plays ${card}${onto}${lender ? `, with Leadership from ${nameOf(lender)}` : ''}.`;
}

/** The events of ship handling, close quarters and cards, each as a sentence. */
export const ADVANCED_SENTENCES = {
  decelerated: ({ ship, facing, cost }, { nameOf }) =>
    `${nameOf(ship)} stays in its hex, facing ${FACING_LETTERS[facing]}${cost > 0 ? `, for ${points(cost)} energy` : ''}.`,
  hetMade: ({ ship, facing, cost, failsOn, failed }, { nameOf }) =>
    `${nameOf(ship)} makes a high energy turn to ${FACING_LETTERS[facing]} for ${points(cost)} energy${failsOn ? `, and ${failed ? 'fails' : 'passes'} the roll (fails on ${failsOn} or more)` : ''}.`,
  brokeDown: ({ ship, facing, warpLost }, { nameOf }) =>
    `${nameOf(ship)} breaks down, tumbles to face ${FACING_LETTERS[facing]} and loses ${boxCount(warpLost)} of warp.`,
  accelerated: ({ ship, cost }, { nameOf }) => `${nameOf(ship)} accelerates for ${points(cost)} energy.`,
  braked: ({ ship, reinforcement }, { nameOf }) =>
    `${nameOf(ship)} makes an emergency stop, freeing ${points(reinforcement)} energy for its shields.`,
  terrainMet: ({ piece, terrain, damage }, { nameOf }) =>
    `${nameOf(piece)} passes through ${terrain} ${damage > 0 ? `and is hit for ${damage}` : 'unharmed'}.`,
  crashed: ({ ship }, { nameOf }) => `${nameOf(ship)} crashes into a planet.`,
  penaltyCharged: ({ ship, cost, deferred }, { nameOf }) =>
    `${nameOf(ship)} ${deferred ? 'will pay' : 'pays'} ${points(cost)} energy${deferred ? ' next turn' : ''} for a bluff.`,
  erraticChanged: ({ ship, on }, { nameOf }) => `${nameOf(ship)} ${on ? 'begins' : 'ends its'} erratic maneuvers.`,
  cloakChanged: ({ ship, state }, { nameOf }) => `${nameOf(ship)} ${CLOAK_STATES[state]}.`,
  shieldChanged: ({ ship, shield, dropped }, { nameOf }) =>
    `${nameOf(ship)} ${dropped ? 'drops' : 'raises'} shield ${shieldName(shield)}.`,
  tractorBid: ({ ship, other, resisting, strength, cost }, { nameOf }) =>
    `${nameOf(ship)} ${resisting ? `resists ${nameOf(other)} with negative tractor` : `reaches for ${nameOf(other)} with tractor`} ${strength}, for ${points(cost)} energy.`,
  linkSettled: ({ ship, captive, holds, strength }, { nameOf }) =>
    holds
      ? `${nameOf(ship)} holds ${nameOf(captive)} at strength ${strength}.`
      : `${nameOf(captive)} is free of ${nameOf(ship)}'s tractor.`,
  pulled: ({ ship, maneuver }, { nameOf }) =>
    `${nameOf(ship)} pulls on the link: ${MANEUVER_NAMES[maneuver].toLowerCase()}.`,
  pullsSmoothed: ({ ship, outcome }, { nameOf }) =>
    `${nameOf(ship)}'s move ${outcome === 'owed' ? 'must wait' : 'is cancelled by the pull against it'}.`,
  dragged: ({ ships }, { battle, nameOf }) =>
    `The tractor takes ${listed(ships.map((id) => `${nameOf(id)} to ${makeHexNumber(shipOf(battle, id).hex)}`))}.`,
  shuttleLaunched: ({ ship, shuttle }, { nameOf }) => `${nameOf(ship)} launches ${nameOf(shuttle)}.`,
  shuttleLanded: ({ ship, shuttle }, { nameOf }) => `${nameOf(shuttle)} lands on ${nameOf(ship)}.`,
  shuttleHit: ({ ship, damage, destroyed }, { nameOf }) =>
    `${nameOf(ship)} takes ${damage}${destroyed ? ' and is destroyed' : ''}.`,
  torpedoDelayed: ({ ship, weapon }, { nameOf }) => `${nameOf(ship)} keeps launcher ${weapon} on rolling delay.`,
  weaponsHeld: ({ ship, weapons }, { battle, nameOf }) =>
    `${nameOf(ship)} holds back ${listed(weapons.map((id) => mountName(mountOf(battle, shipOf(battle, ship), id))))}, under its sealed orders.`,
  orderUnsealed: ({ ship, order, cause }, { nameOf }) =>
    `${nameOf(ship)} must ${order === 'plot' ? 'plot' : 'choose its move'} again, since the referee has ${UNSEALING_CAUSES[cause]}.`,
  torpedoLost: ({ ship, weapon }, { nameOf }) => `${nameOf(ship)} loses the torpedo in its wrecked launcher ${weapon}.`,
  transportAnnounced: ({ ship, other, blocked }, { nameOf }) =>
    `${nameOf(ship)}'s transporters ${blocked ? 'cannot get through to' : 'lock on to'} ${nameOf(other)}.`,
  transported: ({ ship, other, squads, fetch }, { nameOf }) =>
    `${nameOf(ship)} ${fetch ? 'brings' : 'sends'} ${counted(squads, 'squad')} ${fetch ? 'back from' : 'to'} ${nameOf(other)}.`,
  raided: ({ ship, other, box, destroyed, returned }, { battle, nameOf }) =>
    `${nameOf(ship)}'s raiders ${destroyed ? 'destroy' : 'fail to reach'} ${nameOf(other)}'s ${boxName(battle, shipOf(battle, other), box)}, and ${returned ? 'come home' : 'are lost'}.`,
  marinesFought: ({ ship, side, squads, casualties }, { battle, nameOf }) =>
    `Aboard ${nameOf(ship)}, ${sideName(battle, side)} fights with ${counted(squads, 'squad')} and inflicts ${counted(casualties, 'casualty', 'casualties')}.`,
  shipTaken: ({ ship, side }, { battle, nameOf }) =>
    `${nameOf(ship)} is ${isCaptured(shipOf(battle, ship)) ? 'captured' : 'retaken'} by ${sideName(battle, side)}.`,
  researched: (event, { battle, nameOf }) =>
    `${nameOf(event.ship)}'s labs gather ${event.points} from range ${event.range}, making ${event.total} of ${battle.research?.needed}.`,
  cardsDrawn: ({ ship, count }, { nameOf }) => `${nameOf(ship)} holds ${counted(count, 'card')}.`,
  cardPlayed: ({ play }, context) => playText(play, context),
  offerAnswered: ({ ship, accepted }, { nameOf }) => `${nameOf(ship)} ${accepted ? 'accepts' : 'refuses'} the card.`,
  excessIgnored: ({ ship }, { nameOf }) => `${nameOf(ship)} holds together through a frame hit.`,
  loadoutChanged: ({ ship, weapon, drones, rounds }, { nameOf }) =>
    `${nameOf(ship)} loads rack ${weapon} with ${loadoutName({ drones, rounds })}.`,
} satisfies Partial<Sentences>;
