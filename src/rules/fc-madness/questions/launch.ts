import * as z from 'zod';
import type { Refusal, SeatId } from '../../../engine/contract';
import { firstRefusal } from '../../../engine/refusals';
import { findMount, findPiece, shipsAt } from '../battle';
import {
  canLaunch,
  freeGuidance,
  type Launch,
  launchDrone,
  launchFacings,
  launchSchema,
  launchTargets,
  readyRacks,
  refuseLaunchTarget,
} from '../drones';
import { owedInTurn, passTheWord } from '../me-too';
import { refuseUnready } from '../readiness';
import type { Battle } from '../state';
import { refusal, type SeatQuestion } from '../types';

const answer = z.strictObject({ launches: z.array(launchSchema) });
export type LaunchAnswer = z.output<typeof answer>;

const rule = 'fc-madness/drones';

function refuseLaunch(battle: Battle, seat: SeatId, launch: Launch, all: readonly Launch[]): Refusal | undefined {
  const ship = shipsAt(battle, seat).find(({ id }) => id === launch.ship);
  if (!ship) return refusal(rule, `"${launch.ship}" is not one of your ships.`);
  if (ship.power === 'shields-only') return refusal('fc-madness/no-power', `${ship.name} can only defend itself.`);
  const [mount, target] = [findMount(battle, ship, launch.weapon), findPiece(battle, launch.target)];
  if (mount?.type !== 'rack') return refusal(rule, `${ship.name} has no drone rack ${launch.weapon}.`);
  if (!target) return refusal(rule, `There is no target "${launch.target}" on the map.`);

  const fromShip = all.filter((other) => other.ship === ship.id);
  if (fromShip.filter(({ weapon }) => weapon === mount.id).length > 1)
    return refusal(rule, 'A rack launches one drone a turn.');
  const guidance = freeGuidance(battle, ship);
  if (fromShip.length > guidance) return refusal(rule, `${ship.name} can guide only ${guidance} more.`);
  if (launch.facing !== undefined && !launchFacings(ship, target).includes(launch.facing)) {
    return refusal(rule, "The target must lie in the drone's FA arc.");
  }
  return refuseUnready(battle, ship, mount) ?? refuseLaunchTarget(battle, ship, target);
}

export function refuseLaunches(battle: Battle, seat: SeatId, launches: readonly Launch[]): Refusal | undefined {
  return firstRefusal(launches, (launch) => refuseLaunch(battle, seat, launch, launches));
}

/** fc-madness/launch */
export const launchQuestion: SeatQuestion<'launch', LaunchAnswer> = {
  answer,
  owed: owedInTurn('launch', canLaunch),
  suggest: () => ({ launches: [] }),
  refuse: ({ open }, { seat }, { launches }) => refuseLaunches(open, seat, launches),
  isPass: ({ launches }) => launches.length === 0,

  sample({ open }, { seat }, random) {
    const ships = shipsAt(open, seat).filter((ship) => canLaunch(open, ship));
    const launches = ships.flatMap((ship) =>
      readyRacks(open, ship)
        .slice(0, freeGuidance(open, ship))
        .filter(() => random.chance(0.6))
        .map(({ id }) => ({ ship: ship.id, weapon: id, target: random.pick(launchTargets(open, ship)).id })),
    );
    return { launches };
  },

  apply(referee, { seat }, { launches }) {
    for (const launch of launches) {
      // An earlier drone of the same order may already have killed this target.
      if (findPiece(referee.open, launch.target)) launchDrone(referee, launch);
    }
    passTheWord(referee, seat, launches.length > 0);
  },
};
