import { sideName } from '#engine/roster';
import type { SeenEvent } from '#engine/seen-events';
import { makeHexNumber } from '#geometry/hex';
import type { Sentence } from '#kit/game-module';
import { missionSentence } from '#kit/goals';
import { endingText, pieceEditText } from '#kit/sentences';
import { shipOf } from '#rules/mneme/battle';
import { systemOf } from '#rules/mneme/damage/systems';
import type { Edit } from '#rules/mneme/edits';
import type { EventOf, MnemeEvent } from '#rules/mneme/events';
import { initiativeOf } from '#rules/mneme/initiative';
import { missionRules } from '#rules/mneme/missions';
import { PART_NAMES, ROLE_NAMES, systemName } from '#rules/mneme/names';
import { REACTIONS } from '#rules/mneme/reactions/reaction';
import type { Battle, Ship } from '#rules/mneme/state';
import { totalOf } from '#rules/mneme/tasks';
import type { Mneme } from '#rules/mneme/types';
import { isMissionEvent } from '#rules/shared/missions/contract';
import { sum } from '#support/lists';
import { counted, listed, signed } from '#support/words';
import { actionText, damageText, FATES, plain, ramNote, sumText, TABLE_NAMES, termsText, weaponsText } from '../words';
import { resultText } from './actions';

type ShipEvent = Extract<MnemeEvent, { ship: string }>;

const DETAILS: readonly MnemeEvent['type'][] = ['tieBroken', 'hitLocated', 'crewHit', 'irradiated'];
const MOVES = { maneuver: 'maneuvers', 'range-check': 'edges', drift: 'drifts' };
const STOPPERS = { guns: 'point defense destroys', sand: 'sand destroys', jammers: 'jammers disable' };

function repairText(ship: Ship, { system, points, spares, condition, rule }: EventOf<'repaired'>): string {
  const name = `${ship.name}’s ${systemName(systemOf(ship, system))}`;
  const cost = spares > 0 ? `, for ${counted(spares, 'spare')}` : '';
  if (points === 0) return `${name} is patched${cost}: it works as ${condition} until the next round ends`;
  return `${name} regains ${points} HP${cost}${rule === 'mneme/repair-damaged' ? ', and is sound again' : ''}`;
}

function moraleText(
  { name }: Ship,
  { setbacks, dice, leadership, targetNumber, morale }: EventOf<'moraleRolled'>,
): string {
  if (setbacks.length === 0) return `${name}’s starting morale: ${sum(dice)}, ${morale}`;
  const against = targetNumber === null ? '' : ` against ${targetNumber}`;
  return `${name}’s morale, for ${listed(setbacks)}: ${sum(dice)} ${signed(leadership)} Leadership = ${sum(dice) + leadership}${against}: ${morale}`;
}

function shipText(event: ShipEvent, before: Battle, battle: Battle): string {
  const ship = shipOf(battle, event.ship);
  const { name } = ship;
  const nameOf = (id: string) => shipOf(battle, id).name;
  switch (event.type) {
    case 'initiativeRolled':
      return `${name}’s initiative: ${`${sum(event.dice)} ${termsText(event.dms)}`.trim()} = ${plain(event.total)}`;
    case 'tieBroken':
      return `${name} rolls ${event.die} to break the tie`;
    case 'turnBegan':
      return `${name}, initiative ${plain(initiativeOf(ship))}`;
    case 'rolled':
      return `${name}’s ${ROLE_NAMES[event.outcome.role]}, ${event.outcome.purpose}: ${sumText(event.outcome)}`;
    case 'acted':
      return resultText(before, battle, event);
    case 'actionDropped':
      return `${name} cannot carry out ${actionText(battle, ship, event.action)}. ${event.reason}`;
    case 'moved':
      return `${name} ${MOVES[event.how]} ${counted(event.path.length - 1, 'hex', 'hexes')} to ${makeHexNumber(ship.hex)}`;
    case 'wentBallistic':
      return event.isIdle
        ? `${name}’s pilot does nothing, so it goes ballistic`
        : `${name} cuts thrust and goes ballistic`;
    case 'salvoLaunched':
      return `${name} launches ${weaponsText({ count: event.salvo.count, weapon: event.salvo.kind })} at ${nameOf(event.salvo.target)}`;
    case 'salvoMoved':
      return `${name}’s salvo of ${event.salvo.count} ${event.isGuided ? 'flies' : 'drifts'} to ${makeHexNumber(event.salvo.hex)}${event.salvo.isHidden ? ', hidden' : ''}`;
    case 'salvoLost':
      return `${name}’s salvo of ${event.salvo.count} burns out`;
    case 'attackDeclared': {
      const { attack } = event;
      return `${name} attacks ${nameOf(attack.target)} with ${weaponsText(attack)}${ramNote(attack.ram)}`;
    }
    case 'initiativeTraded':
      return `${name}’s Captain drops to initiative ${event.initiative}, and the ${ROLE_NAMES[event.role]} gains a reaction`;
    case 'reactionDeclared':
      return `${name}’s ${ROLE_NAMES[event.role]} declares ${REACTIONS[event.reaction].name}, at DM${signed(totalOf(event.dms))}`;
    case 'missilesStopped':
      return `${name}’s ${STOPPERS[event.by]} ${counted(event.count, 'missile')}: ${event.left || 'none'} left`;
    case 'sandCast':
      return `${name}’s sand takes ${event.points} off the damage`;
    case 'attackMissed':
      return event.wasDodged ? `${nameOf(event.attack.target)} dodges, and takes no damage` : `${name} misses`;
    case 'attackHit':
      return `${nameOf(event.attack.target)} is hit by ${weaponsText(event.attack)}: ${damageText(event.terms)} = ${event.points} damage`;
    case 'rammed':
      return `${name} is in a collision: ${termsText(event.terms).slice(1)} = ${event.points} damage`;
    case 'hitLocated':
      return `${name}: ${event.total} on the ${TABLE_NAMES[event.table]} table is the ${PART_NAMES[battle.tables[event.table][event.total - 2] ?? 'hull']}`;
    case 'damaged': {
      const system = systemOf(ship, event.system);
      const state = event.condition === 'sound' ? '' : `, ${event.condition}`;
      return `${name}’s ${systemName(system)} takes ${event.points}: ${Math.max(0, system.hp - system.damage)} of ${system.hp} HP${state}`;
    }
    case 'crewHit':
      return `${name} rolls ${event.total} for a crew hit`;
    case 'wounded':
      return `${name}’s ${ROLE_NAMES[event.role]} takes ${counted(event.points, 'wound')}${event.isOut ? ', and is down' : ''}`;
    case 'irradiated':
      return `${name}’s ${ROLE_NAMES[event.role]} takes ${event.rads} rads`;
    case 'cargoLost':
      return `${name} loses ${event.percent}% of its cargo`;
    case 'boardingFought':
      return `Aboard ${name}, the ${event.loser} lose ${event.percent}%: ${event.left > 0 ? `${event.left}% fight on` : 'none are left'}`;
    case 'fuelLost':
      return `${name} loses ${event.percent}% of its fuel`;
    case 'repaired':
      return repairText(ship, event);
    case 'shutDown':
      return `${name} shuts down its ${systemName(systemOf(ship, event.system))} until the next round ends`;
    case 'moraleRolled':
      return moraleText(ship, event);
    case 'moraleRestored':
      return `${name}’s Captain steadies the crew`;
    case 'shipOut':
      return `${name} ${FATES[event.fate]}`;
  }
}

function editText(battle: Battle, edit: Edit): string {
  const { name } = shipOf(battle, edit.piece);
  if (edit.type === 'set') return `sets ${name}’s “${edit.field}” to ${edit.value}`;
  return pieceEditText(battle, edit, name, 'hex' in edit ? makeHexNumber(edit.hex) : undefined);
}

export function describe({ event, before, after: { open: battle } }: SeenEvent<Mneme>): Sentence {
  if (isMissionEvent(event)) return missionSentence(missionRules, battle, event);
  switch (event.type) {
    case 'roundBegan':
      return { text: `Round ${event.round}`, weight: 'heading' };
    case 'damageLands':
      return { text: 'Damage lands', weight: 'subheading' };
    case 'conceded':
      return { text: `${sideName(battle, event.side)} concedes`, weight: 'line', side: event.side };
    case 'gameEnded':
      return { text: endingText(battle, event.result), weight: 'heading' };
    case 'edited':
      return { text: `The referee ${editText(battle, event.edit)}`, weight: 'line' };
    default: {
      const weight = event.type === 'turnBegan' ? 'subheading' : DETAILS.includes(event.type) ? 'detail' : 'line';
      return { text: shipText(event, before.open, battle), weight, side: shipOf(battle, event.ship).side };
    }
  }
}
