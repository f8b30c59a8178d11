import { turnFacing } from '#geometry/hex';
import { fadeCloaks } from './activity/cloak';
import { activeCraft, activeShips, designOf, isShuttle, shipOf } from './battle';
import { raiseShields } from './damage/shields';
import { energy, excess, least, minus, NO_ENERGY } from './energy';
import { clearUse } from './fire/readiness';
import { IMPULSES_PER_TURN } from './impulse-chart';
import { noteApproach } from './labs';
import { rotateBases } from './movement/rotation';
import { capacitorSize } from './power/power';
import { expireDrones } from './seekers/launching';
import { loseStrandedTorpedoes } from './seekers/plasma';
import { settle } from './settled';
import type { Battle, TurnRecord } from './state';
import type { FcTransaction } from './types';

export function freshTurnRecord(): TurnRecord {
  return {
    tacs: [],
    wentErratic: false,
    transportersUsed: 0,
    negativeTractor: 0,
    reinforcement: NO_ENERGY,
    mayAccelerate: false,
    acceleratedOn: null,
    skips: null,
    boarded: [],
    doubled: [],
    closest: null,
  };
}

function endBoons(battle: Battle): void {
  for (const ship of Object.values(battle.ships)) {
    if (Object.keys(ship.boons).length > 0) ship.boons = {};
  }
}

/** fc-madness/sequence */
export function beginTurn(tx: FcTransaction): void {
  const turn = tx.open.turn + 1;
  tx.announce({ type: 'turnBegan', rule: 'fc-madness/sequence', turn }, (battle, secrets) => {
    Object.assign(battle, { turn, impulse: 0, settled: [] });
    for (const own of Object.values(secrets)) Object.assign(own, { plots: {}, modes: {}, moves: {}, draws: {} });
    endBoons(battle);
    for (const ship of activeShips(battle)) {
      ship.thisTurn = freshTurnRecord();
      noteApproach(battle, ship);
    }
  });
}

export function beginImpulse(tx: FcTransaction): void {
  const { turn } = tx.open;
  const impulse = tx.open.impulse + 1;
  tx.announce({ type: 'impulseBegan', rule: 'fc-madness/sequence', turn, impulse }, (battle) => {
    Object.assign(battle, { impulse, settled: [], caller: null, callerActed: false });
  });
  if (activeShips(tx.open).some(({ boons }) => Object.keys(boons).length > 0)) tx.note(endBoons);
  rotateBases(tx);
  fadeCloaks(tx);
  raiseShields(tx);
  loseStrandedTorpedoes(tx);
}

export function isLastImpulse(battle: Battle): boolean {
  return battle.impulse >= IMPULSES_PER_TURN;
}

/** fc-madness/capacitor-shrinks */
export function shrinkCapacitors(tx: FcTransaction): void {
  for (const ship of activeShips(tx.open)) {
    const lost = excess(ship.capacitor, capacitorSize(tx.open, ship));
    if (lost === 0) continue;
    tx.announce({ type: 'capacitorShrank', rule: 'fc-madness/capacitor-shrinks', ship: ship.id, lost }, (battle) => {
      shipOf(battle, ship.id).capacitor = minus(ship.capacitor, lost);
    });
  }
}

/** fc-madness/batteries, fc-madness/end-of-turn: what the working batteries cannot hold is lost. */
export function discardSurplus(tx: FcTransaction): void {
  settle(tx, 'surplus', 'all');
  for (const ship of activeShips(tx.open)) {
    const kept = least(ship.energy, energy(ship.boxes.battery));
    const lost = minus(ship.energy, kept);
    tx.announce({ type: 'surplusDiscarded', rule: 'fc-madness/batteries', ship: ship.id, kept, lost }, (battle) => {
      shipOf(battle, ship.id).energy = kept;
    });
  }
}

/** The marks of use stay until after repairs, since a rack that fired this turn cannot be reloaded. */
export function closeTurn(tx: FcTransaction): void {
  expireDrones(tx);
  for (const { id, facing, zeroEnergyTurn } of activeCraft(tx.open)) {
    tx.note((battle) => {
      const ship = shipOf(battle, id);
      if (isShuttle(ship)) ship.capacitor = capacitorSize(battle, ship);
      ship.tractorsUsed = 0;
      for (const mount of designOf(battle, ship).weapons) clearUse(battle, ship, mount);
    });
    if (zeroEnergyTurn === 0) continue;
    const newFacing = turnFacing(facing, zeroEnergyTurn);
    tx.announce({ type: 'pivoted', rule: 'fc-madness/zero-energy-turn', ship: id, facing: newFacing }, (battle) => {
      Object.assign(shipOf(battle, id), { facing: newFacing, zeroEnergyTurn: 0 });
    });
  }
}
