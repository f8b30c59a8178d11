import type { SideId } from '#engine/contract';
import { seatOf, teamOf } from '#engine/roster';
import { required } from '#support/lookup';
import { refuseBeam, releaseTows } from '../capture/tractors';
import { tell } from '../events';
import type { Turn, Unit, War } from '../state';
import type { FlashpointTransaction } from '../types';
import { battleOf, designOf, inPlay, isKind, systemOf, towOf, unitOf } from '../war';
import { arrive, isDue } from './reinforcements';

const POSTS_KEPT = 4;

const turnOf = (war: War): Turn => required(war.turn, 'turn');

export const activeSide = (war: War): SideId => seatOf(war, turnOf(war).seat).side;

const isSameTurn = (one: Turn, other: Turn) => one.seat === other.seat && one.isRelief === other.isRelief;

/** Between battles, a fleet that faces an enemy waits for its battle. */
function actsIn(war: War, turn: Turn, unit: Unit): boolean {
  if (unit.status !== 'present' || !isSameTurn(turn, unit)) return false;
  return war.battle ? unit.system === war.battle.system : systemOf(war, unit.system).intruders.length === 0;
}

export function isCommanded(war: War, unit: Unit): boolean {
  return war.turn !== null && actsIn(war, war.turn, unit);
}

export const commandedUnits = (war: War) => inPlay(war).filter((unit) => isCommanded(war, unit));

/** flashpoint/turn-order. Until the scan the defender does not play; between battles the sides take it in turns to go first. */
function sidesInOrder({ battle, sides, day }: War): SideId[] {
  if (!battle) return sides.map((_, index) => required(sides[(index + day - 1) % sides.length], 'side').id);
  const [attacker, thirdParties] = [battle.challengers.slice(0, 1), battle.challengers.slice(1)];
  return battle.isScanned ? [...attacker, battle.defender, ...thirdParties] : battle.challengers;
}

/** The turns of this round, or this day, in order. A seat with nothing to command has none. */
export function turnOrder(war: War): Turn[] {
  const seats = sidesInOrder(war).flatMap((side) => teamOf(war, side));
  const canAct = (unit: Unit) =>
    !isKind(war, unit, 'facility') || (war.battle !== null && designOf(war, unit).weapons.length > 0);
  const units = Object.values(war.units).filter(canAct);
  return [false, true]
    .flatMap((isRelief) => seats.map(({ id }) => ({ seat: id, isRelief })))
    .filter((turn) => units.some((unit) => actsIn(war, turn, unit) || (isSameTurn(turn, unit) && isDue(war, unit))));
}

export function nextTurn(war: War): Turn | undefined {
  return turnOrder(war).find((turn) => !war.turnsTaken.some((taken) => isSameTurn(taken, turn)));
}

/** The ships whose tractor locks have yet to be paid for in this turn. */
export function unpaidTugs(war: War): Unit[] {
  return commandedUnits(war).filter((unit) => !unit.deeds.includes('locked') && towOf(war, unit));
}

/** flashpoint/contested */
function declareContested(tx: FlashpointTransaction): void {
  const { battle } = tx.open;
  if (!battle || battle.isContested || activeSide(tx.open) !== battle.defender) return;
  tell(tx, { type: 'contested', rule: 'flashpoint/contested', system: battle.system }, (war) => {
    battleOf(war).isContested = true;
  });
}

export function beginTurn(tx: FlashpointTransaction): void {
  const turn = required(nextTurn(tx.open), 'next turn');
  const { battle, day } = tx.open;
  const interdictors = inPlay(tx.open).filter((unit) => unit.isInterdicting && actsIn(tx.open, turn, unit));
  tell(tx, { type: 'turnBegan', rule: battle ? 'flashpoint/turn-order' : 'flashpoint/campaign', ...turn }, (war) => {
    war.turn = { ...turn };
    war.turnsTaken.push(turn);
    war.posts.push({
      seat: turn.seat,
      day,
      battle: battle && { system: battle.system, round: battle.round },
      events: [],
      units: null,
    });
    if (war.posts.length > POSTS_KEPT) war.posts.shift();
    for (const { id } of interdictors) unitOf(war, id).isInterdicting = false;
  });
  declareContested(tx);
  arrive(
    tx,
    Object.values(tx.open.units).filter((unit) => isSameTurn(turn, unit) && isDue(tx.open, unit)),
  );
  releaseTows(
    tx,
    unpaidTugs(tx.open).filter((tug) => refuseBeam(tx.open, tug)),
  );
}

export function endTurn(tx: FlashpointTransaction): void {
  if (!tx.open.turn) return;
  const units = commandedUnits(tx.open);
  tx.note((war) => {
    const post = war.posts.at(-1);
    if (post) post.units = units;
    war.turn = null;
  });
}

export function refresh(war: War): void {
  war.turnsTaken = [];
  for (const unit of inPlay(war)) {
    unit.ap = designOf(war, unit).ap;
    if (unit.deeds.length > 0) unit.deeds = [];
  }
}

/** flashpoint/hyperspace-cooldown: a battle's first round is played with the AP that the ships came with. */
export function beginRound(tx: FlashpointTransaction): void {
  const round = battleOf(tx.open).round + 1;
  tell(tx, { type: 'roundBegan', rule: 'flashpoint/turn-order', round }, (war) => {
    battleOf(war).round = round;
    war.turnsTaken = [];
    if (round > 1) refresh(war);
  });
}
