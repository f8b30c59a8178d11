import { turned } from '../../geometry/hex';
import { activeShips, shipOf } from './battle';
import { expireDrones } from './drones';
import { energy, excess, least, minus } from './energy';
import { IMPULSES_PER_TURN } from './impulse-chart';
import { capacitorSize } from './power';
import { clearUse } from './readiness';
import type { Battle } from './state';
import type { FcReferee } from './types';

/** fc-madness/sequence */
export function beginTurn(referee: FcReferee): void {
  const turn = referee.open.turn + 1;
  referee.announce({ type: 'turnBegan', rule: 'fc-madness/sequence', turn }, (battle, secrets) => {
    Object.assign(battle, { turn, impulse: 0, settled: [] });
    for (const side of Object.keys(secrets)) secrets[side] = { plots: {}, modes: {}, moves: {} };
  });
}

export function beginImpulse(referee: FcReferee): void {
  const { turn } = referee.open;
  const impulse = referee.open.impulse + 1;
  referee.announce({ type: 'impulseBegan', rule: 'fc-madness/sequence', turn, impulse }, (battle) => {
    Object.assign(battle, { impulse, settled: [], caller: null });
  });
}

export function isLastImpulse(battle: Battle): boolean {
  return battle.impulse >= IMPULSES_PER_TURN;
}

/** fc-madness/capacitor-shrinks */
export function shrinkCapacitors(referee: FcReferee): void {
  for (const ship of activeShips(referee.open)) {
    const lost = excess(ship.capacitor, capacitorSize(referee.open, ship));
    if (lost === 0) continue;
    referee.announce(
      { type: 'capacitorShrank', rule: 'fc-madness/capacitor-shrinks', ship: ship.id, lost },
      (battle) => {
        shipOf(battle, ship.id).capacitor = minus(ship.capacitor, lost);
      },
    );
  }
}

/** fc-madness/batteries, fc-madness/end-of-turn: what the working batteries cannot hold is lost. */
export function discardSurplus(referee: FcReferee): void {
  for (const ship of activeShips(referee.open)) {
    const kept = least(ship.energy, energy(ship.boxes.battery));
    const lost = minus(ship.energy, kept);
    referee.announce(
      { type: 'surplusDiscarded', rule: 'fc-madness/batteries', ship: ship.id, kept, lost },
      (battle) => {
        shipOf(battle, ship.id).energy = kept;
      },
    );
  }
}

/** The marks of use stay until after repairs, since a rack that fired this turn cannot be reloaded. */
export function closeTurn(referee: FcReferee): void {
  expireDrones(referee);
  for (const { id, facing, zeroEnergyTurn } of activeShips(referee.open)) {
    referee.note((battle) => {
      const ship = shipOf(battle, id);
      ship.tractorsUsed = 0;
      for (const weapon of Object.values(ship.weapons)) clearUse(weapon);
    });
    if (zeroEnergyTurn === 0) continue;
    const newFacing = turned(facing, zeroEnergyTurn);
    referee.announce(
      { type: 'pivoted', rule: 'fc-madness/zero-energy-turn', ship: id, facing: newFacing },
      (battle) => {
        Object.assign(shipOf(battle, id), { facing: newFacing, zeroEnergyTurn: 0 });
      },
    );
  }
}
