import type { Game } from '../../engine/contract';
import { entryOf } from '../../engine/lookup';
import { STARTING_AP } from './action-points';
import { ACTIONS_PER_TURN } from './activation';
import { designOf, isFlyer, isTroop, occupantOf, passengersOf } from './battle';
import { refuseGround } from './reach';
import type { Battle, Unit } from './state';
import { HITS_TO_ELIMINATE } from './terms';
import type { Company } from './types';

type Finding = string | false | null | undefined;

function placeFindings(battle: Battle, unit: Unit): Finding[] {
  const { name, status, square, carrier } = unit;
  const transport = carrier === null ? undefined : entryOf(battle.units, carrier);
  const occupant = status === 'fielded' && square && !isFlyer(battle, unit) && occupantOf(battle, square);
  const isCarried = transport?.status === 'fielded' && transport.side === unit.side && isTroop(battle, unit);
  return [
    (square !== null) !== (status === 'fielded' || status === 'bailing') &&
      `${name} has a square only if on the board.`,
    square && refuseGround(battle, unit, square)?.reason,
    occupant && occupant.id !== unit.id && `${name} and ${occupant.name} are both at ${square}.`,
    (status === 'aboard') !== isCarried && `${name} must be a troop aboard a friendly transport on the board.`,
    passengersOf(battle, unit).length > designOf(battle, unit).carries && `${name} has too many passengers.`,
  ];
}

function conditionFindings(battle: Battle, unit: Unit): Finding[] {
  const { name, hits, shaken, overwatch, tookCover, activity } = unit;
  const mostHits = isTroop(battle, unit) ? HITS_TO_ELIMINATE - 1 : 0;
  return [
    hits > mostHits && `${name} cannot carry ${hits === 1 ? 'a hit' : `${hits} hits`}.`,
    (overwatch || tookCover) && !isTroop(battle, unit) && `${name} is not a troop, so it has no overwatch or cover.`,
    overwatch && shaken && `${name} cannot be on overwatch while shaken.`,
    shaken && unit.status !== 'fielded' && unit.status !== 'bailing' && `${name} cannot be shaken off the board.`,
    activity.actions > ACTIONS_PER_TURN && `${name} has taken more than two actions.`,
  ];
}

export function violations({ open: battle }: Game<Company>): string[] {
  const findings: Finding[] = [
    ...Object.values(battle.units).flatMap((unit) => [
      ...placeFindings(battle, unit),
      ...conditionFindings(battle, unit),
    ]),
    (battle.ap < 0 || battle.ap > STARTING_AP) && `A player cannot hold ${battle.ap} AP.`,
    Object.values(battle.forces).some(({ vacancies }) => vacancies < 0) && 'More leaders were promoted than lost.',
  ];
  return findings.filter((finding) => typeof finding === 'string');
}
