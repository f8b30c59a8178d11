import { type Hex, hexesWithin, isOnMap, range, sameHex } from '#geometry/hex';
import { errandOf, mustSurvive } from '#rules/shared/missions/errands';
import { lowestBy } from '#support/choosing';
import { rangeDmOf } from '../actions/gunner';
import { enemiesOf, isSmallCraft, shipOf } from '../battle';
import { MISSILE, salvoSize } from '../combat/salvos';
import { batteryOf, isWorking, partCondition } from '../damage/systems';
import { missionRules } from '../missions';
import type { Battle, Ship } from '../state';
import { gunsOf, quarryOf } from './gunnery';

const EDGE_MARGIN = 2;
/** In hexes of range: what one point of an attack's DM is worth flying for. */
const WORTH_OF_A_DM = 2;
const WORTH_OF_A_HEX_TO_A_GOAL = 10;

function bestRangeDm(battle: Battle, ship: Ship, hexes: number): number | undefined {
  const guns = gunsOf(ship).filter((gun) => gun !== 'sandcaster' && batteryOf(battle, ship, [gun]).count > 0);
  return guns.length === 0 ? undefined : Math.max(...guns.map((gun) => rangeDmOf(battle, gun, hexes) ?? -4));
}

export function isFleeing(battle: Battle, ship: Ship): boolean {
  const isArmed = salvoSize(battle, ship) > 0 || bestRangeDm(battle, ship, 0) !== undefined;
  return ship.id === battle.convoy || mustSurvive(battle, ship) || ship.morale === 'panicked' || !isArmed;
}

/** Lower is better. Missile ships stand off at a round's flight, gunships close, and an escort keeps by its charge. */
function discomfortAt(battle: Battle, ship: Ship, hex: Hex, standOff: number | undefined): number {
  const quarry = quarryOf(battle, ship);
  if (!quarry) return 0;
  const { columns, rows } = battle.map;
  const edge = Math.max(0, EDGE_MARGIN - Math.min(hex.col - 1, hex.row - 1, columns - hex.col, rows - hex.row));
  if (isFleeing(battle, ship)) return edge - Math.min(...enemiesOf(battle, ship).map((enemy) => range(hex, enemy.hex)));
  const hexes = range(hex, quarry.hex);
  if (!isWorking(battle, ship, 'sensors')) return hexes;
  const charge = battle.convoy === null ? undefined : shipOf(battle, battle.convoy);
  if (charge?.side === ship.side) return Math.max(1, range(hex, charge.hex)) * WORTH_OF_A_DM + hexes / 100;
  if (standOff !== undefined) return Math.abs(hexes - standOff) + edge;
  const volley = salvoSize(battle, ship);
  if (volley >= MISSILE.perBay || (volley > 0 && isSmallCraft(battle, ship)))
    return Math.abs(hexes - (MISSILE.speed - 1)) + edge;
  const rangeDm = bestRangeDm(battle, ship, hexes) ?? 0;
  const canImprove = rangeDm < (bestRangeDm(battle, ship, 0) ?? 0);
  return -rangeDm * WORTH_OF_A_DM + (canImprove ? hexes : 0);
}

/** The best hexes within reach, and how much better they are than staying put. */
export function bestHexes(
  battle: Battle,
  ship: Ship,
  reach: number,
  standOff?: number,
): { hexes: Hex[]; gain: number } {
  // To fly with a disabled structure is to break up.
  const safeReach = partCondition(battle, ship, 'structure') === 'disabled' ? 0 : reach;
  const reachable = hexesWithin(ship.hex, safeReach).filter((hex) => isOnMap(battle.map, hex));
  // A panicked crew can only run.
  const errand = ship.morale === 'panicked' ? undefined : errandOf(missionRules, battle, ship);
  const costOf = (hex: Hex) =>
    discomfortAt(battle, ship, hex, standOff) + WORTH_OF_A_HEX_TO_A_GOAL * (errand?.toGo({ ...ship, hex }) ?? 0);
  const best = lowestBy(reachable, costOf);
  const gain = costOf(ship.hex) - costOf(best[0] ?? ship.hex);
  const lane = quarryOf(battle, ship)?.hex.row ?? ship.hex.row;
  const hexes = best.some((hex) => sameHex(hex, ship.hex)) ? [] : best;
  return { hexes: hexes.toSorted((one, other) => Math.abs(one.row - lane) - Math.abs(other.row - lane)), gain };
}
