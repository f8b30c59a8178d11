import type { Advice } from '#engine/captain';
import { range } from '#geometry/hex';
import { shipOf } from '#rules/fc-madness/battle';
import { times } from '#rules/fc-madness/energy';
import { squadsOf } from '#rules/fc-madness/marines/transporters';
import { isPlasmaTorpedo } from '#rules/fc-madness/seekers/payloads';
import type { Battle, Grip, Ship } from '#rules/fc-madness/state';
import { biddingAt, refuseBreakingFree, refuseTractor, TRACTOR_RANGE } from '#rules/fc-madness/tractors/auction';
import { linkOf } from '#rules/fc-madness/tractors/links';
import { isPlasma } from '#rules/fc-madness/weapons';
import { required } from '#support/lookup';
import { loadedMounts, seekersAfter, withDefenceReserved } from './appraisal';
import { isFallingTo, spareSquads } from './marines';
import type { SystemPlan } from './system-plan';

/** Why the ship should keep an enemy from running, if it should. */
function reasonToHold(battle: Battle, ship: Ship, other: Ship): string | undefined {
  if (other.side === ship.side || other.speed === 0) return undefined;
  const isHunted =
    seekersAfter(battle, other).some((seeker) => seeker.side === ship.side && isPlasmaTorpedo(seeker)) ||
    loadedMounts(battle, ship).some(({ type }) => isPlasma(type));
  if (isHunted) return 'so that it cannot outrun the plasma';
  const hasMoreToSend = squadsOf(other, ship.side) > 0 && spareSquads(battle, ship) > 0;
  return hasMoreToSend && isFallingTo(battle, ship, other) ? 'so that more marines can follow' : undefined;
}

/** Its highest bid. Before the plots it keeps half of its energy for the turn, and always some against drones. */
function ceilingOf(battle: Battle, grip: Grip, ship: Ship): number {
  const thrifty = withDefenceReserved(
    battle,
    battle.impulse === 0 ? { ...ship, energy: times(ship.energy, 1 / 2) } : ship,
  );
  return biddingAt({ ...battle, ships: { ...battle.ships, [ship.id]: thrifty } }, { ...grip, bidder: ship.id }).highest;
}

/** fc-madness/tractor-auction: whether it wins however much the other spends. A tie frees the captive. */
function isSureToWin(battle: Battle, grip: Grip, ship: Ship): boolean {
  const isHolder = ship.id === grip.holder;
  const theirs = biddingAt(battle, { ...grip, bidder: isHolder ? grip.captive : grip.holder }).highest;
  return ceilingOf(battle, grip, ship) >= theirs + Number(isHolder);
}

export function planTractor(battle: Battle, ship: Ship, enemy: Ship): SystemPlan | undefined {
  const why = range(ship.hex, enemy.hex) <= TRACTOR_RANGE && reasonToHold(battle, ship, enemy);
  const strength = enemy.thisTurn.negativeTractor + 1;
  if (!why || refuseTractor(battle, ship, enemy.id, strength)) return undefined;
  return isSureToWin(battle, { holder: ship.id, captive: enemy.id, strength: 0 }, ship)
    ? { order: { type: 'tractor', ship: ship.id, other: enemy.id, strength }, purpose: `tractor ${enemy.name}, ${why}` }
    : undefined;
}

/** Lets go once the beam has done its work, and breaks an enemy's when it is sure to. */
export function planParting(battle: Battle, ship: Ship): SystemPlan | undefined {
  const link = linkOf(battle, ship.id);
  if (!link) return undefined;
  const [holder, captive] = [shipOf(battle, link.holder), shipOf(battle, link.captive)];
  if (holder.id === ship.id) {
    // A friend in tow is somebody's own doing.
    const isTowing = captive.firstSide === ship.side;
    return isTowing || reasonToHold(battle, ship, captive)
      ? undefined
      : { order: { type: 'release', ship: ship.id, other: captive.id }, purpose: `let go of ${captive.name}` };
  }
  return holder.side !== ship.side && !refuseBreakingFree(battle, ship) && isSureToWin(battle, link, ship)
    ? {
        order: { type: 'break-free', ship: ship.id },
        purpose: `break free of ${holder.name}, which is short of energy`,
      }
    : undefined;
}

/** A captive resists for as long as it can afford to; a holder spends nothing on an auction that it might lose. */
export function bid(battle: Battle, ship: Ship): Advice {
  const auction = required(battle.auction, 'auction');
  const { lowest } = biddingAt(battle, auction);
  const why =
    ship.id === auction.captive
      ? lowest <= ceilingOf(battle, auction, ship) && 'to stay free'
      : isSureToWin(battle, auction, ship) && reasonToHold(battle, ship, shipOf(battle, auction.captive));
  return why
    ? { answer: { strength: lowest }, reason: `Bid ${lowest}, ${why}.` }
    : { answer: { strength: null }, reason: 'Give way: the beam is not worth the energy.' };
}
