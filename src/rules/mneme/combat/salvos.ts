import { isOnMap, neighbour, sameHex } from '#geometry/hex';
import { required } from '#support/lookup';
import type { Mode } from '../actions/action';
import { designOf, findSalvo, shipOf } from '../battle';
import { stationOf } from '../crew';
import { type Battery, batteryOf } from '../damage/systems';
import type { Role } from '../design';
import type { EventOf } from '../events';
import { isHiddenFrom, jammingDms } from '../sensors';
import { flight, headingToward } from '../space';
import type { Attack, Battle, Modifier, Salvo, Ship } from '../state';
import { dm, stationDms } from '../tasks';
import type { MnemeTransaction } from '../types';
import { declareAttack, finishAttack, MODE_DMS, supportDms } from './attack';

const rule = 'mneme/missiles';
export const MISSILE = { speed: 10, bayBoost: 3, rounds: 4, reach: 40, perBay: 12 };

export const salvosOf = (battle: Battle, ship: Ship) => battle.salvos.filter(({ owner }) => owner === ship.id);

export function enemySalvos(battle: Battle, ship: Ship) {
  return battle.salvos.filter(({ owner }) => shipOf(battle, owner).side !== ship.side);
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
  };
}

export function launch(tx: MnemeTransaction, salvo: Salvo): void {
  tx.announce({ type: 'salvoLaunched', rule, ship: salvo.owner, salvo }, (battle) => {
    battle.salvos.push(salvo);
    battle.salvosLaunched += 1;
    shipOf(battle, salvo.owner).missiles -= salvo.count;
  });
}

/** How far it flies this round, if it is guided. */
export function speedOf({ round }: Battle, { isFromBay, launchedIn, flown }: Salvo): number {
  const boost = isFromBay && launchedIn === round ? MISSILE.bayBoost : 0;
  return Math.min(MISSILE.speed + boost, MISSILE.reach - flown);
}

function moveSalvo(tx: MnemeTransaction, salvo: Salvo, change: Partial<Salvo>, path: Salvo['hex'][]): void {
  const event = { ship: salvo.owner, salvo: { ...salvo, ...change }, path, isGuided: 'guidedIn' in change };
  tx.announce({ type: 'salvoMoved', rule, ...event }, (battle) => {
    Object.assign(required(findSalvo(battle, salvo.id), 'salvo'), change);
  });
}

/** mneme/missiles: a salvo that reaches its target's hex attacks at once. */
export function guide(tx: MnemeTransaction, salvo: Salvo, operator: Role, mode: Mode, dms: Modifier[]): void {
  const goal = shipOf(tx.open, salvo.target).hex;
  const { hex, heading, path, steps } = flight(tx.open, salvo, goal, speedOf(tx.open, salvo));
  moveSalvo(tx, salvo, { hex, heading, operator, flown: salvo.flown + steps, guidedIn: tx.open.round }, path);
  if (sameHex(hex, goal)) tx.note(({ turn }) => void turn?.arrivals.push({ salvo: salvo.id, mode, dms }));
}

export function salvoAttack(battle: Battle, salvo: Salvo, mode: Mode, dms: Modifier[]): Attack {
  const { owner, operator, target, kind, count } = salvo;
  const ship = shipOf(battle, owner);
  return {
    attacker: owner,
    role: operator,
    target,
    weapon: kind,
    count,
    salvo: salvo.id,
    mode,
    sand: 0,
    dms: [
      ...stationDms(battle, stationOf(ship, operator)),
      ...dms,
      ...dm(`${kind} missiles`, battle.tables.missiles[kind].dm, rule),
      ...dm(mode === 'ram' ? 'ramming' : 'proximity burst', MODE_DMS[mode], rule),
      ...dm(
        'damaged mounts',
        batteryOf(battle, ship, ['missile-rack', 'missile-bay']).isDamaged && -2,
        'mneme/damaged-mounts',
      ),
      ...jammingDms(ship),
      ...supportDms(battle, ship, shipOf(battle, target)),
    ],
  };
}

export function beginSalvoAttack(tx: MnemeTransaction): void {
  const { salvo: id, mode, dms } = required(tx.open.turn?.arrivals[0], 'salvo that has arrived');
  tx.note(({ turn }) => void turn?.arrivals.shift());
  const salvo = findSalvo(tx.open, id);
  if (salvo) declareAttack(tx, salvoAttack(tx.open, salvo, mode, dms));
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
    const isSpent = round - salvo.launchedIn + 1 >= MISSILE.rounds || salvo.flown >= MISSILE.reach;
    if (isSpent || !isOnMap(map, hex)) {
      tx.announce({ type: 'salvoLost', rule, ship: salvo.owner, salvo }, (battle) => {
        battle.salvos = battle.salvos.filter(({ id }) => id !== salvo.id);
      });
    } else if (hex !== salvo.hex) moveSalvo(tx, salvo, { hex, flown: salvo.flown + 1 }, [salvo.hex, hex]);
  }
}
