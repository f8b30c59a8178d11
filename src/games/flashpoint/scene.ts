import { groupBy } from '../../engine/lists';
import { sideIndex, sideName } from '../../engine/views';
import { counted } from '../../engine/words';
import { isCrew } from '../../rules/flashpoint/boarding';
import { boardedShips, troopsAboard } from '../../rules/flashpoint/deflagging';
import { interdictorOf } from '../../rules/flashpoint/hyperspace';
import { DEEP_SPACE, rangeBetween, SURFACE } from '../../rules/flashpoint/map';
import { stationOf, unstationed } from '../../rules/flashpoint/opening';
import type { Unit, War } from '../../rules/flashpoint/state';
import type { FlashpointView } from '../../rules/flashpoint/types';
import {
  cargoOf,
  designOf,
  inPlay,
  isCapital,
  isCraft,
  isVessel,
  presentIn,
  systemOf,
} from '../../rules/flashpoint/war';
import type { Mark, Overlay, Piece, Scene } from '../../scene/scene';
import { battleSites, degreesOf, type Site, siteNamed, systemSites } from './layout';
import { modelOf, sizeOf } from './models';

/** A unit, and the site where this viewer sees it. */
interface Standing {
  unit: Unit;
  site: string;
}

/** Among more units than this, shield rings and lesser marks would crowd out the names. */
const MOST_IN_DETAIL = 8;

const deckOf = (ship: Unit) => `deck of ${ship.id}`;

const isStarMap = (war: War) => war.battle === null && war.dayLimit !== null;

function battleStandings({ open: war, secrets }: FlashpointView): Standing[] {
  const { id: system, holder } = systemOf(war, war.battle?.system ?? war.systems[0]?.id ?? '');
  const hidden = secrets[holder];
  const present = presentIn(war, system);
  // Before the battle has begun, as in the workshop, the defenders stand where the scenario suggests.
  const waiting = war.battle
    ? unstationed(war)
    : present.filter(({ place, carrier }) => place === null && carrier === null);
  return [
    ...present.flatMap((unit) => (unit.place === null ? [] : [{ unit, site: unit.place }])),
    ...(hidden ? waiting : []).map((unit) => {
      const { grid, heading } = stationOf(war, hidden, unit);
      return { unit: { ...unit, heading }, site: grid };
    }),
    ...(hidden?.garrison ?? []).filter((unit) => unit.system === system).map((unit) => ({ unit, site: SURFACE })),
    ...decksOf(war).flatMap((ship) => troopsAboard(war, ship).map((unit) => ({ unit, site: deckOf(ship) }))),
  ];
}

function standingsOf(view: FlashpointView): Standing[] {
  if (!isStarMap(view.open)) return battleStandings(view);
  const garrisons = Object.values(view.secrets).flatMap((hidden) => hidden?.garrison ?? []);
  const units = Object.values(view.open.units).filter(
    ({ status, carrier }) => ['present', 'inbound'].includes(status) && carrier === null,
  );
  return [...units, ...garrisons].map((unit) => ({ unit, site: unit.system }));
}

const decksOf = (war: War) => boardedShips(war).filter((ship) => inPlay(war).includes(ship));

function starSites(war: War): Site[] {
  return systemSites(war.systems).map((site) => {
    const { holder, intruders } = systemOf(war, site.id);
    return {
      ...site,
      tone: sideIndex(war, holder),
      note: `${sideName(war, holder)}${intruders.length > 0 ? ', under attack' : ''}`,
    };
  });
}

/** The zones go by the open state alone, so that every viewer and every panel has the same board. */
export function sitesOf(war: War): Site[] {
  if (isStarMap(war)) return starSites(war);
  const crowds = groupBy(battleStandings({ open: war, secrets: {} }), ({ site }) => site);
  const crowdIn = (site: string) => crowds.find(([first]) => first?.site === site)?.length ?? 0;
  const decks = decksOf(war).map((ship) => ({ id: deckOf(ship), name: `Aboard ${ship.name}` }));
  return battleSites(war.map, crowdIn, decks);
}

function marksOf(war: War, unit: Unit, isCrowded: boolean): Mark[] {
  const aboard = cargoOf(war, unit).filter((each) => !isCrew(each)).length;
  const [bank] = unit.place === SURFACE ? [] : unit.banks;
  const isArmed =
    isCraft(war, unit) && unit.hasWarheads && designOf(war, unit).weapons.some(({ type }) => type === 'warhead');
  const marks: (Mark | false)[] = [
    isVessel(war, unit) && {
      text: `${unit.ap} AP`,
      tone: unit.ap > 0 ? 'plain' : 'warning',
      title: `${unit.ap} of ${designOf(war, unit).ap} AP`,
    },
    unit.isDisabled && { icon: 'bolt', tone: 'danger', title: 'Disabled' },
    unit.isCritical && { icon: 'warning', tone: 'danger', title: 'Critical' },
    unit.isPatrolling && { icon: 'eye', tone: 'good', title: 'On patrol' },
    unit.isInterdicting && { icon: 'wave', tone: 'warning', title: 'Gravity field on' },
  ];
  const details: (Mark | false)[] = [
    bank !== undefined && {
      icon: 'shield',
      text: String(bank),
      tone: bank > 0 ? 'plain' : 'danger',
      title: `${bank} in the raised bank`,
    },
    isArmed && { icon: 'burst', tone: 'warning', title: 'Warheads loaded' },
    aboard > 0 && { icon: 'people', text: String(aboard), tone: 'plain', title: `${counted(aboard, 'unit')} aboard` },
    unit.place !== null &&
      interdictorOf(war, unit) !== undefined && { icon: 'wave', tone: 'danger', title: 'Cannot jump' },
  ];
  return (isCrowded ? marks : [...marks, ...details]).filter((mark) => mark !== false);
}

function pieceOf(war: War, { unit, site }: Standing, sites: readonly Site[], isCrowded: boolean): Piece {
  const design = designOf(war, unit);
  const hasShieldUp = !isCrowded && isCapital(war, unit) && design.banks > 0 && unit.place !== SURFACE;
  return {
    id: unit.id,
    side: sideIndex(war, unit.side),
    at: siteNamed(sites, site).at,
    heading: isVessel(war, unit) ? degreesOf(unit.heading) : 160,
    model: modelOf(design),
    size: sizeOf(design),
    label: unit.name,
    health: { value: unit.armor + unit.hull, full: design.armor + design.hull },
    shields: hasShieldUp ? [{ value: unit.banks[0] ?? 0, full: design.bank }] : undefined,
    marks: marksOf(war, unit, isCrowded),
    spent: unit.isDisabled,
  };
}

function overlaysOf(war: War, { unit }: Standing, sites: readonly Site[]): Overlay[] {
  const { id, engaging, towedBy, isInterdicting, place } = unit;
  const field =
    isInterdicting && place !== DEEP_SPACE
      ? war.map.filter(({ name }) => rangeBetween(war.map, place, name) <= war.tables.effects.gravityRange)
      : [];
  const overlays: (Overlay | false)[] = [
    engaging !== null && { kind: 'link', from: id, to: engaging, style: 'pair', tone: 'warning' },
    towedBy !== null && { kind: 'link', from: towedBy, to: id, style: 'tractor', tone: 'good' },
    field.length > 0 && {
      kind: 'cells',
      cells: field.map(({ name }) => siteNamed(sites, name).at),
      tone: 'warning',
      strength: 0.12,
    },
  ];
  return overlays.filter((overlay) => overlay !== false);
}

export function sceneOf(view: FlashpointView): Scene {
  const { open: war } = view;
  const [sites, standings] = [sitesOf(war), standingsOf(view)];
  const isCrowded = ({ site }: Standing) =>
    !isStarMap(war) && standings.filter((other) => other.site === site).length > MOST_IN_DETAIL;
  return {
    board: { kind: 'zones', zones: sites },
    pieces: standings.map((standing) => pieceOf(war, standing, sites, isCrowded(standing))),
    overlays: standings.flatMap((standing) => overlaysOf(war, standing, sites)),
  };
}
