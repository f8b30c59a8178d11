import { shipOf } from '../battle';
import { SKILLS, stationOf } from '../crew';
import { pilotingDms } from '../helm';
import { suiteDms } from '../sensors';
import type { Battle, Declared, Modifier, Task } from '../state';
import { aidDms, STANDARD, stationDms, superiorityOf, UNOPPOSED } from '../tasks';
import { type Deed, deedOf, effortDms } from './action';
import { ACTIONS } from './index';

/** The action whose roll is at hand. */
export function pendingDeed(battle: Battle): Deed | undefined {
  const { turn } = battle;
  return turn?.action ? deedOf(battle, turn.ship, turn.action) : undefined;
}

export const opponentOf = (deed: Deed) => ACTIONS[deed.action.type].opponent?.(deed);
export const oppositionIn = ({ window }: Battle) => window?.declared.find(({ type }) => type === 'oppose');

/** mneme/oppose: the opposer's DMs, and those of the reaction, go onto the target number. */
function opposingDms(battle: Battle, { ship: id, role, dms }: Declared): Modifier[] {
  const ship = shipOf(battle, id);
  const gear = role === 'navcomm' ? suiteDms(battle, ship) : role === 'pilot' ? pilotingDms(battle, ship) : [];
  return [...stationDms(battle, stationOf(ship, role)), ...gear, ...dms].filter(({ value }) => value !== 0);
}

/** mneme/unopposed: a contest that nobody enters needs only 6. */
export function actionTask(deed: Deed): Task {
  const { battle, ship, station, action } = deed;
  const { name, rule, cost, dms, opponent, skill = SKILLS[action.role] } = ACTIONS[action.type];
  const opposition = oppositionIn(battle);
  const isUnopposed = opponent && !opposition;
  return {
    ship: ship.id,
    role: action.role,
    skill,
    purpose: isUnopposed ? `${name}, unopposed` : name,
    rule: opposition ? 'mneme/oppose' : isUnopposed ? 'mneme/unopposed' : rule,
    dms: [
      ...stationDms(battle, station, skill),
      ...(cost === 'significant' ? effortDms(deed) : []),
      ...(dms?.(deed) ?? []),
      ...(opponent ? superiorityOf(battle, ship) : []),
      ...aidDms(battle),
    ],
    difficulty: isUnopposed ? UNOPPOSED : STANDARD,
    against: opposition ? opposingDms(battle, opposition) : [],
  };
}
