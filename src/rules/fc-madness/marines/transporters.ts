import type { Refusal, SideId } from '#engine/contract';
import { range } from '#geometry/hex';
import { highestBy, lowestBy } from '#support/choosing';
import { sequence } from '#support/lists';
import { required } from '#support/lookup';
import { counted } from '#support/words';
import { refuseLockOn, refuseRestrained, refuseUnpowered } from '../activity/restraints';
import type { TransporterOrder } from '../activity/system-orders';
import { findShip, hasControl, shipOf } from '../battle';
import { openWindow } from '../cards/command';
import { boxesLeft, contentsToRestore, loseBox, mendableBoxes, sameBox } from '../damage/boxes';
import { dropShield, shieldStrength } from '../damage/shields';
import { energy, NO_ENERGY } from '../energy';
import { shieldName, shieldsToward } from '../fire/sighting';
import { refuseExpense, spend } from '../power/power';
import type { Battle, Box, Shield, Ship } from '../state';
import { releaseUnheld } from '../tractors/beams';
import { type FcTransaction, refusal, rollDie } from '../types';

const rule = 'fc-madness/transporters';
export const TRANSPORTER_RANGE = 5;
const COST_FOR_THE_TURN = energy(1);
export const RAID = { destroys: [1, 2], returns: [1, 6] };

export function squadsOf(ship: Ship, side: SideId): number {
  return ship.marines[side] ?? 0;
}

const idleTransporters = (ship: Ship) => Math.max(0, ship.boxes.transporter - ship.thisTurn.transportersUsed);
const squadsPerTransporter = (ship: Ship, other: Ship) => (ship.boons.moreSquads || other.boons.moreSquads ? 1.5 : 1);
const costFor = (ship: Ship) => (ship.thisTurn.transportersUsed > 0 ? NO_ENERGY : COST_FOR_THE_TURN);

/** fc-madness/card-transport: the card may be played at either end. */
export function transporterCapacity(ship: Ship, other = ship): number {
  return Math.ceil(idleTransporters(ship) * squadsPerTransporter(ship, other));
}

/** Anything but the frame. */
export function raidableBoxes(battle: Battle, ship: Ship): Box[] {
  return mendableBoxes(battle, ship).filter((box) => boxesLeft(ship, box) > 0);
}

/** On a boundary, a ship that wants the transport uses its weaker shield and one that does not, its stronger. */
export function shieldInTheWay(ship: Ship, toward: Ship, isWilling: boolean): Shield {
  const [shield] = (isWilling ? lowestBy : highestBy)(shieldsToward(ship, toward), (each) =>
    shieldStrength(ship, each),
  );
  return required(shield, 'shield');
}

export function refuseTransport(battle: Battle, ship: Ship, order: TransporterOrder): Refusal | undefined {
  const other = findShip(battle, order.other);
  if (!other || other.id === ship.id) return refusal(rule, `There is no other ship "${order.other}" on the map.`);
  if (!hasControl(ship)) return refusal(rule, `${ship.name} has no control boxes.`);
  if (range(ship.hex, other.hex) > TRANSPORTER_RANGE) return refusal(rule, 'A transporter reaches 5 hexes.');
  const { squads, fetch } = order.type === 'raid' ? { squads: 1, fetch: false } : order;
  const capacity = order.type === 'raid' ? idleTransporters(ship) : transporterCapacity(ship, other);
  if (squads > capacity)
    return refusal(rule, `Its transporters can carry ${counted(capacity, 'more squad')} this turn.`);
  const origin = fetch ? other : ship;
  if (squads > squadsOf(origin, ship.side))
    return refusal(rule, `You have ${counted(squadsOf(origin, ship.side), 'squad')} on ${origin.name}.`);
  const isHostile = other.side !== ship.side;
  if (order.type === 'raid' && !(isHostile && raidableBoxes(battle, other).some((box) => sameBox(box, order.box)))) {
    return refusal(rule, 'A raid needs a working box of an enemy ship.');
  }
  const shield = shieldInTheWay(other, ship, false);
  if (isHostile && shieldStrength(other, shield) > 0)
    return refusal(rule, `Shield ${shieldName(shield)} of ${other.name} is up.`);
  return (
    refuseUnpowered(ship) ??
    refuseRestrained(ship) ??
    refuseLockOn(battle, ship, other) ??
    refuseExpense(rule, ship, costFor(ship))
  );
}

/** The side drops whichever of its own shields are in the way, and a hostile target may answer with a card. */
export function announceTransport(tx: FcTransaction, order: TransporterOrder): void {
  const [ship, other] = [shipOf(tx.open, order.ship), shipOf(tx.open, order.other)];
  for (const [end, toward] of [
    [ship, other],
    [other, ship],
  ] as const) {
    const shield = shieldInTheWay(end, toward, true);
    if (end.side === ship.side && shieldStrength(end, shield) > 0) dropShield(tx, end.id, shield);
  }
  tx.announce({ type: 'transportAnnounced', rule, ship: ship.id, other: other.id, blocked: false }, (battle) => {
    battle.transport = order;
  });
  if (other.side !== ship.side) openWindow(tx, 'transporter', [other.id]);
}

function useTransporters(ship: Ship, other: Ship, squads: number): void {
  spend(ship, costFor(ship));
  const needed = sequence(squads, 1).find((count) => Math.ceil(count * squadsPerTransporter(ship, other)) >= squads);
  ship.thisTurn.transportersUsed += needed ?? squads;
  for (const end of [ship, other]) delete end.boons.moreSquads;
}

type Raid = Extract<TransporterOrder, { type: 'raid' }>;

function sendRaider(tx: FcTransaction, { ship, other, box }: Raid, isFirst: boolean): void {
  const { seat, side } = shipOf(tx.open, ship);
  const die = rollDie(tx, seat, `the raid on ${shipOf(tx.open, other).name}`, rule);
  const [destroyed, returned] = [RAID.destroys.includes(die), RAID.returns.includes(die)];
  tx.announce({ type: 'raided', rule, ship, other, box, destroyed, returned }, (battle) => {
    const raider = shipOf(battle, ship);
    if (isFirst) useTransporters(raider, shipOf(battle, other), 1);
    if (!returned) raider.marines[side] = squadsOf(raider, side) - 1;
    if (!destroyed) return;
    shipOf(battle, other).beforeVolley = contentsToRestore(tx.open, shipOf(tx.open, other));
    loseBox(battle, shipOf(battle, other), box);
  });
  releaseUnheld(tx, other);
  if (destroyed) openWindow(tx, 'damaged', [other]);
}

/** fc-madness/card-transport: one squad and half again, rounded up, makes two. The second goes if the box still stands. */
function raid(tx: FcTransaction, order: Raid): void {
  const [ship, other] = [shipOf(tx.open, order.ship), shipOf(tx.open, order.other)];
  sendRaider(tx, order, true);
  const hasSecond = ship.boons.moreSquads && squadsOf(ship, ship.side) > 1;
  if (hasSecond && boxesLeft(shipOf(tx.open, other.id), order.box) > 0) sendRaider(tx, order, false);
}

function carry(
  tx: FcTransaction,
  { ship, other, squads, fetch }: Extract<TransporterOrder, { type: 'transport' }>,
): void {
  tx.announce({ type: 'transported', rule, ship, other, squads, fetch }, (battle) => {
    const [own, far] = [shipOf(battle, ship), shipOf(battle, other)];
    const sent = fetch ? -squads : squads;
    useTransporters(own, far, squads);
    own.marines[own.side] = squadsOf(own, own.side) - sent;
    far.marines[own.side] = squadsOf(far, own.side) + sent;
    if (!fetch) own.thisTurn.boarded.push(other);
  });
}

/** fc-madness/card-shield-shift: a transporter that has been blocked is not spent. */
export function completeTransport(tx: FcTransaction): void {
  const order = tx.open.transport;
  if (!order) return;
  tx.note((battle) => {
    battle.transport = null;
  });
  if (refuseTransport(tx.open, shipOf(tx.open, order.ship), order)) {
    tx.announce({ type: 'transportAnnounced', rule, ship: order.ship, other: order.other, blocked: true });
  } else if (order.type === 'raid') raid(tx, order);
  else carry(tx, order);
}
