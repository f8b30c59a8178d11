import { shipOf } from '../battle';
import { SKILLS, stationOf } from '../crew';
import { pilotingDms } from '../helm';
import { sensorSuperiority, suiteDms } from '../sensors';
import type { Battle, Declared, Modifier, Skill, Task } from '../state';
import { aidDms, STANDARD, stationDms, UNOPPOSED } from '../tasks';
import { type Deed, deedOf, effortDms } from './action';
import { ACTIONS } from './index';

/** The action whose roll is at hand. */
export function pendingDeed(battle: Battle): Deed | undefined {
  const { turn } = battle;
  return turn?.action ? deedOf(battle, turn.ship, turn.action) : undefined;
}

export const opponentOf = (deed: Deed) => ACTIONS[deed.action.type].opponent?.(deed);
export const oppositionIn = ({ window }: Battle) => window?.declared.find(({ type }) => type === 'oppose');

type Opposition = Pick<Declared, 'ship' | 'role' | 'dms'>;

/** mneme/oppose: the opposer's DMs, and those of the reaction, go onto the target number. */
function opposingDms(battle: Battle, { ship: id, role, dms }: Opposition, skill: Skill): Modifier[] {
  const ship = shipOf(battle, id);
  const gear =
    role === 'navcomm' && skill !== 'Navigation'
      ? suiteDms(battle, ship)
      : role === 'pilot'
        ? pilotingDms(battle, ship)
        : [];
  return [...stationDms(battle, stationOf(ship, role)), ...gear, ...dms].filter(({ value }) => value !== 0);
}

export const isForestalled = (deed: Deed) => ACTIONS[deed.action.type].isForestalled?.(deed) ?? false;

function oppositionTo(deed: Deed): Opposition | undefined {
  const opponent = opponentOf(deed);
  if (opponent && isForestalled(deed)) return { ship: opponent.ship.id, role: opponent.role, dms: [] };
  return oppositionIn(deed.battle);
}

/** mneme/unopposed: a contest that nobody enters needs only 6. */
export function actionTask(deed: Deed): Task {
  const { battle, ship, station, action } = deed;
  const { name, rule, cost, dms, difficulty, against, skill = SKILLS[action.role] } = ACTIONS[action.type];
  const [opponent, opposition] = [opponentOf(deed), oppositionTo(deed)];
  const isUnopposed = opponent && !opposition;
  const isSensorContest = action.role === 'navcomm' && opponent?.role === 'navcomm' && skill === 'Comms';
  return {
    ship: ship.id,
    role: action.role,
    skill,
    purpose: isUnopposed ? `${name}, unopposed` : name,
    rule: opposition ? 'mneme/oppose' : isUnopposed ? 'mneme/unopposed' : rule,
    dms: [
      ...stationDms(battle, station, skill),
      ...effortDms(deed, cost === 'significant'),
      ...(dms?.(deed) ?? []),
      ...(isSensorContest ? sensorSuperiority(battle, ship) : []),
      ...aidDms(battle),
    ],
    difficulty: isUnopposed ? UNOPPOSED : (difficulty?.(deed) ?? STANDARD),
    against: [...(against?.(deed) ?? []), ...(opposition ? opposingDms(battle, opposition, skill) : [])],
    mayReroll: station.isInspired,
  };
}
