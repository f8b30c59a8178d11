import * as z from 'zod';
import type { Refusal, SeatId } from '#engine/contract';
import { sameHex } from '#geometry/hex';
import { required } from '#support/lookup';
import { refuseRestrained, refuseUnpowered, refuseWeapons } from '../activity/restraints';
import { activeShips, craftAt, designOf, findPiece, isShuttle, shipOf } from '../battle';
import { endsBlock, IMPULSES_PER_TURN, now } from '../impulse-chart';
import { removeShip } from '../removal';
import { facingSchema } from '../schemas';
import { isSettled, settle } from '../settled';
import type { Battle, Ship, ShipId } from '../state';
import { type FcTransaction, refusal } from '../types';
import { isSpent, launchFighter, refuseFighter } from './fighters';
import { launchFacings, launchSeeker, refuseLaunchTarget } from './launching';
import { launchCraft, shuttleDesign } from './small-craft';

const rule = 'fc-madness/shuttles';
export const TURNS_TO_ARM_SUICIDE = 3;
export const MOST_SUICIDE_ENERGY = 3;
const DAMAGE_PER_POINT = 2;

export const sortieSchema = z.strictObject({
  ship: z.string(),
  /** With a target it is the armed suicide shuttle; without, a manned one. */
  target: z.string().optional(),
  /** The type of fighter, if it is one that is launched. */
  fighter: z.string().optional(),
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

/** Empty bays are lost first, then shuttles, an armed one last, and then fighters. */
export function fitShuttlesToBays(ship: Ship): void {
  if (ship.hangar.length > ship.boxes.shuttle) ship.hangar = ship.hangar.slice(0, ship.boxes.shuttle);
  ship.shuttles = Math.min(ship.shuttles, ship.boxes.shuttle - ship.hangar.length);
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
  { target, facing, fighter }: Omit<Sortie, 'ship'>,
): Refusal | undefined {
  const closed = refuseBay(battle, ship);
  if (closed) return closed;
  if (isSettled(battle, 'launch', ship.id))
    return refusal('fc-madness/shuttle-launch', 'A ship launches one shuttle at a time.');
  if (fighter !== undefined)
    return target === undefined ? refuseFighter(battle, ship, fighter) : refusal(rule, 'A fighter is no seeker.');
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

export function launchShuttle(tx: FcTransaction, { ship: id, target, facing, fighter }: Sortie): void {
  const ship = shipOf(tx.open, id);
  settle(tx, 'launch', id);
  if (fighter !== undefined) {
    launchFighter(tx, ship, fighter, facing);
    return;
  }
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
  const design = shuttleDesign(tx.open.tables, designOf(tx.open, ship));
  const launch = { design, name: 'Shuttle', speed: tx.open.tables.shuttle.speed, facing };
  launchCraft(tx, ship, { ...launch, rule: 'fc-madness/shuttle-launch' }, (_battle, carrier) => {
    carrier.shuttles -= 1;
  });
}

/** It has an empty bay and, for a fighter, is no faster than that. */
export function hasBayFor(ship: Ship, craft: Ship): boolean {
  return ship.shuttles + ship.hangar.length < ship.boxes.shuttle && (!craft.fighter || ship.speed <= craft.speed);
}

/** A friendly ship in its hex with a bay for it, that has not yet landed one on this impulse. */
export function berthFor(battle: Battle, shuttle: Ship, taken: readonly ShipId[] = []): Ship | undefined {
  if (!isShuttle(shuttle)) return undefined;
  return activeShips(battle).find(
    (ship) =>
      ship.side === shuttle.side &&
      sameHex(ship.hex, shuttle.hex) &&
      hasBayFor(ship, shuttle) &&
      !refuseBay(battle, ship) &&
      !taken.includes(ship.id) &&
      !isSettled(battle, 'landing', ship.id),
  );
}

/** The seat's spent fighters that could all land on this impulse. */
export function homecomers(battle: Battle, seat: SeatId): ShipId[] {
  const taken: ShipId[] = [];
  return craftAt(battle, seat).flatMap((craft) => {
    const berth = craft.fighter && isSpent(battle, craft) && berthFor(battle, craft, taken);
    if (!berth) return [];
    taken.push(berth.id);
    return craft.id;
  });
}

export function landShuttle(tx: FcTransaction, id: ShipId): void {
  const berth = required(berthFor(tx.open, shipOf(tx.open, id)), 'berth');
  settle(tx, 'landing', berth.id);
  const { fighter } = shipOf(tx.open, id);
  tx.note((battle) => {
    const carrier = shipOf(battle, berth.id);
    // fc-madness/fighters: it takes a whole turn to rearm and mend one.
    if (fighter) carrier.hangar.push({ type: fighter, readyAt: now(battle) + IMPULSES_PER_TURN });
    else carrier.shuttles += 1;
  });
  removeShip(tx, id, 'landed', {
    type: 'shuttleLanded',
    rule: fighter ? 'fc-madness/fighters' : rule,
    ship: berth.id,
    shuttle: id,
  });
}

/** It has only its hit points. */
export function damageShuttle(tx: FcTransaction, shuttle: Ship, damage: number): void {
  const destroyed = damage >= shuttle.boxes.excess;
  const event = {
    type: 'shuttleHit',
    rule: shuttle.fighter ? 'fc-madness/fighters' : rule,
    ship: shuttle.id,
    damage,
    destroyed,
  } as const;
  tx.note((battle) => {
    battle.volleys.shift();
    shipOf(battle, shuttle.id).boxes.excess = Math.max(0, shuttle.boxes.excess - damage);
  });
  if (destroyed) removeShip(tx, shuttle.id, 'destroyed', event);
  else tx.announce(event);
}
