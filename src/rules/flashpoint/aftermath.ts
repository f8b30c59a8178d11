import type { SideId } from '../../engine/contract';
import { groupBy } from '../../engine/lists';
import { required } from '../../engine/lookup';
import { firstSeatOf } from '../../engine/roster';
import { fightOut, isCrew } from './boarding';
import { abandon, disengage, strike } from './casualties';
import { boardedShips } from './deflagging';
import { idsOf, tell } from './events';
import { depart } from './hyperspace';
import type { SystemId, Unit, War } from './state';
import { endTurn } from './turns';
import type { FlashpointReferee } from './types';
import { verdictOf } from './verdict';
import { endGame } from './victory';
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
} from './war';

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
function retreat(referee: FlashpointReferee, system: SystemId, holder: SideId): void {
  const losers = () => presentIn(referee.open, system).filter((unit) => hostOf(referee.open, unit).side !== holder);
  const mobile = freeVessels(referee.open, losers()).filter((unit) => !unit.isCritical && !unit.isDisabled);
  for (const fleet of groupBy(mobile, ({ side }) => side)) {
    const havens = referee.open.systems.filter((each) => each.holder === fleet[0]?.side);
    const to = (havens.find(({ intruders }) => intruders.length === 0) ?? havens[0])?.id;
    if (to === undefined) continue;
    tell(referee, { type: 'jumped', rule: 'flashpoint/retreat', units: idsOf(fleet), to }, (war) => {
      for (const { id } of fleet) depart(war, unitOf(war, id), to);
    });
  }
  const stranded = losers().filter(
    ({ carrier, towedBy }) => carrier === null && (towedBy === null || unitOf(referee.open, towedBy).side !== holder),
  );
  abandon(referee, 'flashpoint/retreat', stranded);
}

/** flashpoint/conquest: the facilities that still stand change hands. The destroyed ones stay destroyed. */
function handOver(referee: FlashpointReferee, system: SystemId, side: SideId): void {
  const seat = firstSeatOf(referee.open, side);
  const facilities = presentIn(referee.open, system).filter((unit) => isKind(referee.open, unit, 'facility'));
  referee.note((war) => {
    Object.assign(systemOf(war, system), { holder: side, intruders: [] });
    for (const { id } of facilities.filter((facility) => facility.side !== side)) {
      const facility = Object.assign(unitOf(war, id), { side, seat });
      for (const craft of cargoOf(war, facility)) craft.carrier = null;
    }
  });
}

export function endBattle(referee: FlashpointReferee): void {
  const { system, defender } = battleOf(referee.open);
  const { winner, reason } = required(verdictOf(referee.open), 'verdict');
  if (!isCampaign(referee.open)) {
    endGame(referee, winner, reason);
    return;
  }
  tell(referee, { type: 'battleEnded', rule: 'flashpoint/conquest', system, winner, reason });
  endTurn(referee);
  for (const { id } of boardedShips(referee.open)) fightOut(referee, id);
  referee.note((war) => clearField(war, system));
  handOver(referee, system, winner ?? defender);
  retreat(referee, system, winner ?? defender);
}
