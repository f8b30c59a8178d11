import { ACTIONS } from '#rules/mneme/actions/index';
import { shipOf } from '#rules/mneme/battle';
import { stationOf } from '#rules/mneme/crew';
import { systemOf } from '#rules/mneme/damage/systems';
import type { EventOf } from '#rules/mneme/events';
import { ROLE_NAMES, systemName } from '#rules/mneme/names';
import type { Battle, Ship } from '#rules/mneme/state';
import { listed, signed } from '#support/words';
import { gainText, plain } from '../words';

/** The bonuses that the action handed out, such as "Gunner +2 and Pilot +1". */
function bonusesGiven(before: Ship, after: Ship): string {
  const given = after.crew.flatMap(({ role, bonuses }) =>
    bonuses.slice(stationOf(before, role).bonuses.length).map(({ value }) => `${ROLE_NAMES[role]} ${signed(value)}`),
  );
  return listed(given);
}

/** What a successful action brought about. */
export function resultText(before: Battle, after: Battle, { ship: id, action, effect }: EventOf<'acted'>): string {
  const ship = shipOf(after, id);
  const { name } = ship;
  const target = after.ships[action.target ?? '']?.name;
  const officer = `${name}’s ${ROLE_NAMES[action.role]}`;
  switch (action.type) {
    case 'rush':
      return `${name} gains ${effect} initiative`;
    case 'inspire':
      return `${name}’s ${ROLE_NAMES[action.for?.[0] ?? action.role]} is inspired, and will roll one failure again`;
    case 'lead':
      return `${name}’s crew takes heart`;
    case 'grant':
      return `${officer} drops to initiative ${plain(ship.initiative ?? 0)}, and the ${ROLE_NAMES[action.for?.[0] ?? action.role]} gains a reaction`;
    case 'lock':
      return `${name} locks on to ${target}: attacks +1`;
    case 'scan':
      return `${name} finds ${target}`;
    case 'black-out':
      return `${name} blacks out: 1 harder to lock or scan`;
    case 'broadcast':
      return `${name} broadcasts through the jamming: locks on it +2`;
    case 'secure':
      return `${name} secures its systems against jamming`;
    case 'work-around':
      return `${name} works around its ${systemName(systemOf(ship, action.system))} until the next round ends`;
    case 'full-burn':
      return `${name} burns for one more hex`;
    case 'vent':
      return `${name} vents fuel, so that its pilot can act: ${ship.fuel}% is left`;
    case 'paint':
      return `${name} marks ${target}: attacks +1 this turn`;
    case 'break-lock':
      return `${name} breaks ${target}’s lock`;
    case 'jam':
      return `${name} jams ${target}: it shares no locks`;
    case 'plot-jump':
      return `${name} has a jump plotted`;
    case 'red-line':
      return `${name} red-lines: ${gainText(action.gun ?? 'drive', action.gain ?? 1)}`;
    case 'go-dark':
      return `${name} goes dark`;
    case 'start-up':
      return `${name} powers up`;
    case 'jump':
      return `${name} will jump when the round ends`;
    case 'restart':
      return `${name} restarts its drives`;
    case 'launch':
      return `${name} launches ${target}`;
    case 'evade':
      return `${name} evades: dodges +2, and ${ship.stance.evasion} harder to hit otherwise`;
    case 'attack-run':
      return `${name} lines up${ship.stance.attackRun ? ` on ${target}: attacks ${signed(ship.stance.attackRun.bonus)}` : ''}`;
    case 'dock':
      return `${name} docks with ${target}, and ${ship.status === 'docked' ? 'is rearmed' : 'boards it'}`;
    case 'go-ballistic':
      return `${name} cuts thrust and goes ballistic`;
    case 'prepare-minor':
      return `${officer} prepares another reaction, at DM−1`;
    case 'prepare-extra':
      return `${officer} prepares another reaction, at DM+1`;
    case 'prepare-single':
      return `${officer} prepares a single reaction, at DM+2`;
    default:
      return `${ACTIONS[action.type].name}: ${bonusesGiven(shipOf(before, id), ship)}`;
  }
}
