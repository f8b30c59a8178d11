import './impulse-strip.css';
import { sideIndex } from '#engine/roster';
import { SideMark, sideStyle } from '#kit/ui/sheet/side.tsx';
import { activeShips, allSeekers } from '#rules/fc-madness/battle';
import { IMPULSES, movesOn } from '#rules/fc-madness/impulse-chart';
import { inMoveOrder } from '#rules/fc-madness/movement/move-order';
import { paceOf } from '#rules/fc-madness/movement/pace';
import { speedOf } from '#rules/fc-madness/seekers/payloads';
import { isSettled } from '#rules/fc-madness/settled';
import type { Battle, Payload } from '#rules/fc-madness/state';
import type { FcView } from '#rules/fc-madness/types';
import { groupBy } from '#support/lists';
import { ChartButton } from './chart/chart-button';

interface Mover {
  id: string;
  name: string;
  side: number;
  speed: number;
}

/** With more ships than this, those of one side and speed share a row. */
const MOST_ROWS = 6;
const SEEKER_ROWS: Record<Payload['kind'], string> = {
  drone: 'Drones',
  plasma: 'Plasma',
  'suicide-shuttle': 'Shuttles',
};

/** In the order in which they move. Before the first impulse the ships' speeds are not yet known. */
function moversOf(battle: Battle): Mover[] {
  const ships = inMoveOrder(battle);
  const squadrons = groupBy(ships, (ship) =>
    ships.length > MOST_ROWS ? `${ship.side} ${paceOf(battle, ship)}` : ship.id,
  );
  const flights = groupBy(
    allSeekers(battle).filter(({ contact }) => !contact),
    ({ side, payload }) => `${side} ${payload.kind}`,
  );
  return [
    ...squadrons.flatMap(([ship, ...rest]) =>
      ship
        ? {
            id: ship.id,
            name: rest.length > 0 ? `${rest.length + 1} ships` : ship.name,
            side: sideIndex(battle, ship.side),
            speed: paceOf(battle, ship),
          }
        : [],
    ),
    ...flights.flatMap(([seeker]) =>
      seeker
        ? {
            id: seeker.id,
            name: SEEKER_ROWS[seeker.payload.kind],
            side: sideIndex(battle, seeker.side),
            speed: speedOf(battle.tables, seeker),
          }
        : [],
    ),
  ];
}

export function ImpulseStrip({ view: { open: battle } }: { view: FcView }) {
  const movers = moversOf(battle);
  const isPlotting =
    battle.impulse === 0 &&
    activeShips(battle).some(({ id, power }) => power !== 'shields-only' && !isSettled(battle, 'plot', id));
  const timeOf = (impulse: number) =>
    impulse === battle.impulse ? 'now' : impulse < battle.impulse ? 'past' : undefined;
  return (
    <div className="impulse-strip" data-stale={isPlotting || undefined}>
      <table aria-label="Who moves on each impulse">
        <thead>
          <tr>
            <th>
              <ChartButton impulse={battle.impulse} pieces={movers}>
                {isPlotting ? 'Last speeds' : battle.impulse === 0 ? 'Speeds' : `Impulse ${battle.impulse}`}
              </ChartButton>
            </th>
            {IMPULSES.map((impulse) => (
              <th key={impulse} className={timeOf(impulse)}>
                {impulse}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {movers.map(({ id, name, side, speed }) => (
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
