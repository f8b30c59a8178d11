import type { Refusal } from '#engine/contract';
import { announceOn } from '../battle';
import { ratingOf, shieldsUp } from '../condition';
import { rollCriticals } from '../damage/criticals';
import { settleWrecks } from '../damage/wrecks';
import { countFrom, rollDice } from '../rolls';
import type { Battle, Ship } from '../state';
import { type ActaTransaction, refusal } from '../types';
import { refuseReach } from './tractors';

const SURVIVES = 3;
const SUCCEEDS = 5;
const rule = 'acta/hit-and-run';

export const mostRaiders = (battle: Battle, ship: Ship): number =>
  Math.min(ship.marines, ratingOf(battle, ship, 'transporters'));

export function refuseRaid(ship: Ship, target: Ship): Refusal | undefined {
  return (
    refuseReach(ship, target, rule) ??
    (shieldsUp(target) > 0 ? refusal(rule, `${target.name} still has shields.`) : undefined)
  );
}

/** acta/raid-table */
export function raid(tx: ActaTransaction, ship: Ship, target: Ship, marines: number): void {
  const dice = rollDice(tx, marines, { seat: ship.seat, purpose: `Marines raid ${target.name}`, rule });
  const [lost, criticals] = [marines - countFrom(dice, SURVIVES), countFrom(dice, SUCCEEDS)];
  announceOn(tx, { type: 'raided', rule, piece: ship.id, target: target.id, dice, lost, criticals }, (raider) => {
    raider.marines -= lost;
    raider.doings.shieldsDown = true;
  });
  rollCriticals(tx, target.id, { count: criticals, levels: 1, seat: ship.seat, rule });
  settleWrecks(tx);
}
