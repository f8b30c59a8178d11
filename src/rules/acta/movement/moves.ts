import { gap } from '../../../geometry/table';
import { befall, isActive, isPresent, shipOf } from '../battle';
import { check } from '../checks';
import { hasTrait, suffers } from '../condition';
import { leaveBattle, settleWrecks } from '../damage/wrecks';
import type { EventOf } from '../events';
import { bombard } from '../fire/salvo';
import type { Course } from '../schemas';
import type { Feature, PieceId, Ship } from '../state';
import { featuresAlong } from '../terrain';
import { dropBrokenHolds, holderOf } from '../tractors';
import type { ActaReferee } from '../types';
import { movingShip } from './activation';
import { leavesTable, lengthOf, trace } from './course';

const DRIFT = 6;
const ASTEROIDS = { name: 'Asteroids', accurate: 2, multihit: 'd6' } as const;

const RULES = {
  ahead: 'acta/movement',
  astern: 'acta/reverse',
  shift: 'acta/decloak-reposition',
  drift: 'acta/drifting',
} as const;

/** acta/victory */
export function withdraw(referee: ActaReferee, id: PieceId, how: EventOf<'withdrew'>['how']): void {
  referee.announce({ type: 'withdrew', rule: 'acta/victory', piece: id, how }, (battle) => {
    const ship = shipOf(battle, id);
    leaveBattle(battle, ship, isActive(ship) ? 'withdrawn' : 'destroyed');
  });
}

/** acta/asteroid-check */
function braveAsteroids(referee: ActaReferee, ship: Ship, fields: readonly Feature[], inches: number): void {
  const density = Math.max(...fields.map((field) => field.density));
  if (check(referee, ship, { purpose: 'dodge the asteroids', rule: 'acta/terrain' }, density)) return;
  bombard(referee, ship, Math.ceil(inches), ASTEROIDS, null);
  settleWrecks(referee);
}

function travel(referee: ActaReferee, ship: Ship, course: Course, how: keyof typeof RULES): void {
  const stances = trace(ship, course);
  const points = stances.map(({ at }) => at);
  const inches = Array.isArray(course) ? lengthOf(course) : gap(ship.at, course.to);
  const { at, heading } = stances.at(-1) ?? ship;
  befall(
    referee,
    { type: 'moved', rule: RULES[how], piece: ship.id, how, inches, via: points.slice(1, -1) },
    (moved) => {
      moved.at = at;
      moved.heading = heading;
      moved.doings.inches = inches;
    },
  );
  dropBrokenHolds(referee);
  if (how === 'shift' || inches === 0) return;

  const now = () => shipOf(referee.open, ship.id);
  if (featuresAlong(referee.open, 'planet', points).length > 0) {
    referee.announce(
      { type: 'wrecked', rule: 'acta/planets', piece: ship.id, fate: 'destroyed', score: null },
      (battle) => leaveBattle(battle, shipOf(battle, ship.id), 'destroyed'),
    );
  }
  const fields = featuresAlong(referee.open, 'asteroids', points);
  if (fields.length > 0 && isActive(now())) braveAsteroids(referee, now(), fields, inches);
  if (leavesTable(referee.open, points) && isPresent(now())) withdraw(referee, ship.id, 'edge');
}

export function makeMove(referee: ActaReferee): void {
  const ship = movingShip(referee.open);
  const course = referee.open.moving?.course ?? [];
  if (!ship) return;
  if (!Array.isArray(course)) travel(referee, ship, course, 'shift');
  else travel(referee, ship, course, course.some(({ run }) => run < 0) ? 'astern' : 'ahead');
}

/** acta/drifting */
export function drift(referee: ActaReferee): void {
  for (const id of Object.keys(referee.open.ships)) {
    const battle = referee.open;
    const ship = shipOf(battle, id);
    const isAdrift = isActive(ship) ? suffers(battle, ship, 'adrift') && !holderOf(battle, ship) : isPresent(ship);
    if (isAdrift && !hasTrait(battle, ship, 'immobile')) travel(referee, ship, [{ run: DRIFT, turn: 0 }], 'drift');
  }
}
