import { gap } from '../../../geometry/table';
import { activeShips, designOf, findPiece, isActive, shipOf } from '../battle';
import { suffers } from '../condition';
import type { Fate, Score } from '../events';
import { bombard } from '../fire/salvo';
import { rollDie } from '../rolls';
import type { Battle, Ship } from '../state';
import { type ActaReferee, factor } from '../types';

const BLAST = { reach: 4, mostDice: 15 };
const rule = 'acta/explosion';

/** Takes a ship out of the fight, with every tractor beam on it or from it. For use inside a change. */
export function leaveBattle(battle: Battle, ship: Ship, status: Ship['status']): void {
  Object.assign(ship, { status, holding: null, cloak: 'off', blowsUpOn: null });
  if (status !== 'withdrawn') Object.assign(ship, { hull: 0, shields: 0 });
  for (const other of Object.values(battle.ships)) if (other.holding === ship.id) other.holding = null;
}

function blast(referee: ActaReferee, wreck: Ship): void {
  const dice = Math.min(BLAST.mostDice, Math.ceil(designOf(referee.open, wreck).damage / 2));
  const near = [...activeShips(referee.open), ...Object.values(referee.open.shuttles)].filter(
    ({ at }) => gap(wreck.at, at) <= BLAST.reach,
  );
  for (const { id } of near) {
    const piece = findPiece(referee.open, id);
    if (piece && isActive(piece)) bombard(referee, piece, dice, { name: 'The blast' }, wreck);
  }
}

function meetFate(referee: ActaReferee, ship: Ship, fate: Fate, score: Score | null): void {
  referee.announce({ type: 'wrecked', rule, piece: ship.id, fate, score }, (battle) => {
    const wreck = shipOf(battle, ship.id);
    leaveBattle(battle, wreck, fate === 'exploded' ? 'destroyed' : fate);
    if (fate === 'burning') wreck.blowsUpOn = battle.turn + 1;
  });
  if (fate === 'exploded') blast(referee, ship);
}

/** acta/wreck-table */
function rollFate(referee: ActaReferee, ship: Ship): void {
  const die = rollDie(referee, { seat: ship.seat, purpose: `The fate of ${ship.name}`, rule });
  const total = die - ship.hull;
  const { wrecks } = referee.open.tables;
  const fate = (['exploded', 'burning', 'destroyed'] as const).find((each) => total >= wrecks[each]) ?? 'hulk';
  meetFate(referee, ship, fate, { dice: [die], factors: factor('damage beyond zero', -ship.hull, rule), total });
}

/** acta/explosion: one blast may wreck more ships. */
export function settleWrecks(referee: ActaReferee): void {
  for (;;) {
    const battle = referee.open;
    const ship = activeShips(battle).find((each) => each.hull <= 0 || suffers(battle, each, 'explodes'));
    if (!ship) return;
    if (suffers(battle, ship, 'explodes')) meetFate(referee, ship, 'exploded', null);
    else rollFate(referee, ship);
  }
}

export function blowUpBurning(referee: ActaReferee): void {
  for (const ship of Object.values(referee.open.ships)) {
    if (ship.blowsUpOn !== null && ship.blowsUpOn <= referee.open.turn) meetFate(referee, ship, 'exploded', null);
  }
  settleWrecks(referee);
}
