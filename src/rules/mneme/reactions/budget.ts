import type { Refusal } from '#engine/contract';
import { required } from '#support/lookup';
import { isCharacter, leaderOf } from '../crew';
import { ROLE_NAMES } from '../names';
import type { Modifier, Ship, Station } from '../state';
import { dm } from '../tasks';
import { refusal } from '../types';
import { SOURCES, type Source } from './reaction';

export const INITIATIVE_PRICE = 2;

const SOURCE_DMS: Record<Source, Modifier[]> = {
  standard: [],
  granted: [],
  minor: dm('minor preparation', -1, 'mneme/prepare-minor'),
  extra: dm('prepared', 1, 'mneme/prepare-extra'),
  single: dm('single reaction', 2, 'mneme/prepare-single'),
};

/** What it could spend now, best first. */
export function reactionsLeft({ reactions, commitment }: Station): Source[] {
  if (commitment === 'focused') return [];
  return reactions
    .filter((source) => commitment !== 'single' || source === 'single')
    .sort((one, other) => SOURCES.indexOf(one) - SOURCES.indexOf(other));
}

const sourceIn = (station: Station, using?: Source) =>
  using ?? required(reactionsLeft(station)[0], 'reaction to spend');

/** mneme/cumulative-penalty */
export function reactionDms(station: Station, using?: Source): Modifier[] {
  const { reactionsMade } = station;
  return [
    ...dm(`reaction no. ${reactionsMade + 1}`, -reactionsMade, 'mneme/cumulative-penalty'),
    ...SOURCE_DMS[sourceIn(station, using)],
  ];
}

function refuseCommitted({ role, commitment }: Station): Refusal | undefined {
  const who = `The ${ROLE_NAMES[role]}`;
  if (commitment === 'focused')
    return refusal('mneme/focused-action', `${who} took a focused action, and cannot react.`);
  return commitment
    ? refusal('mneme/prepare-single', `${who} prepared a single reaction, and has no other.`)
    : undefined;
}

export function canSpend(station: Station, source?: Source): boolean {
  const left = reactionsLeft(station);
  return source ? left.includes(source) : left.length > 0;
}

export function refuseSpending(station: Station, source?: Source): Refusal | undefined {
  if (canSpend(station, source)) return undefined;
  const who = `The ${ROLE_NAMES[station.role]}`;
  if (canSpend(station)) return refusal('mneme/one-reaction', `${who} has no reaction of that kind.`);
  if (!isCharacter(station)) return refusal('mneme/automated', `${who} is automated, and has no reaction prepared.`);
  return refuseCommitted(station) ?? refusal('mneme/one-reaction', `${who} has no reaction left this round.`);
}

/** Returns the DMs of the reaction that it spends. */
export function spendReaction(station: Station, using?: Source): Modifier[] {
  const source = sourceIn(station, using);
  const dms = reactionDms(station, source);
  station.reactions.splice(station.reactions.indexOf(source), 1);
  station.reactionsMade += 1;
  return dms;
}

/** mneme/initiative-for-reaction */
export function refuseTrade(ship: Ship, station: Station): Refusal | undefined {
  const rule = 'mneme/initiative-for-reaction';
  const captain = leaderOf(ship);
  if (!captain) return refusal(rule, `${ship.name} has no captain to give up initiative.`);
  if (!isCharacter(station)) return refusal(rule, 'Only a character can be granted a reaction.');
  if ((ship.initiative ?? 0) < INITIATIVE_PRICE) return refusal(rule, `${ship.name} has too little initiative left.`);
  return refuseCommitted(captain) ?? refuseCommitted(station);
}

export function tradeInitiative(ship: Ship, station: Station): void {
  ship.initiative = (ship.initiative ?? 0) - INITIATIVE_PRICE;
  ship.thisRound.tradedInitiative = true;
  station.reactions.push('granted');
}

/** Trading initiative is one of the captain's reactions, though it spends none. */
export function hasReacted(ship: Ship, station: Station): boolean {
  return station.reactionsMade > 0 || (station.role === 'captain' && ship.thisRound.tradedInitiative);
}

/** mneme/one-reaction. mneme/automated. */
export function refreshReactions(station: Station): void {
  const kept = station.reactions.filter((source) => source !== 'standard');
  station.reactions = isCharacter(station) ? ['standard', ...kept] : kept;
  station.reactionsMade = 0;
  station.skillsUsed = [];
}

/** mneme/durations: what was prepared or granted lasts until the station's next turn. */
export function lapsePreparations(station: Station): void {
  const hasSpentSingle = station.commitment === 'single' && station.reactionsMade > 0;
  station.reactions = station.reactions.filter((source) => source === 'standard' && !hasSpentSingle);
  station.commitment = null;
}
