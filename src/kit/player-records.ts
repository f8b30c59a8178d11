import type { OpenState, SeatId } from '#engine/contract';
import { sideIndex } from '#engine/roster';
import { listed } from '#support/words';
import type { LogLine } from './transcript';

export interface PlayerRecord {
  seat: SeatId;
  name: string;
  side: number;
  /** On shields and past them, together. */
  dealt: number;
  taken: number;
  /** The names of what it destroyed, and of what it lost. */
  kills: string[];
  losses: string[];
}

/** What each player did and suffered. Damage and a kill go to the enemy who last hit that piece. */
export function playerRecords(open: OpenState, lines: readonly LogLine[]): PlayerRecord[] {
  const records = open.seats.map(
    ({ id, name, side }): PlayerRecord => ({
      seat: id,
      name,
      side: sideIndex(open, side),
      dealt: 0,
      taken: 0,
      kills: [],
      losses: [],
    }),
  );
  const recordOf = (seat: SeatId | undefined) => records.find((record) => record.seat === seat);
  const [aiming, lastToHit] = [new Map<string, SeatId | undefined>(), new Map<string, SeatId | undefined>()];
  for (const { blow, weight } of lines) {
    // Harm with no attacker since the last heading is the terrain's doing.
    if (weight.endsWith('heading')) aiming.clear();
    if (!blow) continue;
    const { target, attacker, shield, damage = 0, kill } = blow;
    if (attacker) aiming.set(target.id, attacker.side === target.side ? undefined : attacker.seat);
    const points = damage + (shield?.points ?? 0);
    const [victim, shooter] = [recordOf(target.seat), recordOf(aiming.get(target.id))];
    if (victim) victim.taken += points;
    if (shooter) shooter.dealt += points;
    if (shooter && (points > 0 || kill)) lastToHit.set(target.id, shooter.seat);
    if (!kill) continue;
    victim?.losses.push(target.name);
    recordOf(lastToHit.get(target.id))?.kills.push(target.name);
  }
  return records;
}

export function recordText({ name, dealt, taken, kills, losses }: PlayerRecord): string {
  const fates = [kills.length > 0 && `destroyed ${listed(kills)}`, losses.length > 0 && `lost ${listed(losses)}`];
  return `${name}: ${[`dealt ${dealt} damage`, `took ${taken}`, ...fates].filter(Boolean).join(', ')}.`;
}
