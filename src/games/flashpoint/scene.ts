import { sideIndex } from '#engine/roster';
import { ahead } from '#geometry/point';
import { isCrew } from '#rules/flashpoint/capture/boarding';
import { DEEP_SPACE, rangeBetween, SURFACE } from '#rules/flashpoint/map';
import { interdictorOf } from '#rules/flashpoint/movement/hyperspace';
import type { Unit, War } from '#rules/flashpoint/state';
import type { FlashpointView } from '#rules/flashpoint/types';
import { cargoOf, designOf, isCapital, isCraft, isVessel } from '#rules/flashpoint/war';
import type { Mark, Overlay, Piece, Scene, Wreck } from '#scene/scene';
import type { Tracks } from '#scene/tracks';
import { counted } from '#support/words';
import { battleBoard, battleSites, degreesOf, type Site, siteAt, siteNamed, starBoard } from './layout';
import { modelOf, sizeOf } from './models';
import { isStarMap, type Standing, sitesOf, standingsOf } from './standings';

/** Among more units than this, shield rings and lesser marks would crowd out the names. */
const MOST_IN_DETAIL = 8;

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
    burning: unit.isCritical,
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
    board: isStarMap(war) ? starBoard(sites) : battleBoard(war.map, sites),
    pieces: standings.map((standing) => pieceOf(war, standing, sites, isCrowded(standing))),
    overlays: standings.flatMap((standing) => overlaysOf(war, standing, sites)),
  };
}

/** Capital ships lost in this system. Zones swell and shrink, so a track keeps the place on an empty board. */
export function wrecksOf({ open: war }: FlashpointView, tracks: Tracks): Wreck[] {
  const lost = Object.values(war.units).filter(
    (unit) => unit.status === 'lost' && isCapital(war, unit) && unit.system === war.battle?.system,
  );
  if (lost.length === 0) return [];
  const [empty, sites] = [battleSites(war.map, () => 0), sitesOf(war)];
  return lost.flatMap((unit, index) => {
    const last = tracks.get(unit.id)?.at(-1);
    const id = last && siteAt(empty, last)?.id;
    if (id === undefined) return [];
    const [{ at, width }, design] = [siteNamed(sites, id), designOf(war, unit)];
    const pose = { at: ahead(at, 100 + index * 173, width * 0.33), heading: degreesOf(unit.heading) };
    return [{ id: unit.id, side: sideIndex(war, unit.side), ...pose, model: modelOf(design), size: sizeOf(design) }];
  });
}
