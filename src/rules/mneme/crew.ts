import type { Refusal } from '#engine/contract';
import { required } from '#support/lookup';
import { OFFICERS, type Role } from './design';
import { ROLE_NAMES } from './names';
import type { Ship, Skill, Station } from './state';
import { refusal } from './types';

export const MINOR_ACTIONS = 3;
export const WOUNDS_TO_FALL = 14;
export const GUNNERS: readonly Role[] = ['gunner', 'missileer'];

export const SKILLS: Record<Role, Skill> = {
  captain: 'Leadership',
  navcomm: 'Comms',
  engineer: 'Engineering',
  pilot: 'Piloting',
  gunner: 'Gunnery',
  missileer: 'Gunnery',
  'comms-assistant': 'Comms',
  'engineering-assistant': 'Engineering',
  'gunners-mate': 'Gunnery',
};

export function findStation(ship: Ship, role: Role): Station | undefined {
  return ship.crew.find((station) => station.role === role);
}

export function stationOf(ship: Ship, role: Role): Station {
  return required(findStation(ship, role), `${role} aboard ${ship.name}`);
}

export const isOfficer = ({ role }: Station) => (OFFICERS as readonly Role[]).includes(role);
export const isDown = ({ wounds }: Station) => wounds >= WOUNDS_TO_FALL;
export const officersOf = (ship: Ship) => ship.crew.filter(isOfficer);

/** Someone alive and on their feet. */
export const isCharacter = (station: Station) => !station.isAutomated && !isDown(station);

export function leaderOf(ship: Ship): Station | undefined {
  return ship.crew.find((station) => station.role === 'captain' && isCharacter(station));
}

/** mneme/automated: the machine works at DM+0, and stands in for a fallen officer. */
export const skillOf = (station: Station) => (isCharacter(station) ? station.skill : 0);

/** mneme/action-limit. mneme/poor-morale: a cowed character loses a minor action. */
export function actionsAllowed(ship: Ship, station: Station): number {
  if (!isOfficer(station)) return 0;
  return MINOR_ACTIONS - Number(ship.morale === 'cowed' && isCharacter(station));
}

export function refuseAbsent(ship: Ship, role: Role): Refusal | undefined {
  return findStation(ship, role) ? undefined : refusal('mneme/crew', `${ship.name} has no ${ROLE_NAMES[role]}.`);
}
