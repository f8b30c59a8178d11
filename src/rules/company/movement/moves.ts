import type { Square } from '#geometry/square';
import { required } from '#support/lookup';
import { squareOf, unitOf } from '../battle';
import type { CompanyRuleId } from '../catalogue';
import type { EventOf } from '../events';
import { claimObjectives } from '../objectives';
import type { Battle, Unit, UnitId } from '../state';
import type { CompanyTransaction } from '../types';
import { isSlowedAt, type Path, pathTo, transportAt } from './reach';

type How = EventOf<'moved'>['how'];

const RULES: Record<How, CompanyRuleId> = {
  move: 'company/movement',
  follow: 'company/leader-move',
  advance: 'company/advance',
  fly: 'company/flyer',
  'set-down': 'company/transport',
  'bail-out': 'company/bail-out',
};

/** For use in a recipe. company/overwatch, company/take-cover: both end when a unit moves. */
export function relocate(battle: Battle, id: UnitId, place: Pick<Unit, 'status' | 'square' | 'carrier'>): void {
  Object.assign(unitOf(battle, id), place, { overwatch: false, tookCover: false });
}

export const standingAt = (square: Square) => ({ status: 'fielded', square, carrier: null }) as const;
export const aboard = ({ id }: Unit) => ({ status: 'aboard', square: null, carrier: id }) as const;

/** For use in a recipe. company/terrain-move */
export function countMove(battle: Battle, id: UnitId, squares: readonly Square[]): void {
  const unit = unitOf(battle, id);
  unit.activity.moved = true;
  unit.activity.movedInTerrain = squares.some((square) => isSlowedAt(battle, unit, square));
}

export function travel(tx: CompanyTransaction, unit: UnitId, path: Path, how: How): void {
  const to = required(path.at(-1), 'end to the path');
  tx.announce({ type: 'moved', rule: RULES[how], unit, path, how }, (battle) => relocate(battle, unit, standingAt(to)));
  claimObjectives(tx);
}

/** A move within the unit's allowance, which may end aboard a transport. */
export function moveUnit(tx: CompanyTransaction, unit: Unit, to: Square, how: 'move' | 'follow'): void {
  const path = required(pathTo(tx.open, unit, to), `way to ${to}`);
  const transport = transportAt(tx.open, unit, to);
  tx.note((battle) => countMove(battle, unit.id, [squareOf(unit), to]));
  if (!transport) {
    travel(tx, unit.id, path, how);
    return;
  }
  tx.announce({ type: 'boarded', rule: 'company/embark', unit: unit.id, path, transport: transport.id }, (battle) =>
    relocate(battle, unit.id, aboard(transport)),
  );
}
