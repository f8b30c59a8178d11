import { sideIndex } from '#engine/roster';
import { ahead, distance, headingTo } from '#geometry/point';
import { activeShips, designOf, isActive, isPresent, pieceOf } from '#rules/acta/battle';
import { isCloaked, shieldsUp } from '#rules/acta/condition';
import { stealthOf } from '#rules/acta/damage/stealth';
import { strengthOf } from '#rules/acta/fire/waves';
import { ACTIONS } from '#rules/acta/movement/action-list';
import type { Battle, Feature, Ship, Shuttle, Wave } from '#rules/acta/state';
import type { ActaView } from '#rules/acta/types';
import type { Mark, Overlay, Piece, Scene, Terrain, Wreck } from '#scene/scene';
import { sequence, sum } from '#support/lists';
import { capitalised, counted } from '#support/words';
import { DRONE, modelOf, PLASMA, SHUTTLE } from './models';
import { STATUS_NAMES } from './words';

const CLOAK_DEPTHS = { off: 0, engaging: 0.45, on: 0.8 };
/** Where seekers wait for the defender's answer, in inches from the target. */
const LAST_STRETCH = 3.5;
const SEEKERS_ABREAST = 4;

function marksOf(battle: Battle, ship: Ship): Mark[] {
  if (!isActive(ship))
    return [{ icon: 'burst', tone: ship.status === 'burning' ? 'danger' : 'plain', title: STATUS_NAMES[ship.status] }];
  const { action, passed, moved, attacked } = ship.doings;
  const [levels, stealth] = [sum(Object.values(ship.criticals)), stealthOf(battle, ship)];
  const isDone = (battle.phase === 'movement' && moved) || (battle.phase === 'attack' && attacked);
  const marks: (Mark | false)[] = [
    isDone && { icon: 'check', tone: 'plain', title: `Has ${battle.phase === 'attack' ? 'attacked' : 'moved'}` },
    action !== null && passed && { icon: 'star', tone: 'good', title: ACTIONS[action].name },
    stealth !== undefined && {
      icon: 'eye',
      text: `${stealth.needed}+`,
      tone: 'plain',
      title: `Stealth ${stealth.needed}+`,
    },
    levels > 0 && { icon: 'wrench', text: String(levels), tone: 'warning', title: counted(levels, 'critical level') },
    ship.crippled && { icon: 'warning', tone: 'danger', title: 'Crippled' },
  ];
  return marks.filter((mark) => mark !== false);
}

function shipPiece(battle: Battle, ship: Ship): Piece {
  const { id, name, at, heading } = ship;
  const design = designOf(battle, ship);
  const basics = {
    id,
    at,
    heading,
    label: name,
    side: sideIndex(battle, ship.side),
    marks: marksOf(battle, ship),
    ...modelOf(design),
  };
  if (!isActive(ship)) return { ...basics, spent: true, damage: 1, burning: ship.status === 'burning' };
  return {
    ...basics,
    shields: [{ value: shieldsUp(ship), full: Math.max(design.shields, ship.shields, 1) }],
    health: { value: Math.max(0, ship.hull), full: design.damage },
    burning: ship.crippled,
    ...(isCloaked(ship) && { cloak: CLOAK_DEPTHS[ship.cloak] }),
  };
}

function shuttlePiece(battle: Battle, { id, at, heading, side, suicide }: Shuttle): Piece {
  const label = suicide ? 'Suicide shuttle' : 'Shuttle';
  return { id, at, heading, label, side: sideIndex(battle, side), model: SHUTTLE, size: 0.9, minor: true };
}

/** A piece for each drone, or one for a torpedo. Their ids cannot be a ship's, which has no space in it. */
export function seekerIds(wave: Wave | null): string[] {
  const strength = strengthOf(wave);
  if (!wave || strength === 0) return [];
  if (wave.kind === 'shuttle') return [wave.from];
  return sequence(wave.kind === 'drone' ? strength : 1).map((index) => `seeker ${index}`);
}

function seekerPieces(battle: Battle, wave: Wave | null): Piece[] {
  if (!wave || wave.kind === 'shuttle') return [];
  const { origin, kind, stage } = wave;
  const target = pieceOf(battle, wave.target).at;
  const [heading, range, ids] = [headingTo(origin, target), distance(origin, target), seekerIds(wave)];
  const lead = ahead(
    origin,
    heading,
    stage === 'launched' ? Math.min(1, range / 4) : Math.max(range / 2, range - LAST_STRETCH),
  );
  return ids.map((id, index) => {
    const [file, rank] = [index % SEEKERS_ABREAST, Math.floor(index / SEEKERS_ABREAST)];
    const across = kind === 'drone' ? Math.ceil(file / 2) * (file % 2 ? -0.8 : 0.8) : 0;
    const at = ahead(ahead(lead, heading + 90, across), heading, -rank - Math.abs(across) / 2);
    const look =
      kind === 'drone'
        ? { model: DRONE, size: 0.9 }
        : { model: PLASMA, size: 1 + strengthOf(wave) / 5, label: `${strengthOf(wave)} AD` };
    return { id, at, heading, side: sideIndex(battle, pieceOf(battle, wave.from).side), minor: true, ...look };
  });
}

function terrainOf({ kind, at, radius, density }: Feature): Terrain {
  return {
    kind,
    at,
    size: radius * 2,
    ...(kind !== 'planet' && { label: kind === 'dust' ? capitalised(kind) : `Asteroids, density ${density}` }),
  };
}

function linksOf(battle: Battle): Overlay[] {
  const toneOf = (id: string) => sideIndex(battle, pieceOf(battle, id).side);
  const isShown = (id: string) => isActive(pieceOf(battle, id));
  return [
    ...activeShips(battle).flatMap(({ id, holding }): Overlay[] =>
      holding ? [{ kind: 'link', from: id, to: holding, style: 'tractor', tone: toneOf(id) }] : [],
    ),
    ...battle.locks
      .filter(({ scout, target }) => isShown(scout) && isShown(target))
      .map(
        ({ scout, target }): Overlay => ({
          kind: 'link',
          from: scout,
          to: target,
          style: 'support',
          tone: toneOf(scout),
        }),
      ),
  ];
}

export function sceneOf({ open: battle }: ActaView): Scene {
  return {
    board: { kind: 'table', ...battle.table },
    terrain: battle.terrain.map(terrainOf),
    pieces: [
      ...Object.values(battle.ships)
        .filter(isPresent)
        .map((ship) => shipPiece(battle, ship)),
      ...Object.values(battle.shuttles).map((shuttle) => shuttlePiece(battle, shuttle)),
      ...seekerPieces(battle, battle.wave),
    ],
    overlays: linksOf(battle),
  };
}

export function wrecksOf({ open: battle }: ActaView): Wreck[] {
  return Object.values(battle.ships).flatMap((ship) => (ship.status === 'destroyed' ? [shipPiece(battle, ship)] : []));
}
