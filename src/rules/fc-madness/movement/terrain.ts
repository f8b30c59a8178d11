import { firstSeatOf } from '#engine/roster';
import { type Hex, hexAt, hexCentre, isOnMap, makeHexNumber, range } from '#geometry/hex';
import { sequence, sum } from '#support/lists';
import { isShip, seekerOf } from '../battle';
import type { Battle, Seeker, Shield, Ship, Terrain } from '../state';
import { bandOf } from '../tables';
import { type FcTransaction, rollDie } from '../types';

const rule = 'fc-madness/terrain';
/** Far less than any gap between a line of centres and a hex corner that it misses. */
const NUDGE = 1e-4;

export function terrainAt({ terrain }: Pick<Battle, 'terrain'>, hex: Hex): Terrain | undefined {
  return terrain[makeHexNumber(hex)];
}

/** A hex that a ship can enter and still be in the battle. */
export function isNavigable(battle: Pick<Battle, 'map' | 'terrain'>, hex: Hex): boolean {
  return isOnMap(battle.map, hex) && terrainAt(battle, hex) !== 'planet';
}

/** The terrain on the line between two hexes, both included. There are two lines, since one may run along hexsides. */
function linesOfSight(battle: Battle, from: Hex, to: Hex): (Terrain | undefined)[][] {
  if (Object.keys(battle.terrain).length === 0) return [[]];
  const [start, end, steps] = [hexCentre(from), hexCentre(to), range(from, to)];
  const [across, down] = [end.x - start.x, end.y - start.y];
  return [NUDGE, -NUDGE].map((nudge) =>
    sequence(steps + 1).map((step) => {
      const share = step / Math.max(1, steps);
      return terrainAt(
        battle,
        hexAt({ x: start.x + across * share - down * nudge, y: start.y + down * share + across * nudge }),
      );
    }),
  );
}

export function isBehindPlanet(battle: Battle, from: Hex, to: Hex): boolean {
  return linesOfSight(battle, from, to).every((line) => line.includes('planet'));
}

/** What asteroids add to the die. Along a hexside the firer has the clearer line. */
export function asteroidCover(battle: Battle, from: Hex, to: Hex): number {
  const hexes = Math.min(
    ...linesOfSight(battle, from, to).map((line) => line.filter((kind) => kind === 'asteroids').length),
  );
  const { cover } = battle.tables.asteroids;
  return bandOf(cover, Math.min(hexes, Math.max(...cover)));
}

function hazardDamage(tx: FcTransaction, piece: Ship | Seeker, terrain: Terrain, speed: number): number | undefined {
  const { tables, impulse } = tx.open;
  if (terrain === 'dust') return tables.dustImpulses.includes(impulse) ? 1 : undefined;
  const row = tables.asteroids.damage[bandOf(tables.asteroids.speeds, speed)] ?? [];
  if (sum(row) === 0) return undefined;
  const seat = isShip(piece) ? piece.seat : firstSeatOf(tx.open, piece.side);
  return row[rollDie(tx, seat, `${piece.name} among asteroids`, rule) - 1];
}

/** Each hex entered is its own volley, on the leading shield. */
export function meetTerrain(tx: FcTransaction, piece: Ship | Seeker, speed: number, leading: Shield): void {
  const terrain = terrainAt(tx.open, piece.hex);
  const damage = terrain && hazardDamage(tx, piece, terrain, speed);
  if (!terrain || damage === undefined) return;
  tx.announce({ type: 'terrainMet', rule, piece: piece.id, terrain, speed, damage }, (battle) => {
    if (!isShip(piece)) seekerOf(battle, piece.id).damage += damage;
    else if (damage > 0)
      battle.volleys.push({
        target: piece.id,
        attacker: null,
        cause: 'terrain',
        shields: [leading],
        damage,
        braced: null,
      });
  });
}
