import { actionTask, pendingDeed } from '../actions/pending';
import { shipOf } from '../battle';
import { attackTask, gunnerDms, macOf, operatorDms } from '../combat/attack';
import { SKILLS, stationOf } from '../crew';
import { repairDifficulty } from '../damage/repairs';
import { type Battery, systemOf } from '../damage/systems';
import { pilotingDms } from '../helm';
import { ROLE_NAMES, systemName } from '../names';
import type { Battle, Declared, Modifier, Ship, Spent, Task } from '../state';
import { coordinationDms, dm, STANDARD, stationDms } from '../tasks';
import { pointDefenseOf, sandcastersOf } from './defenses';
import { hasOwnRoll, REACTIONS } from './reaction';

const EVADE_BONUS = 2;

type Terms = Partial<Pick<Task, 'purpose' | 'dms' | 'difficulty' | 'against'>>;

/** mneme/point-defense. mneme/cast-sand: one roll, opposed by the skill of whoever fired. */
function gunneryTerms(battle: Battle, { count, isDamaged }: Battery, rule: Modifier['rule']): Terms {
  const { attack } = battle;
  return {
    dms: [
      ...dm(`MAC of ${count}`, macOf(battle, count).dm, 'mneme/combined-defense'),
      ...dm('damaged mounts', isDamaged && -2, 'mneme/damaged-mounts'),
    ],
    against: attack ? operatorDms(battle, attack, 'enemy Gunnery', rule) : [],
  };
}

function termsOf(battle: Battle, ship: Ship, { type, system }: Declared): Terms {
  switch (type) {
    case 'point-defense':
      return gunneryTerms(battle, pointDefenseOf(battle, ship), 'mneme/point-defense');
    case 'cast-sand':
      return gunneryTerms(battle, sandcastersOf(battle, ship), 'mneme/cast-sand');
    case 'dodge':
      return {
        dms: [...dm('evading', ship.stance.evasion > 0 && EVADE_BONUS, 'mneme/evade'), ...pilotingDms(battle, ship)],
        against: battle.attack ? gunnerDms(battle, battle.attack) : [],
      };
    case 'damage-control':
      return {
        purpose: `Damage Control on the ${systemName(systemOf(ship, system))}`,
        difficulty: repairDifficulty(systemOf(ship, system)),
      };
    case 'manage-morale':
      return { difficulty: ship.rallyTarget };
    default:
      return {};
  }
}

/** mneme/aid: against the same target number as the roll that it helps. */
export function aidTask(battle: Battle, helper: Spent, helped: Task): Task {
  const ship = shipOf(battle, helped.ship);
  return {
    ...helped,
    role: helper.role,
    purpose: `Aid to the ${ROLE_NAMES[helped.role]}`,
    rule: 'mneme/aid',
    dms: [...stationDms(battle, stationOf(ship, helper.role), helped.skill), ...helper.dms, ...coordinationDms(ship)],
    mayReroll: stationOf(ship, helper.role).isInspired,
  };
}

function ownTask(battle: Battle, declared: Declared): Task {
  const { role, type } = declared;
  const ship = shipOf(battle, declared.ship);
  const { name, rule } = REACTIONS[type];
  const { purpose = name, dms = [], difficulty = STANDARD, against = [] } = termsOf(battle, ship, declared);
  const own = [...stationDms(battle, stationOf(ship, role)), ...declared.dms, ...dms];
  return {
    ship: ship.id,
    role,
    skill: SKILLS[role],
    purpose,
    rule,
    dms: own,
    difficulty,
    against,
    mayReroll: stationOf(ship, role).isInspired,
  };
}

/** The acting ship's roll, as the declarations so far leave it. A dodged attack is a contest, seen from the gunner's end. */
export function triggeringTask(battle: Battle): Task | undefined {
  const deed = pendingDeed(battle);
  if (!battle.attack) return deed && actionTask(deed);
  const task = attackTask(battle, battle.attack);
  const dodge = battle.window?.declared.find(({ type }) => type === 'dodge');
  return dodge ? { ...task, difficulty: STANDARD, against: ownTask(battle, dodge).dms } : task;
}

/** Undefined for a reaction that has no roll of its own. */
export function reactionTask(battle: Battle, declared: Declared): Task | undefined {
  if (!hasOwnRoll(declared.type)) return undefined;
  if (declared.type !== 'aid') return ownTask(battle, declared);
  const helped = triggeringTask(battle);
  return helped && aidTask(battle, declared, helped);
}
