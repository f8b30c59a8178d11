import { isOnMap, neighbour, range } from '#geometry/hex';
import { required } from '#support/lookup';
import { designOf, enemiesOf, findSalvo, shipOf } from '../battle';
import { stationOf } from '../crew';
import { type Battery, batteryOf } from '../damage/systems';
import type { Role } from '../design';
import type { EventOf } from '../events';
import { isHiddenFrom } from '../sensors';
import { flight, headingToward, SHORT_RANGE } from '../space';
import type { Attack, Battle, Modifier, Salvo, Ship } from '../state';
import { dm, stationDms } from '../tasks';
import type { MnemeTransaction } from '../types';
import { declareAttack, finishAttack, supportDms } from './attack';

const rule = 'mneme/missiles';
const DM_PER_RAMMING_POINT = -2;
export const MISSILE = { speed: 10, bayBoost: 3, reach: 40, perBay: 12 };

export const salvosOf = (battle: Battle, ship: Ship) => battle.salvos.filter(({ owner }) => owner === ship.id);

/** mneme/hidden-missiles: a salvo is always seen at Short range. */
export function isUnseen(battle: Battle, { isHidden, owner, hex }: Salvo): boolean {
  return isHidden && enemiesOf(battle, shipOf(battle, owner)).every((enemy) => range(hex, enemy.hex) > SHORT_RANGE);
}

/** Those that the ship can see. */
export function enemySalvos(battle: Battle, ship: Ship) {
  return battle.salvos.filter((salvo) => shipOf(battle, salvo.owner).side !== ship.side && !isUnseen(battle, salvo));
}

/** Those that it can steer: the rest have lost a target that has gone dark. */
export function guidableSalvos(battle: Battle, ship: Ship): Salvo[] {
  return salvosOf(battle, ship).filter(({ target }) => !isHiddenFrom(ship, shipOf(battle, target)));
}

/** mneme/damaged-mounts: racks and bays fire as one battery, so a damaged one waits for every sound one. */
export function launchersOf(battle: Battle, ship: Ship): { racks: number; bays: number } {
  const [racks, bays] = [batteryOf(battle, ship, ['missile-rack']), batteryOf(battle, ship, ['missile-bay'])];
  const readyCount = (own: Battery, other: Battery) =>
    own.isDamaged && other.count > 0 && !other.isDamaged ? 0 : own.count;
  return { racks: readyCount(racks, bays), bays: readyCount(bays, racks) };
}

/** The most that the ship can launch at once. */
export function salvoSize(battle: Battle, ship: Ship): number {
  const { racks, bays } = launchersOf(battle, ship);
  return Math.min(ship.missiles, racks + bays * MISSILE.perBay);
}

export function newSalvo(battle: Battle, ship: Ship, operator: Role, target: Ship, count: number): Salvo {
  return {
    id: `salvo:${battle.salvosLaunched + 1}`,
    owner: ship.id,
    operator,
    target: target.id,
    kind: designOf(battle, ship).missileKind,
    count,
    hex: ship.hex,
    heading: headingToward(battle, ship.hex, target.hex),
    launchedIn: battle.round,
    guidedIn: battle.round,
    flown: 0,
    isFromBay: launchersOf(battle, ship).bays > 0,
    isHidden: false,
  };
}

export function launch(tx: MnemeTransaction, salvo: Salvo): void {
  tx.announce({ type: 'salvoLaunched', rule, ship: salvo.owner, salvo }, (battle) => {
    battle.salvos.push(salvo);
    battle.salvosLaunched += 1;
    shipOf(battle, salvo.owner).missiles -= salvo.count;
  });
}

function thrustOfSalvo({ round }: Battle, { isFromBay, launchedIn }: Salvo): number {
  return MISSILE.speed + (isFromBay && launchedIn === round ? MISSILE.bayBoost : 0);
}

/** How far it flies this round, if it is guided. */
function speedOf(battle: Battle, salvo: Salvo): number {
  return Math.min(thrustOfSalvo(battle, salvo), MISSILE.reach - salvo.flown);
}

/** mneme/missiles: an attack takes the distance and one point more. Undefined if it cannot attack this round. */
export function spareThrustOf(battle: Battle, salvo: Salvo): number | undefined {
  const hexes = range(salvo.hex, shipOf(battle, salvo.target).hex);
  const spare = thrustOfSalvo(battle, salvo) - hexes - 1;
  return spare >= 0 && hexes <= speedOf(battle, salvo) ? spare : undefined;
}

function moveSalvo(tx: MnemeTransaction, salvo: Salvo, change: Partial<Salvo>, path: Salvo['hex'][]): void {
  const event = { ship: salvo.owner, salvo: { ...salvo, ...change }, path, isGuided: 'guidedIn' in change };
  tx.announce({ type: 'salvoMoved', rule, ...event }, (battle) => {
    Object.assign(required(findSalvo(battle, salvo.id), 'salvo'), change);
  });
}

function fly(tx: MnemeTransaction, salvo: Salvo, most: number, change: Pick<Salvo, 'operator' | 'isHidden'>): void {
  const { hex, heading, path, steps } = flight(tx.open, salvo, shipOf(tx.open, salvo.target).hex, most);
  moveSalvo(tx, salvo, { ...change, hex, heading, flown: salvo.flown + steps, guidedIn: tx.open.round }, path);
}

/** mneme/missiles: a salvo with the thrust to do so attacks at once, ramming with as much as it can spare of `ram`. */
export function guide(tx: MnemeTransaction, salvo: Salvo, operator: Role, ram: number, dms: Modifier[]): void {
  const spare = spareThrustOf(tx.open, salvo);
  fly(tx, salvo, speedOf(tx.open, salvo), { operator, isHidden: false });
  if (spare !== undefined)
    tx.note(({ turn }) => void turn?.arrivals.push({ salvo: salvo.id, ram: Math.min(ram, spare), dms }));
}

/** mneme/hidden-missiles: half its thrust, and no attack. */
export function coast(tx: MnemeTransaction, salvo: Salvo, operator: Role, isHidden: boolean): void {
  fly(tx, salvo, Math.min(speedOf(tx.open, salvo), Math.floor(MISSILE.speed / 2)), { operator, isHidden });
}

export function salvoAttack(battle: Battle, salvo: Salvo, ram: number, dms: Modifier[]): Attack {
  const { owner, operator, target, kind, count } = salvo;
  const ship = shipOf(battle, owner);
  return {
    attacker: owner,
    role: operator,
    target,
    weapon: kind,
    count,
    salvo: salvo.id,
    ram,
    group: null,
    defences: [],
    sand: 0,
    dms: [
      ...stationDms(battle, stationOf(ship, operator)),
      ...dms,
      ...dm(`${kind} missiles`, battle.tables.missiles[kind].dm, rule),
      ...dm('ramming', ram * DM_PER_RAMMING_POINT, rule),
      ...dm(
        'damaged mounts',
        batteryOf(battle, ship, ['missile-rack', 'missile-bay']).isDamaged && -2,
        'mneme/damaged-mounts',
      ),
      ...supportDms(battle, ship, shipOf(battle, target), salvo.launchedIn),
    ],
  };
}

export function beginSalvoAttack(tx: MnemeTransaction): void {
  const { salvo: id, ram, dms } = required(tx.open.turn?.arrivals[0], 'salvo that has arrived');
  tx.note(({ turn }) => void turn?.arrivals.shift());
  const salvo = findSalvo(tx.open, id);
  if (salvo) declareAttack(tx, salvoAttack(tx.open, salvo, ram, dms));
}

type Stopping = Omit<EventOf<'missilesStopped'>, 'type' | 'count' | 'left'>;

export function stopMissiles(tx: MnemeTransaction, stopping: Stopping, effect: number): void {
  const before = findSalvo(tx.open, stopping.salvo)?.count ?? 0;
  const count = Math.min(effect, before);
  const left = before - count;
  tx.announce({ type: 'missilesStopped', ...stopping, count, left }, (battle) => {
    battle.salvos = battle.salvos
      .map((salvo) => (salvo.id === stopping.salvo ? { ...salvo, count: left } : salvo))
      .filter((salvo) => salvo.count > 0);
    if (battle.attack?.salvo !== stopping.salvo) return;
    if (left > 0) battle.attack.count = left;
    else finishAttack(battle);
  });
}

/** A salvo that nobody guided drifts a hex. One that is out of fuel is lost. */
export function driftSalvos(tx: MnemeTransaction): void {
  const { round, map, salvos } = tx.open;
  for (const salvo of salvos) {
    const hex = salvo.guidedIn === round ? salvo.hex : neighbour(salvo.hex, salvo.heading);
    const isSpent = salvo.flown >= MISSILE.reach;
    if (isSpent || !isOnMap(map, hex)) {
      tx.announce({ type: 'salvoLost', rule, ship: salvo.owner, salvo }, (battle) => {
        battle.salvos = battle.salvos.filter(({ id }) => id !== salvo.id);
      });
    } else if (hex !== salvo.hex) moveSalvo(tx, salvo, { hex, flown: salvo.flown + 1 }, [salvo.hex, hex]);
  }
}
