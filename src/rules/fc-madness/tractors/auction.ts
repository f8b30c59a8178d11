import type { Refusal } from '#engine/contract';
import { range } from '#geometry/hex';
import { required } from '#support/lookup';
import { setCloak } from '../activity/cloak';
import { setErratic } from '../activity/erratic';
import { refuseLockOn, refuseRestrained } from '../activity/restraints';
import { findShip, isBase, shipOf } from '../battle';
import { couldBeHelped } from '../cards/command';
import { affords, type Energy, energy, times } from '../energy';
import { refuseExpense, spend, spendable } from '../power/power';
import { isSettled, settle } from '../settled';
import type { Battle, Link, Ship, ShipId } from '../state';
import { type FcTransaction, refusal } from '../types';
import { idleTractors } from './beams';
import { endGrip, linkOf } from './links';

const rule = 'fc-madness/tractor-auction';
export const TRACTOR_RANGE = 3;

type Auction = NonNullable<Battle['auction']>;

/** fc-madness/tractor-range */
function pricePerPoint(holder: Ship, captive: Ship): Energy {
  return energy(Math.max(1, range(holder.hex, captive.hex)));
}

export function openingCost(holder: Ship, captive: Ship, strength: number): Energy {
  return times(pricePerPoint(holder, captive), strength);
}

export interface Bidding {
  /** What the bidder has in force already. */
  standing: number;
  lowest: number;
  highest: number;
  price: Energy;
}

/** The holder must exceed the negative tractor; the captive need only match the beam. */
export function biddingAt(battle: Battle, { holder, captive, strength, bidder }: Auction): Bidding {
  const [beam, held] = [shipOf(battle, holder), shipOf(battle, captive)];
  const { negativeTractor } = held.thisTurn;
  if (bidder === captive) {
    return {
      standing: negativeTractor,
      lowest: strength,
      highest: negativeTractor + Math.floor(spendable(held)),
      price: energy(1),
    };
  }
  const price = pricePerPoint(beam, held);
  return {
    standing: strength,
    lowest: negativeTractor + 1,
    highest: strength + affords(spendable(beam), price),
    price,
  };
}

/** Whoever stops bidding loses. */
export function giveWay(tx: FcTransaction): void {
  const { bidder, ...grip } = required(tx.open.auction, 'auction');
  const { holder, captive, strength } = grip;
  if (bidder === holder) {
    endGrip(tx, grip);
    return;
  }
  tx.announce({ type: 'linkSettled', rule, ship: holder, captive, holds: true, strength }, (battle) => {
    const link = linkOf(battle, holder);
    if (link) link.strength = strength;
    else battle.links.push({ ...grip, pulls: [], owed: [] });
    battle.auction = null;
  });
  if (shipOf(tx.open, captive).erraticSince !== null) setErratic(tx, captive, false);
  if (shipOf(tx.open, captive).cloak.engaged) setCloak(tx, captive, false);
}

/** Nobody is asked who could not raise, or who would be fighting a friend. */
function closeIfUncontested(tx: FcTransaction): void {
  const battle = tx.open;
  const auction = required(battle.auction, 'auction');
  const { lowest, highest } = biddingAt(battle, auction);
  const bidder = shipOf(battle, auction.bidder);
  const isWilling = bidder.id === auction.captive && bidder.side === shipOf(battle, auction.holder).side;
  if (isWilling || (highest < lowest && !couldBeHelped(battle, bidder))) giveWay(tx);
}

/** `strength` is the bidder's new total. All that is bid is spent, win or lose. */
export function bid(tx: FcTransaction, strength: number): void {
  const auction = required(tx.open.auction, 'auction');
  const { standing, price } = biddingAt(tx.open, auction);
  const resisting = auction.bidder === auction.captive;
  const other = resisting ? auction.holder : auction.captive;
  const cost = times(price, strength - standing);
  tx.announce(
    {
      type: 'tractorBid',
      rule: price > 1 ? 'fc-madness/tractor-range' : rule,
      ship: auction.bidder,
      other,
      resisting,
      strength,
      standing,
      price,
      cost,
    },
    (battle) => {
      const ship = shipOf(battle, auction.bidder);
      spend(ship, cost);
      if (resisting) ship.thisTurn.negativeTractor = strength;
      else if (standing === 0) ship.tractorsUsed += 1;
      battle.auction = { ...auction, strength: resisting ? auction.strength : strength, bidder: other };
    },
  );
  closeIfUncontested(tx);
}

function openAuction(tx: FcTransaction, auction: Auction): void {
  tx.note((battle) => {
    battle.auction = auction;
  });
}

export function refuseTractor(battle: Battle, ship: Ship, id: ShipId, strength: number): Refusal | undefined {
  const other = findShip(battle, id);
  if (!other || other.id === ship.id) return refusal(rule, `There is no other ship "${id}" on the map.`);
  if (isBase(battle, other)) return refusal('fc-madness/tractor-rulings', 'A base cannot be held.');
  if (range(ship.hex, other.hex) > TRACTOR_RANGE)
    return refusal('fc-madness/tractor-range', 'A tractor reaches 3 hexes.');
  if (linkOf(battle, ship.id) || linkOf(battle, id)) return refusal(rule, 'A ship can be in only one link.');
  if (idleTractors(ship) === 0) return refusal(rule, `${ship.name} has no tractor left to use this turn.`);
  const { negativeTractor } = other.thisTurn;
  if (strength <= negativeTractor)
    return refusal(rule, `${other.name} has ${negativeTractor} of negative tractor in force.`);
  return (
    refuseRestrained(ship) ??
    refuseLockOn(battle, ship, other) ??
    refuseExpense('fc-madness/tractor-range', ship, openingCost(ship, other, strength))
  );
}

export function attemptTractor(tx: FcTransaction, holder: ShipId, captive: ShipId, strength: number): void {
  openAuction(tx, { holder, captive, strength: 0, bidder: holder });
  bid(tx, strength);
}

/** For a held ship to match the beam. */
export function breakingCost(battle: Battle, ship: Ship): Energy {
  return energy(required(linkOf(battle, ship.id), 'link').strength - ship.thisTurn.negativeTractor);
}

export function refuseBreakingFree(battle: Battle, ship: Ship): Refusal | undefined {
  const link = linkOf(battle, ship.id);
  if (link?.captive !== ship.id) return refusal(rule, `Nothing holds ${ship.name}.`);
  return refuseExpense(rule, ship, breakingCost(battle, ship));
}

/** Matches the beam, which reopens the auction. */
export function breakFree(tx: FcTransaction, id: ShipId): void {
  const { holder, captive, strength } = required(linkOf(tx.open, id), 'link');
  openAuction(tx, { holder, captive, strength, bidder: captive });
  bid(tx, strength);
}

export function nextLinkToKeep(battle: Battle): Link | undefined {
  return battle.links.find(({ holder }) => !isSettled(battle, 'auction', holder));
}

/** fc-madness/tractor-auction: a standing link needs fresh energy each turn. */
export function reopenLink(tx: FcTransaction): void {
  const link = nextLinkToKeep(tx.open);
  if (!link) return;
  const { holder, captive } = link;
  settle(tx, 'auction', holder);
  openAuction(tx, { holder, captive, strength: 0, bidder: holder });
  closeIfUncontested(tx);
}
