import { sideIndex } from '#engine/roster';
import { DEGREES_PER_FACING, type Hex, hexCentre, hexesWithin, isOnMap, range } from '#geometry/hex';
import { type Action, deedOf } from '#rules/mneme/actions/action';
import { courseOf } from '#rules/mneme/actions/moves';
import { actingShip, type Step } from '#rules/mneme/actions/plan';
import { shipOf } from '#rules/mneme/battle';
import { thrustLeft } from '#rules/mneme/helm';
import { bandAt } from '#rules/mneme/space';
import type { Battle } from '#rules/mneme/state';
import type { Overlay } from '#scene/scene';
import { isMove } from './officer-draft';

const isShot = ({ type, target }: Action) =>
  (type === 'attack' || type === 'group-attack' || type === 'missiles') && target !== undefined;

function cellsWithin(battle: Battle, centre: Hex, radius: number) {
  return hexesWithin(centre, radius)
    .filter((hex) => isOnMap(battle.map, hex))
    .map(hexCentre);
}

/** Where the ship could go, where it will be, and what its gunners aim at from there. */
export function planOverlays(atHelm: Battle | undefined, steps: readonly Step[], end: Battle): Overlay[] {
  const ship = actingShip(end);
  const tone = sideIndex(end, ship.side);
  const overlays: Overlay[] = [{ kind: 'highlight', piece: ship.id, tone: 'plain' }];
  if (atHelm) {
    const from = actingShip(atHelm);
    overlays.push({
      kind: 'cells',
      cells: cellsWithin(end, from.hex, thrustLeft(atHelm, from)),
      tone,
      strength: 0.65,
    });
  }
  for (const { action, battle } of steps.filter(({ refusal }) => !refusal)) {
    if (isMove(action)) {
      const { path, hex, heading } = courseOf(deedOf(battle, ship.id, action));
      overlays.push(
        { kind: 'path', points: path.map(hexCentre), tone, dashed: true },
        { kind: 'ghost', piece: ship.id, at: hexCentre(hex), heading: heading * DEGREES_PER_FACING },
      );
    } else if (isShot(action)) {
      const { hex } = shipOf(end, action.target);
      const hexes = range(ship.hex, hex);
      overlays.push({
        kind: 'sight',
        from: hexCentre(ship.hex),
        to: hexCentre(hex),
        tone,
        label: `${hexes} · ${bandAt(end.tables, hexes).name}`,
      });
    }
  }
  return [...new Map(overlays.map((overlay) => [JSON.stringify(overlay), overlay])).values()];
}
