import { isActive, isInPlay, shipOf } from './battle';
import { actionsAllowed, officersOf, stationOf } from './crew';
import { cutThrust } from './helm';
import { byInitiative } from './initiative';
import { lapsePreparations, refreshReactions } from './reactions/budget';
import type { Battle, RoundRecord, Ship, Stance } from './state';
import type { MnemeTransaction } from './types';

const rule = 'mneme/initiative';

export function blankStance(): Stance {
  return {
    evasion: 0,
    attackRun: null,
    painted: null,
    isBurning: false,
    isVenting: false,
    isSecured: false,
    isBlackedOut: false,
    isBroadcasting: false,
    thrustSpent: 0,
    fired: [],
  };
}

export function blankRecord(): RoundRecord {
  return {
    hasActed: false,
    pilotWasBusy: false,
    wentBallistic: false,
    tradedInitiative: false,
    systemsHit: [],
    failedMorale: false,
    sandCastIn: null,
    strain: 0,
  };
}

export const isLastRound = ({ round, roundLimit }: Battle) => round >= roundLimit;

export function beginRound(tx: MnemeTransaction): void {
  const round = tx.open.round + 1;
  const ships = Object.values(tx.open.ships).filter(isInPlay);
  const order = byInitiative({ ...tx.open, round }, ships).map(({ id }) => id);
  tx.announce({ type: 'roundBegan', rule, round }, (battle) => {
    Object.assign(battle, { round, order });
    for (const ship of order.map((id) => shipOf(battle, id))) {
      Object.assign(ship, { thisRound: blankRecord(), isJumping: false });
      ship.redLines = ship.redLines.filter(({ until }) => until >= round);
      for (const station of ship.crew) {
        refreshReactions(station);
        station.bonuses = station.bonuses.filter(({ on }) => on !== 'next-roll');
        station.actionsLeft = actionsAllowed(ship, station);
      }
    }
  });
}

/** A fighter that is launched after its place in the order has gone by acts next. */
export function nextToAct(battle: Battle): Ship | undefined {
  return battle.order.map((id) => shipOf(battle, id)).find((ship) => isActive(ship) && !ship.thisRound.hasActed);
}

/** Ends all that a ship's last turn left in force. Given a draft. */
export function readyForTurn(ship: Ship): void {
  ship.stance = blankStance();
  for (const station of ship.crew) {
    lapsePreparations(station);
    station.bonuses = [];
    station.isInspired = false;
    station.actionsLeft = actionsAllowed(ship, station);
  }
}

export function beginTurn(tx: MnemeTransaction): void {
  const acting = shipOf(tx.open, nextToAct(tx.open)?.id);
  const { id } = acting;
  const unordered = officersOf(acting).map(({ role }) => role);
  tx.announce({ type: 'turnBegan', rule, ship: id }, (battle) => {
    readyForTurn(shipOf(battle, id));
    battle.turn = { ship: id, unordered, queue: [], action: null, arrivals: [] };
  });
}

export function endTurn(tx: MnemeTransaction): void {
  const ship = shipOf(tx.open, tx.open.turn?.ship);
  const pilot = stationOf(ship, 'pilot');
  if (isActive(ship) && !ship.isBallistic && pilot.actionsLeft >= actionsAllowed(ship, pilot)) {
    tx.announce({ type: 'wentBallistic', rule: 'mneme/thrust', ship: ship.id, isIdle: true }, (battle) =>
      cutThrust(shipOf(battle, ship.id)),
    );
  }
  tx.note((battle) => {
    const done = shipOf(battle, ship.id);
    done.thisRound.hasActed = true;
    done.isJammed = false;
    battle.turn = null;
  });
}
