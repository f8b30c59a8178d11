import type { SeatId } from '#engine/contract';
import { unique } from '#support/lists';
import { required } from '#support/lookup';
import { tell } from '../events';
import { orbitOf, SURFACE } from '../map';
import { FIRST_ARRIVAL_ROUND, trainOf } from '../movement/hyperspace';
import type { Secrets, StarSystem, Unit, UnitId, War } from '../state';
import type { FlashpointTransaction } from '../types';
import { battleOf, freeVessels, inPlay, presentIn, systemOf, unitOf } from '../war';
import { arrive } from './reinforcements';
import { commandedUnits } from './turns';

/** A system is fought over once a day at most. */
export function nextFlashpoint(war: War): StarSystem | undefined {
  return war.systems.find(({ intruders, lastFoughtOn }) => intruders.length > 0 && lastFoughtOn < war.day);
}

/** The defender's units that have yet to be found in a home grid. */
export function unitsToStation(war: War, seat?: SeatId): Unit[] {
  const own = inPlay(war).filter((unit) => unit.side === war.battle?.defender && unit.place === null);
  return freeVessels(war, own).filter((unit) => seat === undefined || unit.seat === seat);
}

export function beginBattle(tx: FlashpointTransaction): void {
  const { id: system, holder: defender, intruders } = required(nextFlashpoint(tx.open), 'system under attack');
  const attacker = required(intruders[0], 'attacker');
  const fleets = freeVessels(tx.open, presentIn(tx.open, system));
  tell(tx, { type: 'battleBegan', rule: 'flashpoint/arrival', system, attacker }, (war) => {
    const challengers = [...intruders];
    war.battle = {
      system,
      defender,
      challengers,
      round: 0,
      toDeploy: [],
      isScanned: false,
      isContested: false,
      idleRounds: {},
    };
    war.battle.toDeploy = unique(unitsToStation(war).map(({ seat }) => seat));
    systemOf(war, system).lastFoughtOn = war.day;
    for (const unit of inPlay(war)) unit.deeds = [];
    // flashpoint/reinforcements: third parties wait in hyperspace.
    for (const { id, side } of fleets) {
      if (side === attacker || side === defender) continue;
      for (const unit of trainOf(war, unitOf(war, id)))
        Object.assign(unit, { status: 'inbound', place: null, dueRound: FIRST_ARRIVAL_ROUND });
    }
  });
  arrive(
    tx,
    fleets.filter(({ side }) => side === attacker),
  );
}

/** flashpoint/home-grids: the orbit grid, for a unit that is given no other. */
export function stationOf(war: War, secrets: Secrets | undefined, { id }: Unit): Secrets['stations'][string] {
  return secrets?.stations[id] ?? { grid: orbitOf(war.map), heading: 'NE' };
}

export const awaitsScan = (war: War) => war.battle !== null && !war.battle.isScanned;

export function scannersOf(war: War): Unit[] {
  return freeVessels(war, commandedUnits(war)).filter(({ ap }) => ap >= war.tables.costs.scan);
}

/** flashpoint/comscan */
export function scan(tx: FlashpointTransaction, scanner: UnitId): void {
  const { system, defender } = battleOf(tx.open);
  const hidden = required(tx.secrets[defender], 'defender');
  const garrison = hidden.garrison.filter((unit) => unit.system === system);
  const ships = unitsToStation(tx.open).map((unit) => ({ unit: unit.id, ...stationOf(tx.open, hidden, unit) }));
  const found = [
    ...ships.map(({ unit, grid }) => ({ unit, place: grid })),
    ...garrison.map(({ id }) => ({ unit: id, place: SURFACE })),
  ];
  tell(tx, { type: 'scanned', rule: 'flashpoint/comscan', unit: scanner, found, reveals: true }, (war, secrets) => {
    unitOf(war, scanner).ap -= war.tables.costs.scan;
    battleOf(war).isScanned = true;
    for (const { unit, grid, heading } of ships) {
      for (const each of trainOf(war, unitOf(war, unit)))
        if (each.carrier === null) Object.assign(each, { place: grid, heading });
    }
    for (const unit of garrison) war.units[unit.id] = unit;
    secrets[defender] = { stations: {}, garrison: hidden.garrison.filter((unit) => !garrison.includes(unit)) };
  });
}

/** With only one unit that can scan there is nothing to ask. */
export function scanUnasked(tx: FlashpointTransaction): void {
  const [only, other] = scannersOf(tx.open);
  if (only && !other) scan(tx, only.id);
}
