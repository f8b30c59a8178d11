import { gap } from '#geometry/inches';
import { activeShips, designOf, findPiece, isActive, shipOf } from '../battle';
import { suffers } from '../condition';
import type { Fate, Score } from '../events';
import { bombard } from '../fire/salvo';
import { rollDie } from '../rolls';
import type { Battle, Ship } from '../state';
import { type ActaTransaction, factor } from '../types';

const BLAST = { reach: 4, mostDice: 15 };
const rule = 'acta/explosion';

/** Takes a ship out of the fight, with every tractor beam on it or from it. For use inside a change. */
export function leaveBattle(battle: Battle, ship: Ship, status: Ship['status']): void {
  Object.assign(ship, { status, holding: null, cloak: 'off', blowsUpOn: null });
  if (status !== 'withdrawn') Object.assign(ship, { hull: 0, shields: 0 });
  for (const other of Object.values(battle.ships)) if (other.holding === ship.id) other.holding = null;
}

function blast(tx: ActaTransaction, wreck: Ship): void {
  const dice = Math.min(BLAST.mostDice, Math.ceil(designOf(tx.open, wreck).damage / 2));
  const near = [...activeShips(tx.open), ...Object.values(tx.open.shuttles)].filter(
    ({ at }) => gap(wreck.at, at) <= BLAST.reach,
  );
  for (const { id } of near) {
    const piece = findPiece(tx.open, id);
    if (piece && isActive(piece)) bombard(tx, piece, dice, { name: 'The blast' }, wreck);
  }
}

function meetFate(tx: ActaTransaction, ship: Ship, fate: Fate, score: Score | null): void {
  tx.announce({ type: 'wrecked', rule, piece: ship.id, fate, score }, (battle) => {
    const wreck = shipOf(battle, ship.id);
    leaveBattle(battle, wreck, fate === 'exploded' ? 'destroyed' : fate);
    if (fate === 'burning') wreck.blowsUpOn = battle.turn + 1;
  });
  if (fate === 'exploded') blast(tx, ship);
}

/** acta/wreck-table */
function rollFate(tx: ActaTransaction, ship: Ship): void {
  const die = rollDie(tx, { seat: ship.seat, purpose: `The fate of ${ship.name}`, rule });
  const total = die - ship.hull;
  const { wrecks } = tx.open.tables;
  const fate = (['exploded', 'burning', 'destroyed'] as const).find((each) => total >= wrecks[each]) ?? 'hulk';
  meetFate(tx, ship, fate, { dice: [die], factors: factor('damage beyond zero', -ship.hull, rule), total });
}

/** acta/explosion: one blast may wreck more ships. */
export function settleWrecks(tx: ActaTransaction): void {
  for (;;) {
    const battle = tx.open;
    const ship = activeShips(battle).find((each) => each.hull <= 0 || suffers(battle, each, 'explodes'));
    if (!ship) return;
    if (suffers(battle, ship, 'explodes')) meetFate(tx, ship, 'exploded', null);
    else rollFate(tx, ship);
  }
}

export function blowUpBurning(tx: ActaTransaction): void {
  for (const ship of Object.values(tx.open.ships)) {
    if (ship.blowsUpOn !== null && ship.blowsUpOn <= tx.open.turn) meetFate(tx, ship, 'exploded', null);
  }
  settleWrecks(tx);
}
