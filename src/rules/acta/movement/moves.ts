import { gap } from '#geometry/inches';
import { announceOn, isActive, isPresent, shipOf } from '../battle';
import { check } from '../checks';
import { dropBrokenHolds, holderOf } from '../close-quarters/tractors';
import { hasTrait, suffers } from '../condition';
import { leaveBattle, settleWrecks } from '../damage/wrecks';
import type { EventOf } from '../events';
import { bombard } from '../fire/salvo';
import type { Course } from '../schemas';
import type { PieceId, Ship } from '../state';
import type { ActaTransaction } from '../types';
import { movingShip } from './activation';
import { leavesTable, lengthOf, trace } from './course';
import { densityAlong, featuresAlong } from './terrain';

const DRIFT = 6;
const ASTEROIDS = { name: 'Asteroids', accurate: 2, multihit: 'd6' } as const;

const RULES = {
  ahead: 'acta/movement',
  astern: 'acta/reverse',
  shift: 'acta/decloak-reposition',
  drift: 'acta/drifting',
} as const;

/** acta/victory */
export function withdraw(tx: ActaTransaction, id: PieceId, how: EventOf<'withdrew'>['how']): void {
  tx.announce({ type: 'withdrew', rule: 'acta/victory', piece: id, how }, (battle) => {
    const ship = shipOf(battle, id);
    leaveBattle(battle, ship, isActive(ship) ? 'withdrawn' : 'destroyed');
  });
}

/** acta/asteroid-check */
function crossAsteroids(tx: ActaTransaction, ship: Ship, density: number, inches: number): void {
  if (check(tx, ship, { purpose: 'dodge the asteroids', rule: 'acta/terrain' }, density)) return;
  bombard(tx, ship, Math.ceil(inches), ASTEROIDS, null);
  settleWrecks(tx);
}

function travel(tx: ActaTransaction, ship: Ship, course: Course, how: keyof typeof RULES): void {
  const stances = trace(ship, course);
  const points = stances.map(({ at }) => at);
  const inches = Array.isArray(course) ? lengthOf(course) : gap(ship.at, course.to);
  const { at, heading } = stances.at(-1) ?? ship;
  announceOn(
    tx,
    { type: 'moved', rule: RULES[how], piece: ship.id, how, inches, via: points.slice(1, -1) },
    (moved) => {
      moved.at = at;
      moved.heading = heading;
      moved.doings.inches = inches;
    },
  );
  dropBrokenHolds(tx);
  if (how === 'shift' || inches === 0) return;

  const now = () => shipOf(tx.open, ship.id);
  if (featuresAlong(tx.open, 'planet', points).length > 0) {
    tx.announce({ type: 'wrecked', rule: 'acta/planets', piece: ship.id, fate: 'destroyed', score: null }, (battle) =>
      leaveBattle(battle, shipOf(battle, ship.id), 'destroyed'),
    );
  }
  const density = densityAlong(tx.open, points);
  if (density !== undefined && isActive(now())) crossAsteroids(tx, now(), density, inches);
  if (leavesTable(tx.open, points) && isPresent(now())) withdraw(tx, ship.id, 'edge');
}

export function makeMove(tx: ActaTransaction): void {
  const ship = movingShip(tx.open);
  const course = tx.open.moving?.course ?? [];
  if (!ship) return;
  if (!Array.isArray(course)) travel(tx, ship, course, 'shift');
  else travel(tx, ship, course, course.some(({ run }) => run < 0) ? 'astern' : 'ahead');
}

/** acta/drifting */
export function drift(tx: ActaTransaction): void {
  for (const id of Object.keys(tx.open.ships)) {
    const battle = tx.open;
    const ship = shipOf(battle, id);
    const isAdrift = isActive(ship) ? suffers(battle, ship, 'adrift') && !holderOf(battle, ship) : isPresent(ship);
    if (isAdrift && !hasTrait(battle, ship, 'immobile')) travel(tx, ship, [{ run: DRIFT, turn: 0 }], 'drift');
  }
}
