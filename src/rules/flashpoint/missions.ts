import type { MissionRules, Status } from '#rules/shared/missions/contract';
import { isCrew } from './capture/boarding';
import { placesOf, rangeBetween } from './map';
import type { Unit, War } from './state';
import { designOf, driveOf, hostOf, isCampaign, isKind, isVessel } from './war';

const STATUSES: Record<Unit['status'], Status> = {
  present: 'in-play',
  reserve: 'awaited',
  inbound: 'awaited',
  withdrawn: 'gone',
  lost: 'lost',
};

const NO_ONE_MAP = 'a campaign is fought on many maps';

/** A campaign's turns are its days. */
export const missionRules: MissionRules<War, Unit> = {
  termsOf: (war) => ({
    placeField: 'grid',
    refused: {
      exit: 'its map has no edges to leave by',
      ...(isCampaign(war) && { reach: NO_ONE_MAP, hold: NO_ONE_MAP }),
    },
  }),
  turnOf: (war) => (isCampaign(war) ? war.day : (war.battle?.round ?? 0)),
  periodOf: (war) => (isCampaign(war) ? 'day' : 'round'),
  unitsIn: ({ units }) => units,
  statusOf: (_, unit) => (isCrew(unit) ? undefined : STATUSES[unit.status]),
  distanceTo: (war, unit, place) => rangeBetween(war.map, hostOf(war, unit).place, String(place)),
  paceOf(war, unit) {
    if (isVessel(war, unit)) return Math.floor(designOf(war, unit).ap / driveOf(war, unit).move);
    return isKind(war, unit, 'facility') ? 0 : war.map.length;
  },
  objectionToPlace: ({ map }, place) =>
    placesOf(map).includes(String(place)) ? undefined : `there is no grid "${place}"`,
  // flashpoint/arrival: in a battle it comes out of hyperspace in its player's turn.
  entering: (war, unit) => ({ ...unit, status: war.battle ? 'inbound' : 'present', dueRound: war.battle?.round ?? 0 }),
};
