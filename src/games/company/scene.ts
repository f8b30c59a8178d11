import { otherSide, sideIndex } from '#engine/roster';
import { squareAt, squareCentre } from '#geometry/square';
import { refuseSpent } from '#rules/company/actions/activation';
import { designOf, fieldedUnits, forceOf } from '#rules/company/battle';
import type { Battle, Unit } from '#rules/company/state';
import type { CompanyView } from '#rules/company/types';
import type { Overlay, Piece, Scene, Terrain, Wreck } from '#scene/scene';
import type { Tracks } from '#scene/tracks';
import { marksOf } from './marks';
import { modelOf } from './models';
import { tagOf } from './words';

const SIZES = { troop: 0.72, vehicle: 0.72, monster: 0.8, flyer: 0.8 };
const USUAL_FIGURES = 4;
const FEWEST_FIGURES = 3;
const DAMAGE_PER_HIT = 0.4;
const FLYING_HEIGHT = 0.55;
const TALL_BUILDING_LEVELS = 3;

/** Units have no facing in the rules. The armies simply look toward each other from their zones. */
export function headingOf(battle: Battle, unit: Unit): number {
  const westEdgeOf = (side: string) => squareCentre(forceOf(battle, side).zone[0] ?? 'Z1').x;
  const lead = westEdgeOf(otherSide(battle, unit.side)) - westEdgeOf(unit.side);
  const facesEast = lead === 0 ? sideIndex(battle, unit.side) === 0 : lead > 0;
  return facesEast ? 115 : 295;
}

function pieceOf(battle: Battle, unit: Unit): Piece[] {
  if (!unit.square) return [];
  const design = designOf(battle, unit);
  const figures = Math.max(FEWEST_FIGURES, (design.figures ?? USUAL_FIGURES) - unit.hits * 2);
  return [
    {
      id: unit.id,
      side: sideIndex(battle, unit.side),
      at: squareCentre(unit.square),
      heading: headingOf(battle, unit),
      model: modelOf(design),
      size: SIZES[design.kind],
      label: tagOf(battle, unit),
      marks: marksOf(battle, unit),
      spent: unit.shaken || refuseSpent(unit) !== undefined,
      ...(design.kind === 'troop'
        ? { figures }
        : { damage: Math.min(1, unit.hits * DAMAGE_PER_HIT), burning: unit.hits > 0 }),
      ...(design.kind === 'flyer' && { altitude: FLYING_HEIGHT }),
    },
  ];
}

function terrainOf(battle: Battle): Terrain[] {
  const features = Object.entries(battle.terrain).flatMap(([square, type]): Terrain[] => {
    const at = squareCentre(square);
    if (type === 'tall-building') return [{ kind: 'building', at, levels: TALL_BUILDING_LEVELS }];
    return type ? [{ kind: type, at }] : [];
  });
  const objectives = battle.objectives.map(
    ({ square, holder }): Terrain => ({
      kind: 'objective',
      at: squareCentre(square),
      tone: holder ? sideIndex(battle, holder) : 'plain',
    }),
  );
  return [...features, ...objectives];
}

function linesOfFire(battle: Battle): Overlay[] {
  const { attack } = battle;
  const isOnBoard = (id: string) => battle.units[id]?.status === 'fielded';
  if (!attack || !isOnBoard(attack.target)) return [];
  const [to, tone] = [attack.target, sideIndex(battle, battle.activeSide)];
  return [attack.attacker, ...attack.supporters]
    .filter(isOnBoard)
    .map((from) => ({ kind: 'link', from, to, style: from === attack.attacker ? 'aim' : 'support', tone }));
}

export function sceneOf({ open: battle }: CompanyView): Scene {
  return {
    board: { kind: 'squares', ...battle.map },
    terrain: terrainOf(battle),
    pieces: Object.values(battle.units).flatMap((unit) => pieceOf(battle, unit)),
    overlays: linesOfFire(battle),
  };
}

/** Troops leave none. One is hidden while a unit stands on it, which would seem to be on fire. */
export function wrecksOf({ open: battle }: CompanyView, tracks: Tracks): Wreck[] {
  return Object.values(battle.units).flatMap((unit) => {
    const [design, at] = [designOf(battle, unit), tracks.get(unit.id)?.at(-1)];
    if (unit.status !== 'lost' || design.kind === 'troop' || !at) return [];
    if (fieldedUnits(battle).some(({ square }) => square === squareAt(battle.map, at))) return [];
    const [side, heading] = [sideIndex(battle, unit.side), headingOf(battle, unit)];
    return [{ id: unit.id, side, at, heading, model: modelOf(design), size: SIZES[design.kind] }];
  });
}
