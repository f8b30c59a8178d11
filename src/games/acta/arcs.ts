import { sideIndex } from '#engine/roster';
import type { Point } from '#geometry/point';
import type { System } from '#rules/acta/battle';
import { reachOf } from '#rules/acta/fire/aim';
import { wedgesOf } from '#rules/acta/fire/arcs';
import type { Battle, Ship } from '#rules/acta/state';
import type { Overlay } from '#scene/scene';
import { unique } from '#support/lists';

/** Where a weapon line bears, banded by its Kill Zone and its short range. */
export function arcOverlays(battle: Battle, ship: Ship, { arcs, weapon }: System): Overlay[] {
  const reach = reachOf(ship, weapon);
  const ranges = [weapon.killZone, weapon.seeking ? 0 : weapon.range / 2, reach].filter(
    (range) => range > 0 && range <= reach,
  );
  const bands = unique(ranges)
    .toSorted((near, far) => near - far)
    .map((range) => ({ range, label: `${range}″` }));
  return wedgesOf(arcs).map(({ centre, spread }) => ({
    kind: 'arc',
    at: ship.at,
    heading: ship.heading + centre,
    spread,
    bands,
    tone: sideIndex(battle, ship.side),
  }));
}

export function reachCircle(at: Point, range: number, tone: number): Overlay {
  return { kind: 'arc', at, heading: 0, spread: 360, bands: [{ range }], tone };
}
