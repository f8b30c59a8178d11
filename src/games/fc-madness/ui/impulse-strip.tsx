import { unique } from '../../../engine/lists';
import { sideIndex } from '../../../engine/views';
import { allSeekers } from '../../../rules/fc-madness/battle';
import { IMPULSES, movesOn } from '../../../rules/fc-madness/impulse-chart';
import { inMoveOrder } from '../../../rules/fc-madness/move-order';
import type { Battle } from '../../../rules/fc-madness/state';
import type { FcView } from '../../../rules/fc-madness/types';
import { SideMark, sideStyle } from '../../../ui/parts/side';

interface Mover {
  id: string;
  name: string;
  side: number;
  speed: number;
}

/** In the order in which they move. Before the first impulse the ships' speeds are not yet known. */
function moversOf(battle: Battle): Mover[] {
  const ships = inMoveOrder(battle).map(({ id, name, side, speed }) => ({
    id,
    name,
    side: sideIndex(battle, side),
    speed,
  }));
  const sides = unique(allSeekers(battle).flatMap(({ side, contact }) => (contact ? [] : [side])));
  const { speed } = battle.tables.drone;
  return [
    ...ships,
    ...sides.map((side) => ({ id: `drones:${side}`, name: 'Drones', side: sideIndex(battle, side), speed })),
  ];
}

export function ImpulseStrip({ view: { open: battle } }: { view: FcView }) {
  const timeOf = (impulse: number) =>
    impulse === battle.impulse ? 'now' : impulse < battle.impulse ? 'past' : undefined;
  return (
    <div className="impulse-strip" data-stale={battle.impulse === 0 || undefined}>
      <table aria-label="Who moves on each impulse">
        <thead>
          <tr>
            <th>{battle.impulse === 0 ? 'Last speeds' : `Impulse ${battle.impulse}`}</th>
            {IMPULSES.map((impulse) => (
              <th key={impulse} className={timeOf(impulse)}>
                {impulse}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {moversOf(battle).map(({ id, name, side, speed }) => (
            <tr key={id} style={sideStyle(side)}>
              <th scope="row">
                <SideMark side={side}>{name}</SideMark> {speed}
              </th>
              {IMPULSES.map((impulse) => (
                <td key={impulse} className={timeOf(impulse)}>
                  {movesOn(speed, impulse) && <i role="img" aria-label="moves" />}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
