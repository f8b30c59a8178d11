import type { Refusal } from '#engine/contract';
import { FACINGS, type Hex, isOnMap, neighbour, range, sameHex, squaredDistance } from '#geometry/hex';
import { lowestBy } from '#support/choosing';
import { counted } from '#support/words';
import { enemiesOf } from '../battle';
import { partCondition } from '../damage/systems';
import { pilotingDms, refuseThrust, thrustLeft } from '../helm';
import { flight } from '../space';
import { type MnemeTransaction, refusal } from '../types';
import { type ActionRule, type Deed, deedOf, targetOf } from './action';

const rule = 'mneme/thrust';

function refuseManeuvering({ battle, ship }: Deed): Refusal | undefined {
  if (ship.stance.thrustSpent > 0) return refusal(rule, `${ship.name} has made its one maneuver of the turn.`);
  return refuseThrust(battle, ship);
}

function refuseCourse({ battle, ship, action: { to } }: Deed): Refusal | undefined {
  if (!to || !isOnMap(battle.map, to) || sameHex(to, ship.hex)) return refusal(rule, 'Pick another hex of the map.');
  const [hexes, left] = [range(ship.hex, to), thrustLeft(battle, ship)];
  const reach = `${ship.name} can fly ${left}${ship.stance.isBurning ? ' with a Full Burn' : ''}`;
  if (hexes > left) return refusal(rule, `That is ${counted(hexes, 'hex', 'hexes')}, and ${reach}.`);
  const nearest = (hex: Hex) => Math.min(...enemiesOf(battle, ship).map((enemy) => range(hex, enemy.hex)));
  const isFleeing = nearest(to) > nearest(ship.hex);
  return ship.morale === 'panicked' && !isFleeing
    ? refusal('mneme/poor-morale', 'A panicked crew will only move away.')
    : undefined;
}

export const courseOf = ({ battle, ship, action }: Deed) =>
  flight(battle, ship, action.to ?? ship.hex, thrustLeft(battle, ship));

function maneuver(deed: Deed): void {
  const { battle, ship } = deed;
  const { hex, heading, steps } = courseOf(deed);
  Object.assign(ship, { hex, heading });
  ship.stance.thrustSpent += steps;
  if (partCondition(battle, ship, 'structure') === 'disabled') ship.thisRound.strain += steps;
}

/** mneme/range-check: one hex straight toward the target, or straight away, if the map has one. */
function edgingCourse(deed: Deed) {
  const { battle, ship, action } = deed;
  const [goal, sign] = [targetOf(deed).hex, action.way === 'farther' ? -1 : 1];
  const steps = FACINGS.map((facing) => neighbour(ship.hex, facing)).filter(
    (hex) => isOnMap(battle.map, hex) && range(ship.hex, goal) - range(hex, goal) === sign,
  );
  const [to = ship.hex] = lowestBy(steps, (hex) => sign * squaredDistance(hex, goal));
  return flight(battle, ship, to, 1);
}

export function refuseEdging(deed: Deed): Refusal | undefined {
  const isBlocked = edgingCourse(deed).steps === 0;
  return (
    refuseThrust(deed.battle, deed.ship) ??
    (isBlocked ? refusal('mneme/range-check', 'No hex lies that way.') : undefined)
  );
}

export function edge(deed: Deed): void {
  const { hex, heading } = edgingCourse(deed);
  Object.assign(deed.ship, { hex, heading });
}

export function announceEdging(tx: MnemeTransaction, deed: Deed): void {
  const [ship, { path }] = [deed.ship.id, edgingCourse(deed)];
  tx.announce({ type: 'moved', rule: 'mneme/range-check', ship, path, how: 'range-check' }, (battle) =>
    edge(deedOf(battle, ship, deed.action)),
  );
}

const common = { rule, roles: ['pilot'], isCountedOn: true } as const;

/** mneme/thrust */
export const MOVES = {
  maneuver: {
    ...common,
    name: 'Maneuver',
    cost: 'minor',
    refuse: (deed) => refuseManeuvering(deed) ?? refuseCourse(deed),
    change: maneuver,
    perform(tx, deed) {
      const ship = deed.ship.id;
      tx.announce({ type: 'moved', rule, ship, path: courseOf(deed).path, how: 'maneuver' }, (battle) =>
        maneuver(deedOf(battle, ship, deed.action)),
      );
    },
  },
  'full-burn': {
    ...common,
    name: 'Full Burn',
    cost: 'significant',
    refuse: refuseManeuvering,
    dms: ({ battle, ship }) => pilotingDms(battle, ship),
    change({ ship }) {
      ship.stance.isBurning = true;
    },
  },
} satisfies Record<string, ActionRule>;
