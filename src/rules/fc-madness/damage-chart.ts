import { sum } from '../../engine/lists';
import { required } from '../../engine/lookup';
import { shipOf, workingMounts } from './battle';
import { boxesLeft, FRAME, loseBox, sameBox } from './boxes';
import { isHeavy, isLauncher, isPhaser, type WeaponType } from './design';
import { removeShip } from './removal';
import type { Battle, Box, ChartHit, Internals, Ship } from './state';
import { type System, WARP } from './systems';
import type { ChartCell, ChartResult, Tables } from './tables';
import { releaseUnheldSeekers } from './tractors';
import type { FcReferee } from './types';

const LOWEST_ROW = 2;
const ROW_WITH_PROBE_AND_HULL_SWAPPED = 12;

/** fc-madness/ignored-hits: on row 12 the probe and the hull change places. */
export function chartRow(tables: Tables, row: number): ChartCell[] {
  const cells = required(tables.damageChart[row - LOWEST_ROW], `row ${row} of the damage chart`);
  if (row !== ROW_WITH_PROBE_AND_HULL_SWAPPED) return cells;
  const probe = cells.findIndex(({ result }) => result === 'probe');
  const hull = cells.findIndex(({ result }) => result === 'forwardHull');
  const [probeCell, hullCell] = [cells[probe], cells[hull]];
  return probeCell && hullCell ? cells.with(probe, hullCell).with(hull, probeCell) : cells;
}

/** The boxes, still standing, that a result may be scored on. */
function boxesFor(battle: Battle, ship: Ship, result: ChartResult): Box[] {
  const weapons = (isWanted: (type: WeaponType) => boolean) =>
    workingMounts(battle, ship, isWanted).map(({ id }) => ({ weapon: id }));
  const systems = (kinds: readonly System[]) =>
    kinds.filter((kind) => ship.boxes[kind] > 0).map((system) => ({ system }));

  switch (result) {
    // fc-madness/ignored-hits
    case 'sensor':
    case 'scanner':
    case 'damageControl':
      return [];
    case 'phaser':
      return weapons(isPhaser);
    case 'torpedo':
      return weapons(isHeavy);
    case 'drone':
      return weapons(isLauncher);
    case 'anyWeapon':
      return weapons(() => true);
    case 'anyWarp':
      return systems(WARP);
    case 'forwardHull':
    case 'aftHull':
      return systems([result, 'centerHull']);
    default:
      return systems([result]);
  }
}

/** fc-madness/damage-allocation: the leftmost result that has a box and has not had its one use in this volley. */
function findHit(battle: Battle, { ship, used }: Internals, dice: number[]): ChartHit {
  const row = sum(dice);
  const cells = chartRow(battle.tables, row);
  const column = cells.findIndex(
    ({ result }, index) =>
      !used.includes(`${row}:${index}`) && boxesFor(battle, shipOf(battle, ship), result).length > 0,
  );
  return { dice, row, column: column < 0 ? cells.length - 1 : column };
}

export function cellOf(tables: Tables, { row, column }: ChartHit): ChartCell {
  return required(chartRow(tables, row)[column], 'cell of the damage chart');
}

/** What the owner may lose to a hit. The frame may stand in for a last box (fc-madness/last-box). */
export function boxChoices(battle: Battle, ship: Ship, hit: ChartHit): Box[] {
  const { result } = cellOf(battle.tables, hit);
  const boxes = boxesFor(battle, ship, result);
  const isLastBox = sum(boxes.map((box) => boxesLeft(ship, box))) === 1 && result !== 'excess';
  return isLastBox && ship.boxes.excess > 0 ? [...boxes, FRAME] : boxes;
}

export function scoreHit(referee: FcReferee, hit: ChartHit, box: Box): void {
  const { ship } = required(referee.open.internals, 'internal damage to score');
  const cell = cellOf(referee.open.tables, hit);
  const savesLastBox = sameBox(box, FRAME) && cell.result !== 'excess';
  const rule = savesLastBox ? 'fc-madness/last-box' : 'fc-madness/damage-allocation';

  referee.announce({ type: 'boxLost', rule, ship, box, hit }, (battle) => {
    const internals = required(battle.internals, 'internal damage to score');
    loseBox(battle, shipOf(battle, ship), box);
    if (cell.once) internals.used.push(`${hit.row}:${hit.column}`);
    internals.hit = null;
    internals.points -= 1;
    if (internals.points === 0) battle.internals = null;
  });
  releaseUnheldSeekers(referee, ship);
}

/** Rolls for each point in turn, and stops at the first that leaves the owner a choice. */
export function rollInternals(referee: FcReferee): void {
  while (referee.open.internals) {
    const { internals } = referee.open;
    const ship = shipOf(referee.open, internals.ship);
    const rule = 'fc-madness/damage-allocation';
    const purpose = `internal damage to ${ship.name}`;
    const dice = internals.hit?.dice ?? referee.roll({ seat: ship.seat, count: 2, purpose, rule, routine: true });
    const hit = findHit(referee.open, internals, dice);
    const [box, other] = boxChoices(referee.open, ship, hit);

    if (!box) removeShip(referee, ship.id, 'destroyed', { type: 'shipDestroyed', rule, ship: ship.id, hit });
    else if (!other) scoreHit(referee, hit, box);
    else {
      referee.note((battle) => {
        battle.internals = { ...internals, hit };
      });
      return;
    }
  }
}
