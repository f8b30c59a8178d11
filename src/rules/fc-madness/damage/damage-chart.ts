import { sum } from '#support/lists';
import { required } from '#support/lookup';
import { shipOf, workingMounts } from '../battle';
import { couldBeHelped, openWindow } from '../cards/command';
import { gunOf } from '../guns';
import { removeShip } from '../removal';
import type { Battle, Box, ChartHit, Internals, Ship, ShipId } from '../state';
import { type System, WARP } from '../systems';
import type { ChartCell, ChartResult, Tables } from '../tables';
import { releaseUnheld } from '../tractors/beams';
import type { FcTransaction } from '../types';
import { isPhaser, type WeaponType } from '../weapons';
import { boxesLeft, FRAME, loseBox, sameBox } from './boxes';

const LOWEST_ROW = 2;
const HIGHEST_ROW = 12;

function swapCells(cells: ChartCell[], one: ChartResult, other: ChartResult): ChartCell[] {
  const [first, second] = [
    cells.findIndex(({ result }) => result === one),
    cells.findIndex(({ result }) => result === other),
  ];
  const [firstCell, secondCell] = [cells[first], cells[second]];
  return firstCell && secondCell ? cells.with(first, secondCell).with(second, firstCell) : cells;
}

/** Hull changes places with the probe on row 12 (fc-madness/ignored-hits), and with damage control on row 2 (fc-madness/damcon-hits). */
export function chartRow(tables: Tables, row: number, damconHits = false): ChartCell[] {
  const cells = required(tables.damageChart[row - LOWEST_ROW], `row ${row} of the damage chart`);
  if (row === LOWEST_ROW && damconHits) return swapCells(cells, 'damageControl', 'aftHull');
  return row === HIGHEST_ROW ? swapCells(cells, 'probe', 'forwardHull') : cells;
}

/** The boxes, still standing, that a result may be scored on. */
function boxesFor(battle: Battle, ship: Ship, result: ChartResult): Box[] {
  const weapons = (isWanted: (type: WeaponType) => boolean) =>
    workingMounts(battle, ship, isWanted).map(({ id }) => ({ weapon: id }));
  const systems = (kinds: readonly System[]) =>
    kinds.filter((kind) => ship.boxes[kind] > 0).map((system) => ({ system }));

  switch (result) {
    // fc-madness/ignored-hits. A ship has damage control boxes only under fc-madness/damcon-hits.
    case 'sensor':
    case 'scanner':
      return [];
    case 'phaser':
      return weapons(isPhaser);
    case 'torpedo':
    case 'drone':
      return weapons((type) => !isPhaser(type) && (gunOf(battle.tables, type).lostTo ?? 'torpedo') === result);
    case 'anyWeapon':
      return weapons(() => true);
    case 'anyWarp':
      return systems(WARP);
    case 'forwardHull':
    case 'aftHull':
      return systems([result, 'centerHull', 'repair']);
    case 'cargo':
      return systems([result, 'repair']);
    default:
      return systems([result]);
  }
}

/** fc-madness/damage-allocation: the leftmost result that has a box and has not had its one use in this volley. */
function findHit(battle: Battle, { ship, used }: Internals, dice: number[]): ChartHit {
  const row = sum(dice);
  const cells = chartRow(battle.tables, row, battle.houseRules.damconHits);
  const column = cells.findIndex(
    ({ result }, index) =>
      !used.includes(`${row}:${index}`) && boxesFor(battle, shipOf(battle, ship), result).length > 0,
  );
  return { dice, row, column: column < 0 ? cells.length - 1 : column };
}

export function isOnChart({ damageChart }: Tables, { row, column }: ChartHit): boolean {
  return damageChart[row - LOWEST_ROW]?.[column] !== undefined;
}

function cellOf(battle: Battle, { row, column }: ChartHit): ChartCell {
  return required(chartRow(battle.tables, row, battle.houseRules.damconHits)[column], 'cell of the damage chart');
}

/** What the owner may lose to a hit. The frame may stand in for a last box (fc-madness/last-box). */
export function boxChoices(battle: Battle, ship: Ship, hit: ChartHit): Box[] {
  const { result } = cellOf(battle, hit);
  const boxes = boxesFor(battle, ship, result);
  const isLastBox = sum(boxes.map((box) => boxesLeft(ship, box))) === 1 && result !== 'excess';
  return isLastBox && ship.boxes.excess > 0 ? [...boxes, FRAME] : boxes;
}

export function scoreHit(tx: FcTransaction, hit: ChartHit, box: Box): void {
  const { ship } = required(tx.open.internals, 'internal damage to score');
  const cell = cellOf(tx.open, hit);
  const savesLastBox = sameBox(box, FRAME) && cell.result !== 'excess';
  const rule = savesLastBox ? 'fc-madness/last-box' : 'fc-madness/damage-allocation';

  tx.announce({ type: 'boxLost', rule, ship, box, hit }, (battle) => {
    const internals = required(battle.internals, 'internal damage to score');
    loseBox(battle, shipOf(battle, ship), box);
    if (cell.once) internals.used.push(`${hit.row}:${hit.column}`);
    countPoint(battle, internals);
  });
  releaseUnheld(tx, ship);
  if (!tx.open.internals) openWindow(tx, 'damaged', [ship]);
}

function countPoint(battle: Battle, internals: Internals): void {
  internals.hit = null;
  internals.points -= 1;
  if (internals.points === 0) battle.internals = null;
}

/** fc-madness/card-ignore-excess */
function ignoreHit(tx: FcTransaction, ship: ShipId): void {
  tx.announce({ type: 'excessIgnored', rule: 'fc-madness/card-ignore-excess', ship }, (battle) => {
    const internals = required(battle.internals, 'internal damage to score');
    const { boons } = shipOf(battle, ship);
    boons.ignoredHits = (boons.ignoredHits ?? 1) - 1;
    countPoint(battle, internals);
  });
  if (!tx.open.internals) openWindow(tx, 'damaged', [ship]);
}

/** Rolls for each point in turn, and stops at the first that leaves the owner a choice. */
export function rollInternals(tx: FcTransaction): void {
  while (tx.open.internals) {
    const { internals } = tx.open;
    const ship = shipOf(tx.open, internals.ship);
    const rule = 'fc-madness/damage-allocation';
    const purpose = `internal damage to ${ship.name}`;
    const dice = internals.hit?.dice ?? tx.roll({ seat: ship.seat, count: 2, purpose, rule, routine: true });
    const hit = findHit(tx.open, internals, dice);
    const [box, other] = boxChoices(tx.open, ship, hit);

    const hasLastChance = !internals.hit && couldBeHelped(tx.open, ship);

    if (box && !other) scoreHit(tx, hit, box);
    else if (!box && ship.boons.ignoredHits) ignoreHit(tx, ship.id);
    else if (!box && !hasLastChance)
      removeShip(tx, ship.id, 'destroyed', { type: 'shipDestroyed', rule, ship: ship.id, hit });
    else {
      tx.note((battle) => {
        battle.internals = { ...internals, hit };
      });
      if (!box) openWindow(tx, 'doomed', [ship.id]);
      return;
    }
  }
}
