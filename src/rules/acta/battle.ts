import type { Refusal, SideId } from '#engine/contract';
import { firstSeatOf, otherSide } from '#engine/roster';
import { gap, inchesText, isInRectangle } from '#geometry/inches';
import type { Point } from '#geometry/point';
import { awaitedUnits } from '#rules/shared/missions/state';
import { lowestBy } from '#support/choosing';
import { withId } from '#support/lists';
import { entryOf, required } from '#support/lookup';
import type { ActaRuleId } from './catalogue';
import type { Design } from './design';
import type { ActaEvent } from './events';
import type { Battle, Line, Piece, PieceId, Ship } from './state';
import type { Weapon } from './tables';
import { type ActaDecision, type ActaTransaction, refusal } from './types';

/** Bases are 2″ across. */
export const BASE_RADIUS = 1;

export const shipOf = (battle: Battle, id: PieceId): Ship => required(battle.ships[id], `ship "${id}"`);

export function findPiece(battle: Battle, id: PieceId): Piece | undefined {
  return entryOf(battle.ships, id) ?? entryOf(battle.shuttles, id);
}

export const pieceOf = (battle: Battle, id: PieceId): Piece => required(findPiece(battle, id), `piece "${id}"`);

export const isShip = (piece: Piece): piece is Ship => 'design' in piece;

export const isActive = (piece: Piece): boolean => !isShip(piece) || piece.status === 'active';

export const isPresent = ({ status }: Ship): boolean => status !== 'destroyed' && status !== 'withdrawn';

export function designOf(battle: Battle, ship: Ship): Design {
  return required(battle.designs[ship.design], `design "${ship.design}"`);
}

export const weaponNamed = (battle: Battle, id: string): Weapon =>
  required(battle.tables.weapons[id], `weapon "${id}"`);

/** A weapon line, with all that its design and the tables say of it. */
export interface System extends Line {
  index: number;
  weaponId: string;
  weapon: Weapon;
  arcs: string;
  name: string;
}

export function systemOf(battle: Battle, ship: Ship, index: number): System {
  const { weapon: weaponId, arcs } = required(designOf(battle, ship).weapons[index], `weapon line ${index}`);
  const { dice, loaded, used, ammoSpent } = required(ship.lines[index], `weapon line ${index}`);
  const weapon = weaponNamed(battle, weaponId);
  return { dice, loaded, used, ammoSpent, index, weaponId, weapon, arcs, name: `${weapon.name} (${arcs})` };
}

export const systemsOf = (battle: Battle, ship: Ship): System[] =>
  ship.lines.map((_, index) => systemOf(battle, ship, index));

export const lineOf = (battle: Battle, ship: PieceId, index: number): Line =>
  required(shipOf(battle, ship).lines[index], `weapon line ${index}`);

export function activeShips(battle: Battle, side?: SideId): Ship[] {
  return Object.values(battle.ships).filter((ship) => isActive(ship) && (side === undefined || ship.side === side));
}

export const enemyShips = (battle: Battle, { side }: Piece): Ship[] => activeShips(battle, otherSide(battle, side));

export function nearest<Other extends { at: Point }>(from: Point, others: readonly Other[]): Other | undefined {
  return lowestBy(others, ({ at }) => gap(from, at))[0];
}

export const isOnTable = ({ table }: Pick<Battle, 'table'>, point: Point): boolean =>
  isInRectangle({ at: { x: 0, y: 0 }, ...table }, point);

export function decisionAbout(kind: ActaDecision['kind'], piece: Piece | undefined): ActaDecision[] {
  return piece ? [{ kind, seat: piece.seat, piece: piece.id }] : [];
}

export function decisionFor(battle: Battle, kind: ActaDecision['kind'], side: SideId | undefined): ActaDecision[] {
  return side ? [{ kind, seat: firstSeatOf(battle, side) }] : [];
}

export const shipAsked = (battle: Battle, { piece }: ActaDecision): Ship =>
  shipOf(battle, required(piece, 'ship asked'));

/** Refuses any id but that of one of the side's ships in action. */
export function refuseForeign(battle: Battle, side: SideId, id: PieceId): Refusal | undefined {
  const ship = entryOf(battle.ships, id);
  if (!ship) return refusal('acta/sequence', `There is no ship "${id}".`);
  if (ship.side !== side) return refusal('acta/sequence', `${ship.name} belongs to the enemy.`);
  return isActive(ship) ? undefined : refusal('acta/sequence', `${ship.name} is out of the battle.`);
}

export function refuseRange(from: Piece, target: Piece, reach: number, rule: ActaRuleId): Refusal | undefined {
  const range = gap(from.at, target.at);
  return range > reach ? refusal(rule, `${target.name} is ${inchesText(range)} away, beyond ${reach}″.`) : undefined;
}

/** Announces an event, and changes the ship that it is about. */
export function announceOn(
  tx: ActaTransaction,
  event: ActaEvent & { piece: PieceId },
  change: (ship: Ship) => void,
): void {
  tx.announce(event, (battle) => change(shipOf(battle, event.piece)));
}

export function changeShip(tx: ActaTransaction, id: PieceId, change: (ship: Ship) => void): void {
  tx.note((battle) => change(shipOf(battle, id)));
}

/** An id that no piece has had. It advances the serial number, so it is for use inside a change. */
export function freshId(battle: Battle, stem: string): PieceId {
  const isTaken = (id: PieceId) => findPiece(battle, id) ?? withId(awaitedUnits(battle), id);
  do battle.serial += 1;
  while (isTaken(`${stem}-${battle.serial}`));
  return `${stem}-${battle.serial}`;
}
