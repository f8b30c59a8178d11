import type { SideId } from '#engine/contract';
import { sideName } from '#engine/roster';
import type { SeenEvent } from '#engine/seen-events';
import type { Sentence } from '#kit/game-module';
import { missionSentence } from '#kit/goals';
import { endingText, pieceEditText } from '#kit/sentences';
import { unitOf } from '#rules/company/battle';
import type { Edit } from '#rules/company/edits';
import type { CompanyEvent, EventOf } from '#rules/company/events';
import { missionRules } from '#rules/company/missions';
import type { Battle, UnitId } from '#rules/company/state';
import type { Company } from '#rules/company/types';
import { isMissionEvent, type MissionEvent } from '#rules/shared/missions/contract';
import { counted, listed } from '#support/words';
import { FATES, REROLL_NAMES, rollText } from './words';

const MOVES: Record<EventOf<'moved'>['how'], string> = {
  move: 'moves to',
  follow: 'moves free to',
  advance: 'advances into',
  fly: 'flies to',
  'set-down': 'steps out at',
  'bail-out': 'bails out to',
};

const ATTACKS = { weapons: 'attacks', psychic: 'makes a psychic attack on', confusion: 'tries to confuse' };

function editText(edit: Edit, battle: Battle): string {
  const { name, side } = unitOf(battle, edit.piece);
  if (edit.type === 'set-condition')
    return `gives ${name} ${counted(edit.hits, 'hit')}, ${edit.shaken ? 'shaken' : 'not shaken'}`;
  // A side's AP are one pool, so it changes hands whole.
  if (edit.type === 'hand-over') return pieceEditText(battle, edit, sideName(battle, side));
  return pieceEditText(battle, edit, name, 'square' in edit ? edit.square : undefined);
}

function textOf(event: Exclude<CompanyEvent, MissionEvent>, battle: Battle): string {
  const name = (id: UnitId) => unitOf(battle, id).name;
  const side = (id: SideId) => sideName(battle, id);
  switch (event.type) {
    case 'edgeRolled':
      return `A wave of ${side(event.side)} comes to the ${event.edge} edge`;
    case 'delayed':
      return `There is no room for ${listed(event.units.map(name))} to enter in this turn`;
    case 'mustered':
      return `${side(event.side)} line up ${counted(event.units.length, 'unit')}`;
    case 'repositioned':
      return `${name(event.unit)} is put at ${event.to}${event.displaced ? `, in place of ${name(event.displaced)}` : ''}`;
    case 'deployed':
      return `${side(event.side)} deploy ${counted(event.units.length, 'unit')}`;
    case 'rolledOff':
      return event.winner ? `${side(event.winner)} win the roll-off and go first` : 'The roll-off is tied';
    case 'turnBegan':
      return `Turn ${event.turn}: ${side(event.side)}`;
    case 'freeApUsed':
      return `${name(event.unit)} uses its free AP`;
    case 'apRolled':
      return `${event.gained ? 'Another AP' : 'No more AP'} (needs ${event.needed}+)`;
    case 'passed':
      return `${side(event.side)} end the turn with ${event.unspent} AP unspent`;
    case 'moved':
      return `${name(event.unit)} ${MOVES[event.how]} ${event.path.at(-1)}`;
    case 'boarded':
      return `${name(event.unit)} boards ${name(event.transport)}`;
    case 'groupOrdered':
      return `${name(event.leader)} orders ${counted(event.followers.length, 'neighbour')} to move`;
    case 'tookCover':
      return `${name(event.unit)} takes cover`;
    case 'wentOnOverwatch':
      return `${name(event.unit)} goes on overwatch`;
    case 'reorganised':
      return `${name(event.unit)} is reorganised`;
    case 'promoted':
      return `${name(event.unit)} is promoted to leader`;
    case 'attackDeclared': {
      const support = event.supporters.length > 0 ? `, supported by ${listed(event.supporters.map(name))}` : '';
      const factors = event.factors.length > 0 ? ` (${event.factors.map(({ text }) => text).join('; ')})` : '';
      return `${name(event.attacker)} ${ATTACKS[event.mode]} ${name(event.target)}${support}${factors}`;
    }
    case 'attackRolled':
      return `${event.reroll ? `Re-rolls ${REROLL_NAMES[event.reroll]}:` : 'Rolls'} ${rollText(event.terms, event.dice)}`;
    case 'attackLanded':
      return `${name(event.target)} ${FATES[event.effect]}`;
    case 'mishap':
      return `A mishap: ${name(event.unit)} ${FATES[event.effect]}`;
    case 'bailOutRolled':
      return `Bailing out, ${name(event.unit)} ${FATES[event.effect]}: ${event.score} against armour ${event.armour}`;
    case 'stranded':
      return `${name(event.unit)} has no square to bail out to, and is lost`;
    case 'objectiveTaken':
      return `${side(event.side)} take the objective at ${event.square}`;
    case 'conceded':
      return `${side(event.side)} concede`;
    case 'gameEnded':
      return endingText(battle, event.result);
    case 'edited':
      return `The referee ${editText(event.edit, battle)}`;
  }
}

function sideOf(event: CompanyEvent, battle: Battle): SideId | undefined {
  if ('side' in event) return event.side;
  if ('unit' in event) return unitOf(battle, event.unit).side;
  return 'attacker' in event || 'leader' in event ? battle.activeSide : undefined;
}

function weightOf(event: CompanyEvent): Sentence['weight'] {
  if (event.type === 'turnBegan' || event.type === 'gameEnded') return 'heading';
  const isDetail =
    ['mustered', 'repositioned'].includes(event.type) || (event.type === 'moved' && event.how === 'follow');
  return isDetail ? 'detail' : 'line';
}

export function describe({ event, before, after: { open } }: SeenEvent<Company>): Sentence {
  if (isMissionEvent(event)) return missionSentence(missionRules, open, event);
  const isAttackDropped = event.type === 'edited' && before.open.attack !== null && open.attack === null;
  const text = textOf(event, open) + (isAttackDropped ? ', which calls off the attack' : '');
  const dice = event.type === 'attackRolled' ? event.dice : event.type === 'rolledOff' ? event.faces : undefined;
  return { text, weight: weightOf(event), side: sideOf(event, open), ...(dice && { dice }) };
}
