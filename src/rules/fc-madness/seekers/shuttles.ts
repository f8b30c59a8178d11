import * as z from 'zod';
import type { Refusal } from '#engine/contract';
import { FACINGS, sameHex } from '#geometry/hex';
import { required } from '#support/lookup';
import { refuseRestrained, refuseUnpowered, refuseWeapons } from '../activity/restraints';
import { activeShips, designOf, findPiece, isShuttle, shipOf } from '../battle';
import { type Design, designSchema } from '../design';
import { endsBlock } from '../impulse-chart';
import { FRESH_COUNTS } from '../movement/maneuvers';
import { removeShip } from '../removal';
import { newShip } from '../scenario/new-ship';
import { facingSchema } from '../schemas';
import { isSettled, settle } from '../settled';
import type { Battle, Ship, ShipId } from '../state';
import type { Tables } from '../tables';
import { type FcTransaction, refusal } from '../types';
import { launchFacings, launchSeeker, refuseLaunchTarget } from './launching';

const rule = 'fc-madness/shuttles';
export const TURNS_TO_ARM_SUICIDE = 3;
export const MOST_SUICIDE_ENERGY = 3;
const DAMAGE_PER_POINT = 2;

export const sortieSchema = z.strictObject({
  ship: z.string(),
  /** With a target it is the armed suicide shuttle; without, a manned one. */
  target: z.string().optional(),
  facing: facingSchema.optional(),
});
export type Sortie = z.output<typeof sortieSchema>;

export function canArmSuicide(ship: Ship): boolean {
  return ship.shuttles > 0 && ship.suicide.turns < TURNS_TO_ARM_SUICIDE;
}

export function isSuicideArmed({ suicide }: Ship): boolean {
  return suicide.turns === TURNS_TO_ARM_SUICIDE;
}

export function suicideWarhead({ suicide }: Ship): number {
  return suicide.energy * DAMAGE_PER_POINT;
}

/** The three turns must run on without a break. */
export function armSuicide(ship: Ship, points: number): void {
  if (points > 0) ship.suicide = { turns: ship.suicide.turns + 1, energy: ship.suicide.energy + points };
  else if (ship.suicide.turns > 0 && !isSuicideArmed(ship)) disarmSuicide(ship);
}

function disarmSuicide(ship: Ship): void {
  ship.suicide = { turns: 0, energy: 0 };
}

/** Empty bays are lost first, and an armed shuttle last. */
export function fitShuttlesToBays(ship: Ship): void {
  ship.shuttles = Math.min(ship.shuttles, ship.boxes.shuttle);
  if (ship.shuttles === 0 && ship.suicide.turns > 0) disarmSuicide(ship);
}

/** fc-madness/shuttle-launch */
function refuseBay(battle: Battle, ship: Ship): Refusal | undefined {
  if (!endsBlock(battle))
    return refusal('fc-madness/shuttle-launch', 'Shuttles launch and land only on impulses divisible by 4.');
  return refuseUnpowered(ship) ?? refuseRestrained(ship);
}

export function refuseSortie(
  battle: Battle,
  ship: Ship,
  { target, facing }: Omit<Sortie, 'ship'>,
): Refusal | undefined {
  const closed = refuseBay(battle, ship);
  if (closed) return closed;
  if (isSettled(battle, 'launch', ship.id))
    return refusal('fc-madness/shuttle-launch', 'A ship launches one shuttle at a time.');
  if (target === undefined) {
    return ship.shuttles > Math.sign(ship.suicide.turns)
      ? undefined
      : refusal(rule, `${ship.name} has no shuttle free.`);
  }
  const quarry = findPiece(battle, target);
  if (!isSuicideArmed(ship)) return refusal(rule, `${ship.name} has no suicide shuttle armed.`);
  if (!quarry) return refusal(rule, `There is no target "${target}" on the map.`);
  if (facing !== undefined && !launchFacings(ship, quarry).includes(facing))
    return refusal(rule, "The target must lie in the shuttle's FA arc.");
  return refuseWeapons(battle, ship) ?? refuseLaunchTarget(battle, ship, quarry);
}

function shuttleDesign(tables: Tables, { fleet }: Design): Design {
  return designSchema.parse({
    id: `${fleet.slice(0, 32)}-shuttle`,
    name: 'Shuttle',
    fleet,
    hull: 'shuttle',
    points: 1,
    sizeClass: 5,
    moveCost: 1,
    turnCategory: 'AA',
    damageControl: 0,
    shields: FACINGS.map(() => 0),
    boxes: { excess: tables.shuttle.toughness },
    weapons: [{ id: '1', type: 'ph-3' }],
  });
}

export function launchShuttle(tx: FcTransaction, { ship: id, target, facing }: Sortie): void {
  const ship = shipOf(tx.open, id);
  settle(tx, 'launch', id);
  if (target !== undefined) {
    launchSeeker(
      tx,
      { ship: id, target, facing },
      { kind: 'suicide-shuttle', warhead: suicideWarhead(ship) },
      (_battle, carrier) => {
        carrier.shuttles -= 1;
        disarmSuicide(carrier);
      },
    );
    return;
  }
  const number = tx.open.seekersLaunched + 1;
  const design = shuttleDesign(tx.open.tables, designOf(tx.open, ship));
  const { side, seat, hex, cameFrom, movedAt } = ship;
  const identity = {
    id: `shuttle:${number}`,
    name: `Shuttle ${number}`,
    side,
    seat,
    hex,
    facing: facing ?? ship.facing,
  };
  tx.announce(
    { type: 'shuttleLaunched', rule: 'fc-madness/shuttle-launch', ship: id, shuttle: identity.id },
    (battle) => {
      battle.seekersLaunched = number;
      battle.designs[design.id] = design;
      battle.ships[identity.id] = {
        ...newShip(battle, design, identity),
        ...FRESH_COUNTS,
        cameFrom,
        movedAt,
        mothership: id,
        speed: battle.tables.shuttle.speed,
      };
      shipOf(battle, id).shuttles -= 1;
    },
  );
}

/** A friendly ship in its hex with an empty bay, that has not yet landed one on this impulse. */
export function berthFor(battle: Battle, shuttle: Ship, taken: readonly ShipId[] = []): Ship | undefined {
  if (!isShuttle(shuttle)) return undefined;
  return activeShips(battle).find(
    (ship) =>
      ship.side === shuttle.side &&
      sameHex(ship.hex, shuttle.hex) &&
      ship.shuttles < ship.boxes.shuttle &&
      !refuseBay(battle, ship) &&
      !taken.includes(ship.id) &&
      !isSettled(battle, 'landing', ship.id),
  );
}

export function landShuttle(tx: FcTransaction, id: ShipId): void {
  const berth = required(berthFor(tx.open, shipOf(tx.open, id)), 'berth');
  settle(tx, 'landing', berth.id);
  tx.note((battle) => {
    shipOf(battle, berth.id).shuttles += 1;
  });
  removeShip(tx, id, 'landed', { type: 'shuttleLanded', rule, ship: berth.id, shuttle: id });
}

/** It has only its hit points. */
export function damageShuttle(tx: FcTransaction, shuttle: Ship, damage: number): void {
  const destroyed = damage >= shuttle.boxes.excess;
  const event = { type: 'shuttleHit', rule, ship: shuttle.id, damage, destroyed } as const;
  tx.note((battle) => {
    battle.volleys.shift();
    shipOf(battle, shuttle.id).boxes.excess = Math.max(0, shuttle.boxes.excess - damage);
  });
  if (destroyed) removeShip(tx, shuttle.id, 'destroyed', event);
  else tx.announce(event);
}
