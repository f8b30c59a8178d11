import type { GameTypes, SideId, Transaction } from '#engine/contract';
import { unique } from '#support/lists';
import { required } from '#support/lookup';
import type { MissionEvent, MissionRules } from './contract';
import { isBeaten, standingsOf } from './standing';
import type { Arrival, MissionState, MissionUnit } from './state';

type Conceding = { conceded?: readonly SideId[] };

/** mission/arrivals: those that will come, which leaves out a replacement whose unit has not been lost. */
function arrivalsCalled<Open extends MissionState<Unit> & Conceding, Unit extends MissionUnit>(
  rules: MissionRules<Open, Unit>,
  open: Open,
): Arrival<Unit>[] {
  if (!open.mission?.arrivals.length) return [];
  const lost = standingsOf(rules, open).flatMap((standing) => (isBeaten(standing) ? standing.unit.id : []));
  return open.mission.arrivals.filter(
    ({ replaces, unit }) => !open.conceded?.includes(unit.side) && (replaces === null || lost.includes(replaces)),
  );
}

export function sidesAwaiting<Open extends MissionState<Unit>, Unit extends MissionUnit>(
  rules: MissionRules<Open, Unit>,
  open: Open,
): SideId[] {
  return unique(arrivalsCalled(rules, open).map(({ unit }) => unit.side));
}

/** Puts an arrival on a draft of the board, given its unit as it enters. */
export function admit<Open extends MissionState<Unit>, Unit extends MissionUnit>(
  rules: MissionRules<Open, Unit>,
  open: Open,
  entering: readonly Unit[],
): void {
  const mission = required(open.mission, 'mission');
  for (const unit of entering) rules.unitsIn(open)[unit.id] = unit;
  mission.arrivals = mission.arrivals.filter(({ unit }) => unit.id !== entering[0]?.id);
}

/** The arrival's units as they would enter now; none if there is no room. */
export function unitsEntering<Open extends MissionState<Unit>, Unit extends MissionUnit>(
  rules: MissionRules<Open, Unit>,
  open: Open,
  { unit, cargo, replaces }: Arrival<Unit>,
): Unit[] {
  const lost = replaces === null ? undefined : rules.unitsIn(open)[replaces];
  // A prize has gone to an enemy's seat.
  const seat = lost?.seat && lost.side === unit.side ? { seat: lost.seat } : {};
  const entering = [unit, ...cargo].map((each) => rules.entering(open, { ...structuredClone(each), ...seat }));
  return entering.every((each) => each !== undefined) ? entering : [];
}

/** mission/arrivals. One that finds no room tries again next turn. */
export function bringArrivals<T extends GameTypes & { open: MissionState<Unit> }, Unit extends MissionUnit>(
  rules: MissionRules<T['open'], Unit>,
  tx: Transaction<T>,
  { turn = rules.turnOf(tx.open), side }: { turn?: number; side?: SideId } = {},
): void {
  for (const arrival of arrivalsCalled(rules, tx.open)) {
    const isDue = arrival.turn <= turn && (side ?? arrival.unit.side) === arrival.unit.side;
    const entering = isDue ? unitsEntering(rules, tx.open, arrival) : [];
    if (entering.length === 0) continue;
    const event: MissionEvent = {
      type: 'reinforced',
      rule: 'mission/arrivals',
      side: arrival.unit.side,
      units: [arrival.unit.id],
    };
    tx.announce(event, (open) => admit(rules, open, entering));
  }
}
