import { sideIndex } from '#engine/roster';
import { bearing } from '#geometry/bearing';
import { hexCentre, hexesWithin, isOnMap, range } from '#geometry/hex';
import { type ArcName, covers } from '#rules/fc-madness/fire/arcs';
import { OVERLOAD_RANGE } from '#rules/fc-madness/fire/direct-fire';
import type { Battle, Ship } from '#rules/fc-madness/state';
import type { Overlay } from '#scene/scene';
import { type Course, impulsesLeft, tracksAlong } from './course';
import { type Trade, tradeText } from './forecast/trade';
import { poseOf } from './scene';

/** The ranges at which an arc is shaded more faintly, as its weapons weaken. */
const RANGE_BANDS = [
  { from: 1, to: 4, strength: 0.62 },
  { from: 5, to: OVERLOAD_RANGE, strength: 0.4 },
  { from: OVERLOAD_RANGE + 1, to: 15, strength: 0.18 },
];

export function arcOverlays(battle: Battle, ship: Ship, arcs: readonly ArcName[]): Overlay[] {
  const inArc = hexesWithin(ship.hex, Math.max(...RANGE_BANDS.map(({ to }) => to))).filter(
    (hex) => isOnMap(battle.map, hex) && covers(arcs, bearing(ship.hex, hex, ship.facing) ?? 0),
  );
  return RANGE_BANDS.map(({ from, to, strength }) => ({
    kind: 'cells',
    cells: inArc.filter((hex) => range(ship.hex, hex) >= from && range(ship.hex, hex) <= to).map(hexCentre),
    tone: sideIndex(battle, ship.side),
    strength,
  }));
}

/** The path, a ghost at its end, when the ship would get there at the given speed, and the trade there. */
export function courseOverlays(
  battle: Battle,
  ship: Ship,
  course: Course,
  speed: number,
  dashed: boolean,
  trade?: Trade,
): Overlay[] {
  const tracks = tracksAlong(ship, course);
  const end = tracks.at(-1);
  if (!end) return [];
  const tone = sideIndex(battle, ship.side);
  const arrival = impulsesLeft(battle, ship, speed)[course.length - 1];
  const when = arrival ? `impulse ${arrival}` : 'a later turn';
  const label = trade ? `${when}${arrival ? '' : `; on ${trade.impulse}`}: ${tradeText(trade)}` : when;
  return [
    { kind: 'path', points: [ship, ...tracks].map(({ hex }) => hexCentre(hex)), tone, dashed },
    { kind: 'ghost', piece: ship.id, ...poseOf(end), label },
  ];
}
