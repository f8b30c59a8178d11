import type { SideId } from '#engine/contract';
import { firstSeatOf } from '#engine/roster';
import { groupBy } from '#support/lists';
import { required } from '#support/lookup';
import { fightOut, isCrew } from '../capture/boarding';
import { boardedShips } from '../capture/deflagging';
import { abandon, disengage, strike } from '../combat/casualties';
import { idsOf, tell } from '../events';
import { depart } from '../movement/hyperspace';
import type { SystemId, Unit, War } from '../state';
import type { FlashpointTransaction } from '../types';
import { endGame, judgeMission } from '../victory';
import {
  battleOf,
  cargoOf,
  designOf,
  freeVessels,
  hostOf,
  isCampaign,
  isKind,
  isVessel,
  presentIn,
  systemOf,
  unitOf,
} from '../war';
import { endTurn, nextTurn } from './turns';
import { verdictOf } from './verdict';

/** Small craft go home if they can, and all reload: flashpoint/fleet-escort bars that only in battle. */
function standEasy(war: War, unit: Unit): void {
  disengage(war, unit);
  Object.assign(unit, { isRelief: false, hasWarheads: true });
  if (isVessel(war, unit)) unit.place = null;
  const home = unit.mothership === null ? undefined : unitOf(war, unit.mothership);
  if (home?.status === 'present' && home.side === unit.side && home.system === unit.system) unit.carrier = home.id;
}

function clearField(war: War, system: SystemId): void {
  war.battle = null;
  for (const unit of Object.values(war.units)) {
    // A crew goes back to its work, and is whole again by the next boarding.
    if (isCrew(unit)) strike(war, Object.assign(unit, { hull: designOf(war, unit).hull }));
    if (unit.status === 'inbound' && unit.system === system) unit.status = 'present';
  }
  for (const unit of presentIn(war, system)) standEasy(war, unit);
}

/** flashpoint/retreat: whatever can fly goes to a system that its side holds. The rest is lost, unless it is in tow. */
function retreat(tx: FlashpointTransaction, system: SystemId, holder: SideId): void {
  const losers = () => presentIn(tx.open, system).filter((unit) => hostOf(tx.open, unit).side !== holder);
  const mobile = freeVessels(tx.open, losers()).filter((unit) => !unit.isCritical && !unit.isDisabled);
  for (const fleet of groupBy(mobile, ({ side }) => side)) {
    const havens = tx.open.systems.filter((each) => each.holder === fleet[0]?.side);
    const to = (havens.find(({ intruders }) => intruders.length === 0) ?? havens[0])?.id;
    if (to === undefined) continue;
    tell(tx, { type: 'jumped', rule: 'flashpoint/retreat', units: idsOf(fleet), to }, (war) => {
      for (const { id } of fleet) depart(war, unitOf(war, id), to);
    });
  }
  const stranded = losers().filter(
    ({ carrier, towedBy }) => carrier === null && (towedBy === null || unitOf(tx.open, towedBy).side !== holder),
  );
  abandon(tx, 'flashpoint/retreat', stranded);
}

/** flashpoint/conquest: the facilities that still stand change hands. The destroyed ones stay destroyed. */
function handOver(tx: FlashpointTransaction, system: SystemId, side: SideId): void {
  const seat = firstSeatOf(tx.open, side);
  const facilities = presentIn(tx.open, system).filter((unit) => isKind(tx.open, unit, 'facility'));
  tx.note((war) => {
    Object.assign(systemOf(war, system), { holder: side, intruders: [] });
    for (const { id } of facilities.filter((facility) => facility.side !== side)) {
      const facility = Object.assign(unitOf(war, id), { side, seat });
      for (const craft of cargoOf(war, facility)) craft.carrier = null;
    }
  });
}

export function endBattle(tx: FlashpointTransaction): void {
  const { system, defender } = battleOf(tx.open);
  const { winner, reason } = required(verdictOf(tx.open), 'verdict');
  if (!isCampaign(tx.open)) {
    judgeMission(
      tx,
      battleOf(tx.open).round < tx.open.roundLimit || tx.open.turn || nextTurn(tx.open) ? 'game-end' : 'turn-end',
    );
    const final = verdictOf(tx.open) ?? { winner, reason };
    endGame(tx, final.winner, final.reason);
    return;
  }
  tell(tx, { type: 'battleEnded', rule: 'flashpoint/conquest', system, winner, reason });
  endTurn(tx);
  for (const { id } of boardedShips(tx.open)) fightOut(tx, id);
  tx.note((war) => clearField(war, system));
  handOver(tx, system, winner ?? defender);
  retreat(tx, system, winner ?? defender);
}
