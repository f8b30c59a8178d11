import type { SeatId } from '#engine/contract';
import { sequence } from '#support/lists';
import { required } from '#support/lookup';
import { announceOn, shipOf } from '../battle';
import type { ActaRuleId } from '../catalogue';
import { isLost, losableTraits, suffers } from '../condition';
import type { Trait } from '../design';
import { pickByDice, rollAmount, rollDice } from '../rolls';
import type { PieceId } from '../state';
import { type CriticalLevel, type Location, TOP_LEVEL } from '../tables';
import type { ActaTransaction } from '../types';
import { damageHull } from './hull';
import { capShields, enforceLosses, lose } from './losses';

const rule = 'acta/criticals';

function takeToll(
  tx: ActaTransaction,
  id: PieceId,
  row: CriticalLevel,
  cause: { location: Location; level: number },
): void {
  const ship = shipOf(tx.open, id);
  const why = (what: string) => ({ seat: ship.seat, purpose: `${ship.name} loses ${what}`, rule }) as const;
  const marines = ship.marines > 0 ? Math.min(ship.marines, rollAmount(tx, row.marines ?? 0, why('marines'))) : 0;
  if (marines > 0) {
    announceOn(tx, { type: 'marinesKilled', rule, piece: id, marines }, (hit) => {
      hit.marines -= marines;
    });
  }
  if (row.loses !== 'trait' && row.loses !== 'line') return;
  const atRisk: (Trait | number)[] =
    row.loses === 'trait'
      ? losableTraits(tx.open, ship)
      : sequence(ship.lines.length).filter((line) => !isLost(ship, line));
  const of = pickByDice(tx, atRisk, why(`a ${row.loses}`));
  if (of !== undefined) lose(tx, id, { of, cause });
}

function reachLevel(tx: ActaTransaction, id: PieceId, location: Location, level: number, cited: ActaRuleId): void {
  const { name, seat, criticals } = shipOf(tx.open, id);
  const row = required(tx.open.tables.criticals[location][level - 1], `critical level ${level}`);
  const repeated = criticals[location] === level;
  tx.announce({ type: 'criticalHit', rule: cited, piece: id, location, level, repeated }, (battle) => {
    const ship = shipOf(battle, id);
    ship.criticals[location] = level;
    if (row.loses === 'shields') ship.shields = 0;
    if (row.shields || row.noShields) capShields(battle, ship);
  });
  if (!repeated) takeToll(tx, id, row, { location, level });
  enforceLosses(tx, id);
  damageHull(tx, id, rollAmount(tx, row.damage, { seat, purpose: `Extra damage to ${name}`, rule }), rule);
}

/** acta/criticals: each new level is applied in turn, and one more hit on a full track repeats its last damage. */
export function raiseCritical(
  tx: ActaTransaction,
  id: PieceId,
  location: Location,
  levels: number,
  cited: ActaRuleId,
): void {
  const ship = shipOf(tx.open, id);
  if (suffers(tx.open, ship, 'explodes')) return;
  const from = ship.criticals[location];
  const reached = from === TOP_LEVEL ? [TOP_LEVEL] : sequence(Math.min(levels, TOP_LEVEL - from), from + 1);
  for (const level of reached) reachLevel(tx, id, location, level, cited);
}

interface Criticals {
  count: number;
  /** The levels that each adds. */
  levels: number;
  seat: SeatId;
  rule: ActaRuleId;
}

export function rollCriticals(tx: ActaTransaction, id: PieceId, { count, levels, seat, rule: cited }: Criticals): void {
  const purpose = `Where ${shipOf(tx.open, id).name} is critically hit`;
  for (const die of rollDice(tx, count, { seat, purpose, rule })) {
    raiseCritical(tx, id, required(tx.open.tables.locations[die - 1], 'location'), levels, cited);
  }
}
