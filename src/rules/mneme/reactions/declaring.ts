import { create } from 'mutative';
import type { Refusal } from '#engine/contract';
import { required } from '#support/lookup';
import { shipOf } from '../battle';
import { findStation, refuseAbsent, stationOf } from '../crew';
import type { Role } from '../design';
import type { Battle, Declared, Ship, ShipId } from '../state';
import { type MnemeTransaction, refusal } from '../types';
import {
  canSpend,
  INITIATIVE_PRICE,
  reactionDms,
  refuseSpending,
  refuseTrade,
  spendReaction,
  tradeInitiative,
} from './budget';
import { hasOwnRoll, REACTIONS, type Reaction, type ReactionType } from './reaction';
import { concerns, OFFERED, POSTS, refuseHelper, refuseTrigger } from './triggers';

/** A pilot does one of these, or none. */
const isAtTheHelm = ({ type, role }: Pick<Reaction, 'type' | 'role'>) => role === 'pilot' && type !== 'aid';

export const takesHelper = (type: ReactionType) => hasOwnRoll(type) && type !== 'aid';

function refuseRepeat(battle: Battle, ship: Ship, reaction: Reaction): Refusal | undefined {
  const { name, rule } = REACTIONS[reaction.type];
  const earlier = battle.window?.declared.filter((each) => each.ship === ship.id) ?? [];
  if (earlier.some(({ type, system }) => type === reaction.type && system === systemFor(reaction)))
    return refusal(rule, `${ship.name} has declared ${name} against this already.`);
  if (isAtTheHelm(reaction) && earlier.some(isAtTheHelm))
    return refusal('mneme/go-ballistic', 'The pilot cannot both maneuver and cut thrust.');
  return undefined;
}

const systemFor = ({ type, system }: Reaction) => (type === 'damage-control' ? (system ?? null) : null);

function refuseHelp(ship: Ship, { type, role, helper }: Reaction): Refusal | undefined {
  if (!helper) return undefined;
  if (!takesHelper(type)) return refusal('mneme/aid', `${REACTIONS[type].name} has no roll that could be aided.`);
  if (ship.morale === 'panicked') return refusal('mneme/poor-morale', 'Nobody in a panicked crew gives aid.');
  const station = findStation(ship, helper);
  return station ? (refuseHelper(station, role) ?? refuseSpending(station)) : refuseAbsent(ship, helper);
}

export function refuseReaction(battle: Battle, ship: Ship, reaction: Reaction): Refusal | undefined {
  const { role, using } = reaction;
  const station = findStation(ship, role);
  if (!station) return refuseAbsent(ship, role);
  return (
    refuseTrigger(battle, ship, station, reaction) ??
    refuseRepeat(battle, ship, reaction) ??
    (using === 'initiative' ? refuseTrade(ship, station) : refuseSpending(station, using)) ??
    refuseHelp(ship, reaction)
  );
}

const sourceOf = ({ using }: Reaction) => (using === 'initiative' ? 'granted' : using);

/** Pays for a reaction whose initiative, if any, has been traded already. */
function enter(battle: Battle, id: ShipId, reaction: Reaction): void {
  const ship = shipOf(battle, id);
  const { type, role, helper } = reaction;
  required(battle.window, 'open window').declared.push({
    ship: id,
    type,
    role,
    dms: spendReaction(stationOf(ship, role), sourceOf(reaction)),
    system: systemFor(reaction),
    helper: helper ? { role: helper, dms: spendReaction(stationOf(ship, helper)) } : null,
    effect: null,
  });
}

function trade(battle: Battle, id: ShipId, role: Role): void {
  const ship = shipOf(battle, id);
  tradeInitiative(ship, stationOf(ship, role));
}

/** The battle as it would be with one more legal reaction declared. */
export function withReaction(battle: Battle, id: ShipId, reaction: Reaction): Battle {
  return create(battle, (draft) => {
    if (reaction.using === 'initiative') trade(draft, id, reaction.role);
    enter(draft, id, reaction);
  });
}

export const lastDeclared = ({ window }: Battle): Declared => required(window?.declared.at(-1), 'declared reaction');

export function refuseReactions(battle: Battle, id: ShipId, reactions: readonly Reaction[]): Refusal | undefined {
  const [first, ...rest] = reactions;
  if (!first) return undefined;
  return (
    refuseReaction(battle, shipOf(battle, id), first) ?? refuseReactions(withReaction(battle, id, first), id, rest)
  );
}

export function declare(tx: MnemeTransaction, ship: ShipId, reaction: Reaction): void {
  const { type, role } = reaction;
  if (reaction.using === 'initiative') {
    const initiative = (shipOf(tx.open, ship).initiative ?? 0) - INITIATIVE_PRICE;
    tx.announce({ type: 'initiativeTraded', rule: 'mneme/initiative-for-reaction', ship, role, initiative }, (battle) =>
      trade(battle, ship, role),
    );
  }
  const dms = reactionDms(stationOf(shipOf(tx.open, ship), role), sourceOf(reaction));
  tx.announce({ type: 'reactionDeclared', rule: REACTIONS[type].rule, ship, role, reaction: type, dms }, (battle) =>
    enter(battle, ship, reaction),
  );
}

/** Every reaction that the open window offers the ship, whether or not it is legal. */
export function offeredReactions(battle: Battle, ship: Ship): Reaction[] {
  const types = battle.window ? OFFERED[battle.window.kind].filter((type) => concerns(battle, ship, type)) : [];
  return types.flatMap((type) =>
    ship.crew
      .filter(({ role }) => POSTS[type]?.includes(role) ?? true)
      .flatMap(({ role }): Reaction[] =>
        type === 'damage-control'
          ? ship.thisRound.systemsHit.map((system) => ({ type, role, system }))
          : [{ type, role }],
      ),
  );
}

/** The reaction as it can be paid for: from the station's own if it has any, and otherwise with initiative. */
export function withPayment(battle: Battle, ship: Ship, reaction: Reaction): Reaction | undefined {
  const { using, ...wish } = reaction;
  const station = findStation(ship, reaction.role);
  const isOwn = station && using !== 'initiative' && canSpend(station, using);
  const way: Reaction = isOwn ? reaction : { using: 'initiative', ...wish };
  return refuseReaction(battle, ship, way) ? undefined : way;
}

export function legalReactions(battle: Battle, ship: Ship): Reaction[] {
  return offeredReactions(battle, ship).flatMap((reaction) => withPayment(battle, ship, reaction) ?? []);
}
