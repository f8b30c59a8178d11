import { seatOf, sideName } from '#engine/roster';
import type { Sentence } from '#kit/game-module';
import { missionSentence } from '#kit/goals';
import { endingText, pieceEditText, progressText } from '#kit/sentences';
import type { Edit } from '#rules/flashpoint/edit-schema';
import type {
  EventOf,
  FlashpointEvent,
  PostedEvent,
  TargetEventType,
  UnitEventType,
} from '#rules/flashpoint/event-schema';
import { missionRules } from '#rules/flashpoint/missions';
import type { War } from '#rules/flashpoint/state';
import { systemOf, unitOf } from '#rules/flashpoint/war';
import { isMissionEvent } from '#rules/shared/missions/contract';
import { unique } from '#support/lists';
import { counted } from '#support/words';
import { conditionText, damageOf, namesOf } from './words';

const FIELD_NAMES: Record<string, string> = { ap: 'AP', hasWarheads: 'warheads' };

/** What is said of one unit, and of several. */
const PREDICATES: Record<UnitEventType | TargetEventType, [one: string, many: string]> = {
  arrived: ['leaves hyperspace in X', 'leave hyperspace in X'],
  called: ['is called, and comes next turn', 'are called, and come next turn'],
  launched: ['launches', 'launch'],
  recovered: ['is recovered and reloads', 'are recovered and reload'],
  patrolled: ['goes on patrol', 'go on patrol'],
  stoodDown: ['ends its patrol', 'end their patrols'],
  bankRaised: ['raises its next shield bank', 'raise their next shield banks'],
  interdicted: ['projects a gravity field', 'project gravity fields'],
  landed: ['lands', 'land'],
  tookOff: ['takes off', 'take off'],
  unloaded: ['deploys on the surface', 'deploy on the surface'],
  released: ['lets go of its tow', 'let go of their tows'],
  brokeFree: ['breaks the tractor lock', 'break their tractor locks'],
  wentCritical: ['is critical', 'are critical'],
  disabled: ['is disabled', 'are disabled'],
  restored: ['is repaired', 'are repaired'],
  destroyed: ['is destroyed', 'are destroyed'],
  abandoned: ['is lost', 'are lost'],
  engaged: ['engages', 'engage'],
  locked: ['locks a tractor beam on', 'lock tractor beams on'],
  lockKept: ['keeps its lock on', 'keep their locks on'],
  boarded: ['boards', 'board'],
  loaded: ['embarks in', 'embark in'],
};

function editText(war: War, edit: Edit): string {
  const { name } = unitOf(war, edit.piece);
  if (edit.type === 'set-bank') return `sets ${name}’s “bank ${edit.bank + 1}” to ${edit.value}`;
  if (edit.type === 'set') return `sets ${name}’s “${FIELD_NAMES[edit.field] ?? edit.field}” to ${edit.value}`;
  const where = 'where' in edit ? (war.systems.find(({ id }) => id === edit.where)?.name ?? edit.where) : undefined;
  return pieceEditText(war, edit, name, where);
}

function moveText(war: War, { unit, from, path, heading, ap }: EventOf<'moved'>): string {
  const course = path.length > 0 ? `moves ${[from, ...path].join(' → ')}` : `turns to ${heading}`;
  return `${unitOf(war, unit).name} ${course} (${ap} AP)`;
}

function attackText(war: War, { target, hits, left }: EventOf<'attacked'>): string {
  const firers = unique(hits.map(({ unit }) => unit));
  const victim = unitOf(war, target);
  return `${namesOf(war, firers)} ${firers.length > 1 ? 'hit' : 'hits'} ${victim.name} for ${damageOf(hits)}: ${conditionText(war, victim, left)}`;
}

/** It reads only names and designs from the war, so an old event is told the same way later. */
export function sentenceOf(war: War, event: PostedEvent): string {
  const nameOf = (id: string) => unitOf(war, id).name;
  switch (event.type) {
    case 'dayBegan':
      return `Day ${event.day}`;
    case 'roundBegan':
      return `Round ${event.round}`;
    case 'turnBegan':
      return `${seatOf(war, event.seat).name}${event.isRelief ? ': reinforcements' : ''}`;
    case 'battleBegan':
      return `${sideName(war, event.attacker)} attacks${war.dayLimit === null ? '' : ` ${systemOf(war, event.system).name}`}`;
    case 'deployed':
      return `${seatOf(war, event.seat).name} takes up hidden positions`;
    case 'scanned':
      return `${nameOf(event.unit)} makes a ComScan sweep and finds ${event.found.map(({ unit, place }) => `${nameOf(unit)} (${place})`).join(', ') || 'nothing'}`;
    case 'contested':
      return 'The system is contested';
    case 'moved':
      return moveText(war, event);
    case 'jumped':
      return `${namesOf(war, event.units)} ${event.units.length > 1 ? 'jump' : 'jumps'} ${event.to === null ? 'out of the battle' : `to ${systemOf(war, event.to).name}`}`;
    case 'attacked':
      return attackText(war, event);
    case 'mended':
      return `${nameOf(event.unit)} mends ${event.points} ${event.track} (${event.ap} AP)`;
    case 'repaired':
      return `${nameOf(event.unit)} repairs up to ${counted(event.points, 'point')} of each track: ${conditionText(war, unitOf(war, event.unit), event.left)}`;
    case 'deflagged':
      return `${nameOf(event.unit)} is deflagged, and now belongs to ${sideName(war, event.side)}`;
    case 'battleEnded':
      return `${systemOf(war, event.system).name} ${event.winner === null ? 'does not change hands' : `goes to ${sideName(war, event.winner)}`}: ${event.reason}`;
    case 'conceded':
      return `${sideName(war, event.side)} concedes`;
    case 'gameEnded':
      return endingText(war, event);
    case 'edited':
      return `The referee ${editText(war, event.edit)}`;
    default: {
      const [one, many] = PREDICATES[event.type];
      return `${namesOf(war, event.units)} ${event.units.length > 1 ? many : one}${'target' in event ? ` ${nameOf(event.target)}` : ''}`;
    }
  }
}

const WEIGHTS: Partial<Record<FlashpointEvent['type'], Sentence['weight']>> = {
  dayBegan: 'heading',
  roundBegan: 'heading',
  gameEnded: 'heading',
  turnBegan: 'subheading',
};

function actorOf(event: FlashpointEvent): string | undefined {
  if (event.type === 'attacked') return event.hits[0]?.unit;
  return 'units' in event ? event.units[0] : 'unit' in event ? event.unit : undefined;
}

export function logLineOf(war: War, event: FlashpointEvent): Sentence {
  if (isMissionEvent(event)) return missionSentence(missionRules, war, event);
  const actor = actorOf(event);
  const side = 'seat' in event ? seatOf(war, event.seat).side : actor && unitOf(war, actor).side;
  return { text: sentenceOf(war, event), weight: WEIGHTS[event.type] ?? 'line', side };
}

export function progressOf(war: War): string {
  const { battle, dayLimit, day, roundLimit } = war;
  if (dayLimit === null) return progressText('Round', battle?.round ?? 1, roundLimit);
  return battle ? progressText(`Day ${day}, round`, battle.round, roundLimit) : progressText('Day', day, dayLimit);
}
