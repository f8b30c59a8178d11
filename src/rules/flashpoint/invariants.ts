import type { Game, SideId } from '#engine/contract';
import type { Random } from '#engine/random';
import { entryOf } from '#support/lookup';
import { TRACKS } from './combat/damage';
import { HEADINGS, homeGrids, SURFACE } from './map';
import { brokenReferences } from './references';
import { unitsToStation } from './sequence/opening';
import type { Secrets, Unit, War } from './state';
import type { Flashpoint } from './types';
import { designOf, isCampaign, isCapital, isCraft, isVessel } from './war';

function faultsOf(war: War, unit: Unit): (string | false)[] {
  const design = designOf(war, unit);
  const [carrier, tug, patrol] = [unit.carrier, unit.towedBy, unit.engaging].map((id) =>
    id === null ? undefined : entryOf(war.units, id),
  );
  const isWith = (other: Unit) => other.status === unit.status && other.system === unit.system;
  const isOnMap = unit.status === 'present' && war.battle?.isScanned && war.battle.system === unit.system && !carrier;
  return [
    (unit.ap < 0 || unit.ap > design.ap) && `has ${unit.ap} of ${design.ap} AP`,
    ...TRACKS.map(
      (track) => (unit[track] < 0 || unit[track] > design[track]) && `has ${unit[track]} of ${design[track]} ${track}`,
    ),
    unit.banks.some((bank) => bank < 0 || bank > design.bank) && `has a shield bank outside 0 to ${design.bank}`,
    unit.banks.length !== design.banks && `has ${unit.banks.length} of ${design.banks} shield banks`,
    unit.hull === 0 && 'has no hull, but is still in play',
    isCapital(war, unit) && unit.armor === 0 && !unit.isCritical && 'has no armor, but is not critical',
    isCapital(war, unit) && unit.systems === 0 && !unit.isDisabled && 'has no systems, but is not disabled',
    !war.seats.some(({ id, side }) => id === unit.seat && side === unit.side) && 'has no commander on its side',
    isOnMap === true && unit.place === null && 'is in the battle, but nowhere on the map',
    !isVessel(war, unit) && !carrier && unit.place !== SURFACE && 'must be on the surface or aboard a transport',
    carrier !== undefined &&
      (!isWith(carrier) || unit.place !== null) &&
      `is not with ${carrier.name}, which carries it`,
    tug !== undefined && (!isWith(tug) || tug.place !== unit.place) && `is not with ${tug.name}, which tows it`,
    unit.isPatrolling && (!isCraft(war, unit) || unit.place === null) && 'cannot be on patrol',
    patrol !== undefined && (!patrol.isPatrolling || patrol.place !== unit.place) && 'is in a dogfight with no patrol',
  ];
}

export function violations(game: Game<Flashpoint>): string[] {
  const broken = brokenReferences(game);
  if (broken.length > 0) return broken;
  const { open: war, secrets } = game;
  if (war.day < Number(war.battle !== null || war.turn !== null)) return [`Nothing is played on day ${war.day}.`];
  if (war.turn && !war.battle && !isCampaign(war)) return ['A turn is being played, but there is no battle.'];
  return [...Object.values(war.units), ...Object.values(secrets).flatMap(({ garrison }) => garrison)]
    .filter(({ status }) => status !== 'lost')
    .flatMap((unit) => faultsOf(war, unit).flatMap((fault) => (fault ? [`${unit.name} ${fault}.`] : [])));
}

export function disguise({ open: war, secrets }: Game<Flashpoint>, side: SideId, random: Random): Secrets {
  const hidden = unitsToStation(war).filter((unit) => unit.side === side);
  return {
    stations: Object.fromEntries(
      hidden.map(({ id }) => [id, { grid: random.pick(homeGrids(war.map)), heading: random.pick(HEADINGS) }]),
    ),
    garrison: (secrets[side]?.garrison ?? []).filter(() => random.chance(0.5)),
  };
}
