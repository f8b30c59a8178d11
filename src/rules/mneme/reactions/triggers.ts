import type { Refusal } from '#engine/contract';
import { range } from '#geometry/hex';
import { isForestalled, opponentOf, pendingDeed } from '../actions/pending';
import { isActive, isSmallCraft, shipOf } from '../battle';
import { isBeam } from '../combat/attack';
import { GUNNERS, isCharacter, isOfficer, SKILLS } from '../crew';
import { refuseRepair } from '../damage/repairs';
import { isWrecked, partCondition } from '../damage/systems';
import type { Role } from '../design';
import { refuseFlying, refuseGoingBallistic } from '../helm';
import { ROLE_NAMES } from '../names';
import { refuseSensorWork } from '../sensors';
import { SHORT_RANGE } from '../space';
import type { Battle, Ship, Station, WindowKind } from '../state';
import { refusal } from '../types';
import { pointDefenseOf, sandcastersOf } from './defenses';
import { REACTIONS, type Reaction, type ReactionType } from './reaction';

/** The reactions that answer each kind of trigger. */
export const OFFERED: Record<WindowKind, readonly ReactionType[]> = {
  task: ['aid', 'oppose', 'go-ballistic'],
  beam: ['aid', 'cast-sand', 'dodge', 'go-ballistic'],
  intercept: ['point-defense', 'cast-sand'],
  impact: ['aid', 'dodge', 'go-ballistic'],
  damage: ['damage-control'],
  morale: ['manage-morale'],
};

/** Whose they are. Anyone may aid, and the action says who may oppose it. */
export const POSTS: Partial<Record<ReactionType, readonly Role[]>> = {
  'point-defense': GUNNERS,
  'cast-sand': GUNNERS,
  dodge: ['pilot'],
  'go-ballistic': ['pilot'],
  'damage-control': ['engineer'],
  'manage-morale': ['captain'],
};

/** The ship that the attack or action at hand is aimed at. */
const aimActionsAt = ({ attack, turn }: Battle) => attack?.target ?? turn?.action?.target;

/** The officer whose roll is at hand. */
const rollerOf = ({ attack, turn }: Battle) => attack?.role ?? turn?.action?.role;

function isNearSalvo(battle: Battle, ship: Ship): boolean {
  const target = shipOf(battle, battle.attack?.target);
  if (target.id === ship.id) return true;
  return target.side === ship.side && !isSmallCraft(battle, ship) && range(ship.hex, target.hex) <= SHORT_RANGE;
}

/** Whether the trigger is this ship's to answer in that way at all. */
export function concerns(battle: Battle, ship: Ship, type: ReactionType): boolean {
  const kind = battle.window?.kind;
  if (!kind || !isActive(ship) || !OFFERED[kind].includes(type)) return false;
  if (kind === 'intercept') return isNearSalvo(battle, ship);
  if (type === 'damage-control') return ship.thisRound.systemsHit.length > 0 && !isWrecked(battle, ship);
  if (type === 'manage-morale') return ship.thisRound.failedMorale;
  if (type === 'aid') return battle.turn?.ship === ship.id && !battle.attack?.group;
  if (type !== 'oppose')
    return aimActionsAt(battle) === ship.id && shipOf(battle, battle.turn?.ship).side !== ship.side;
  const deed = pendingDeed(battle);
  return deed !== undefined && opponentOf(deed)?.ship.id === ship.id && !isForestalled(deed);
}

/** mneme/aid. mneme/assistants */
export function refuseHelper(helper: Station, helped: Role | undefined): Refusal | undefined {
  if (!helped || helper.role === helped) return refusal('mneme/aid', 'Nobody can aid their own roll.');
  if (isOfficer(helper) || (isCharacter(helper) && SKILLS[helper.role] === SKILLS[helped])) return undefined;
  return refusal('mneme/assistants', `The ${ROLE_NAMES[helper.role]} cannot aid the ${ROLE_NAMES[helped]}.`);
}

function refuseOpposing(battle: Battle, ship: Ship, { role }: Station): Refusal | undefined {
  const deed = pendingDeed(battle);
  if (!deed || opponentOf(deed)?.role !== role)
    return refusal('mneme/oppose', `It is not the ${ROLE_NAMES[role]}’s function to oppose that.`);
  if (role === 'pilot') return refuseFlying(battle, ship);
  return role === 'navcomm' ? refuseSensorWork(battle, ship) : undefined;
}

function refuseSand(battle: Battle, ship: Ship): Refusal | undefined {
  const { attack, houseRules } = battle;
  if (sandcastersOf(battle, ship).count === 0 || ship.isDark)
    return refusal('mneme/cast-sand', `${ship.name} has no sandcaster ready.`);
  if (!attack || attack.salvo) return undefined;
  if (!isBeam(battle, attack)) return refusal('mneme/cast-sand', 'Sand stops only beams and missiles.');
  const isNear = range(ship.hex, shipOf(battle, attack.attacker).hex) <= SHORT_RANGE;
  if (isNear || houseRules.sandAtAnyRange) return undefined;
  return refusal('mneme/sand-range', 'Sand works only against an attacker at Short range or nearer.');
}

type Condition = (battle: Battle, ship: Ship, station: Station, reaction: Reaction) => Refusal | undefined;

const CONDITIONS: Record<ReactionType, Condition> = {
  aid: (battle, _, station) => refuseHelper(station, rollerOf(battle)),
  oppose: refuseOpposing,
  'point-defense': (battle, ship) =>
    pointDefenseOf(battle, ship).count > 0
      ? undefined
      : refusal('mneme/point-defense', `${ship.name} has no turret that can fire.`),
  'cast-sand': refuseSand,
  dodge: (battle, ship) =>
    partCondition(battle, ship, 'sensors') === 'destroyed'
      ? refusal('mneme/component-damage', `With its sensors destroyed, ${ship.name} cannot dodge.`)
      : refuseFlying(battle, ship),
  'go-ballistic': refuseGoingBallistic,
  'damage-control': (battle, ship, _, { system = '' }) =>
    ship.thisRound.systemsHit.includes(system)
      ? refuseRepair(battle, ship, system)
      : refusal('mneme/damage-control', 'As a reaction, it answers only this round’s damage.'),
  'manage-morale': () => undefined,
};

/** Why the station cannot answer the open window in that way, whatever it has left to spend. */
export function refuseTrigger(battle: Battle, ship: Ship, station: Station, reaction: Reaction): Refusal | undefined {
  const { type } = reaction;
  const { name, rule } = REACTIONS[type];
  if (!concerns(battle, ship, type)) return refusal(rule, `Nothing that ${ship.name} faces now calls for ${name}.`);
  if (POSTS[type]?.includes(station.role) === false)
    return refusal(rule, `${name} is not the ${ROLE_NAMES[station.role]}’s function.`);
  if (ship.morale === 'panicked' && type !== 'manage-morale')
    return refusal('mneme/poor-morale', `${ship.name}’s crew has panicked, and does nothing.`);
  return CONDITIONS[type](battle, ship, station, reaction);
}
