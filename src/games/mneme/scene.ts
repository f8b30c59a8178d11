import { sideIndex } from '#engine/roster';
import { DEGREES_PER_FACING, hexCentre, neighbour } from '#geometry/hex';
import { activeShips, designOf, isKill, isSmallCraft, shipOf } from '#rules/mneme/battle';
import { isUnseen } from '#rules/mneme/combat/salvos';
import { systemOf } from '#rules/mneme/damage/systems';
import { isPoor } from '#rules/mneme/morale';
import type { Battle, Salvo, Ship } from '#rules/mneme/state';
import type { MnemeView } from '#rules/mneme/types';
import type { Mark, Overlay, Piece, Scene, Terrain, Wreck } from '#scene/scene';
import { sum } from '#support/lists';
import { MISSILE_MODEL, modelOf, SALVO_MODEL } from './models';

const SIZES = { ship: 1.25, craft: 0.7, salvo: 0.7 };

const pendingDamage = ({ hits }: Battle, { id }: Ship) =>
  sum(hits.filter(({ target }) => target === id).map(({ points }) => points));

export function marksOf(battle: Battle, ship: Ship): Mark[] {
  const pending = pendingDamage(battle, ship);
  const marks: (Mark | false)[] = [
    pending > 0 && {
      icon: 'burst',
      text: String(pending),
      tone: 'danger',
      title: `${pending} damage lands when the round ends`,
    },
    ship.id === battle.convoy && { icon: 'flag', tone: 'warning', title: 'Must survive' },
    ship.stance.evasion > 0 && { icon: 'chevrons', tone: 'good', title: 'Evading' },
    ship.isJammed && { icon: 'wave', tone: 'warning', title: 'Jammed' },
    ship.isBallistic && { text: 'drift', tone: 'plain', title: 'Ballistic' },
    ship.isDark && { icon: 'eye', tone: 'plain', title: ship.isFound ? 'Dark, but found' : 'Dark' },
    ship.boarding !== null && {
      icon: 'people',
      tone: 'warning',
      title: `Boarded: ${ship.boarding.boarders}% of the boarders and ${ship.boarding.defenders}% of the defenders fight on`,
    },
    ship.isJumping && { icon: 'bolt', tone: 'good', title: 'Jumping' },
    isPoor(ship.morale) && { icon: 'people', tone: 'danger', title: ship.morale === 'cowed' ? 'Cowed' : 'Panicked' },
  ];
  return marks.filter((mark) => mark !== false);
}

function shipPiece(battle: Battle, ship: Ship): Piece {
  const frame = ['hull', 'structure'].map((id) => systemOf(ship, id));
  return {
    id: ship.id,
    side: sideIndex(battle, ship.side),
    at: hexCentre(ship.hex),
    heading: ship.heading * DEGREES_PER_FACING,
    model: modelOf(designOf(battle, ship)),
    size: isSmallCraft(battle, ship) ? SIZES.craft : SIZES.ship,
    label: ship.name,
    health: {
      value: sum(frame.map(({ hp, damage }) => Math.max(0, hp - damage))),
      full: sum(frame.map(({ hp }) => hp)),
    },
    burning: frame.some(({ hp, damage }) => hp > 0 && damage >= hp),
    marks: marksOf(battle, ship),
    ...(ship.isDark && { cloak: 0.6 }),
  };
}

function salvoPiece(battle: Battle, salvo: Salvo): Piece {
  return {
    id: salvo.id,
    side: sideIndex(battle, shipOf(battle, salvo.owner).side),
    at: hexCentre(salvo.hex),
    heading: salvo.heading * DEGREES_PER_FACING,
    model: salvo.count > 1 ? SALVO_MODEL : MISSILE_MODEL,
    size: SIZES.salvo,
    label: `×${salvo.count}`,
    minor: true,
    ...(isUnseen(battle, salvo) && { cloak: 0.6 }),
  };
}

function linesOf(battle: Battle, ship: Ship): Overlay[] {
  const tone = sideIndex(battle, ship.side);
  const lines: (Overlay | false)[] = [
    ship.lock !== null && {
      kind: 'link',
      from: ship.id,
      to: ship.lock.target,
      style: 'support',
      tone,
      label: 'lock',
    },
    ship.isBallistic && {
      kind: 'path',
      points: [ship.hex, neighbour(ship.hex, ship.heading)].map(hexCentre),
      tone,
      dashed: true,
    },
  ];
  return lines.filter((line) => line !== false);
}

function threatsOf(battle: Battle): Overlay[] {
  const { attack, salvos } = battle;
  const toneOf = (id: string) => sideIndex(battle, shipOf(battle, id).side);
  const seeking = salvos.map(
    ({ id, target, owner }): Overlay => ({ kind: 'link', from: id, to: target, style: 'seeking', tone: toneOf(owner) }),
  );
  if (!attack || attack.salvo) return seeking;
  return [
    ...seeking,
    { kind: 'link', from: attack.attacker, to: attack.target, style: 'aim', tone: toneOf(attack.attacker) },
  ];
}

/** A cloud hangs where sand was cast until the round ends. It is only a sight: sand stops one attack. */
function cloudsOf(battle: Battle): Terrain[] {
  return activeShips(battle).flatMap(({ thisRound: { sandCastIn } }) =>
    sandCastIn ? [{ kind: 'dust', at: hexCentre(sandCastIn), size: 1.8 } as const] : [],
  );
}

export function sceneOf({ open: battle }: MnemeView): Scene {
  const ships = activeShips(battle);
  return {
    board: { kind: 'hexes', ...battle.map },
    terrain: cloudsOf(battle),
    pieces: [
      ...ships.map((ship) => shipPiece(battle, ship)),
      ...battle.salvos.map((salvo) => salvoPiece(battle, salvo)),
    ],
    overlays: [...ships.flatMap((ship) => linesOf(battle, ship)), ...threatsOf(battle)],
  };
}

/** A craft that was lost aboard its carrier is part of that wreck, and its own hex is only where it last flew. */
export function wrecksOf({ open: battle }: MnemeView): Wreck[] {
  return Object.values(battle.ships).flatMap((ship) =>
    isKill(ship.status) && !ship.carrier ? [shipPiece(battle, ship)] : [],
  );
}
