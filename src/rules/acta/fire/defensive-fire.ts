import { required } from '#support/lookup';
import { lineOf, shipOf } from '../battle';
import type { ActaRuleId } from '../catalogue';
import type { EventOf } from '../events';
import { countFrom, rollDice } from '../rolls';
import type { Battle, Ship } from '../state';
import type { ActaTransaction } from '../types';
import { type Defence, defenderOf, type Gun, neededBy, rackOf, systemAt, TRACTOR_CATCHES } from './defence';
import { spendLine } from './readiness';
import { strengthOf, thin, waveOf } from './waves';

type Outcome = Pick<EventOf<'defended'>, 'kind' | 'stopped'> & Partial<EventOf<'defended'>>;

function report(
  tx: ActaTransaction,
  ship: Ship,
  rule: ActaRuleId,
  outcome: Outcome,
  spend: (battle: Battle) => void,
): void {
  const stopped = Math.min(outcome.stopped, strengthOf(tx.open.wave));
  const { kind, dice = [], needed = null, ratingLost = false } = outcome;
  tx.announce({ dice, needed, ratingLost, kind, stopped, type: 'defended', rule, piece: ship.id }, (battle) => {
    thin(waveOf(battle), stopped);
    spend(battle);
  });
}

/** acta/add-wave: it stops them all, and loses one point if any die is a 1. acta/rack-rating */
function useAdd(tx: ActaTransaction, ship: Ship, kind: 'add' | 'rack'): void {
  const rule = kind === 'add' ? 'acta/add-wave' : 'acta/rack-rating';
  const stopped = strengthOf(tx.open.wave);
  const dice = rollDice(tx, stopped, { seat: ship.seat, purpose: `${ship.name}’s ADD runs low on any 1`, rule });
  const ratingLost = dice.includes(1);
  report(tx, ship, rule, { kind, stopped, dice, ratingLost }, (battle) => {
    if (kind === 'add') shipOf(battle, ship.id).antiDrone -= Number(ratingLost);
    else {
      const rack = lineOf(battle, ship.id, required(rackOf(battle, ship), 'combined rack').index);
      rack.used = 'add';
      rack.ammoSpent += Number(ratingLost);
    }
  });
}

/** acta/phaser-defence. acta/system-spent: every line named is spent, needed or not. */
function useGun(tx: ActaTransaction, kind: 'drones' | 'phasers', gun: Gun): void {
  const rule = 'acta/phaser-defence';
  const [ship, system] = [shipOf(tx.open, gun.ship), systemAt(tx.open, gun)];
  const spend = (battle: Battle) => spendLine(battle, gun.ship, system, 'defence');
  if (strengthOf(tx.open.wave) === 0) tx.note(spend);
  else if (kind === 'drones') report(tx, ship, rule, { kind, stopped: system.dice }, spend);
  else {
    const needed = neededBy(tx.open, gun);
    const dice = rollDice(tx, system.dice, {
      seat: ship.seat,
      purpose: `${system.name} in defence, hitting on ${needed}+`,
      rule,
    });
    report(tx, ship, rule, { kind, stopped: countFrom(dice, needed), dice, needed }, spend);
  }
}

function useTractors(tx: ActaTransaction, ship: Ship, beams: number): void {
  const rule = 'acta/tractor-defence';
  const dice = rollDice(tx, beams, { seat: ship.seat, purpose: 'Tractors catch a drone on any 4+', rule });
  const stopped = Math.min(1, countFrom(dice, TRACTOR_CATCHES));
  report(tx, ship, rule, { kind: 'tractors', stopped, dice, needed: TRACTOR_CATCHES }, (battle) => {
    shipOf(battle, ship.id).doings.beamsUsed += beams;
  });
}

export function defend(tx: ActaTransaction, defence: Defence): void {
  const ship = defenderOf(tx.open);
  tx.note((battle) => {
    if (defence.type === 'done') waveOf(battle).stage = 'through';
    else waveOf(battle).tried.push(defence.type);
  });
  if (defence.type === 'add' || defence.type === 'rack') useAdd(tx, ship, defence.type);
  if (defence.type === 'tractors') for (const beams of defence.beams) useTractors(tx, ship, beams);
  if ('guns' in defence) for (const gun of defence.guns) useGun(tx, defence.type, gun);
}
