import type { Game } from '#engine/contract';
import { DIE_FACES } from '#engine/dice';
import { isOnBoard, MOST_COLUMNS } from '#geometry/square';
import { entryOf } from '#support/lookup';
import { STARTING_AP } from './actions/action-points';
import { ACTIONS_PER_TURN } from './actions/activation';
import { designOf, isFlyer, isTroop, occupantOf, passengersOf } from './battle';
import { HITS_TO_ELIMINATE } from './combat/terms';
import { refuseGround } from './movement/reach';
import { brokenReferences } from './references';
import type { Battle, Unit } from './state';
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
    (hits < 0 || hits > mostHits) && `${name} cannot carry ${hits === 1 ? 'a hit' : `${hits} hits`}.`,
    (overwatch || tookCover) && !isTroop(battle, unit) && `${name} is not a troop, so it has no overwatch or cover.`,
    overwatch && shaken && `${name} cannot be on overwatch while shaken.`,
    shaken && unit.status !== 'fielded' && unit.status !== 'bailing' && `${name} cannot be shaken off the board.`,
    activity.actions > ACTIONS_PER_TURN && `${name} has taken more than two actions.`,
  ];
}

function boardFindings({ map, terrain, objectives, forces, deployment }: Battle): Finding[] {
  const zones = [...Object.values(forces), deployment].flatMap((each) => each?.zone ?? []);
  const squares = [...Object.keys(terrain), ...objectives.map(({ square }) => square), ...zones];
  const stray = squares.find((square) => !isOnBoard(map, square));
  return [
    [map.columns, map.rows].some((length) => length < 1 || length > MOST_COLUMNS) &&
      `A board is 1 to ${MOST_COLUMNS} squares each way.`,
    stray && `${stray} is off the board.`,
    deployment?.zone.length === 0 && 'A deployment needs a zone.',
  ];
}

function turnFindings({ turn, turnLimit, ap, apRolls, attack }: Battle): Finding[] {
  const faces: readonly number[] = DIE_FACES;
  return [
    (turn < 0 || turn > turnLimit) && `There is no turn ${turn} in a game of ${turnLimit}.`,
    (ap < 0 || ap > STARTING_AP) && `A player cannot hold ${ap} AP.`,
    [...apRolls, ...(attack?.dice ?? [])].some((die) => !faces.includes(die)) && 'A die shows 1 to 6.',
  ];
}

export function violations({ open: battle }: Game<Company>): string[] {
  const broken = brokenReferences(battle);
  if (broken.length > 0) return broken;
  const findings: Finding[] = [
    ...boardFindings(battle),
    ...turnFindings(battle),
    ...Object.values(battle.units).flatMap((unit) => [
      ...placeFindings(battle, unit),
      ...conditionFindings(battle, unit),
    ]),
    Object.values(battle.forces).some(({ vacancies }) => vacancies < 0) && 'More leaders were promoted than lost.',
  ];
  return findings.filter((finding) => typeof finding === 'string');
}
