import './impulse-strip.css';
import { type ComponentProps, type CSSProperties, lazy, Suspense, useEffect, useMemo } from 'react';
import { sideIndex } from '#engine/roster';
import type { StripProps } from '#kit/ui/game-ui';
import { useKey } from '#kit/ui/input/keys';
import { SideMark, sideStyle } from '#kit/ui/sheet/side.tsx';
import { useStore } from '#kit/ui/store';
import { allSeekers } from '#rules/fc-madness/battle';
import { IMPULSES, IMPULSES_PER_TURN, movesOn } from '#rules/fc-madness/impulse-chart';
import { inMoveOrder } from '#rules/fc-madness/movement/move-order';
import { paceOf } from '#rules/fc-madness/movement/pace';
import { speedOf } from '#rules/fc-madness/seekers/payloads';
import type { Battle, Payload } from '#rules/fc-madness/state';
import type { Fc } from '#rules/fc-madness/types';
import { clamp, groupBy } from '#support/lists';
import { startOf } from '../forecast/assumptions';
import { isPlotting } from '../forecast/timeline';
import type { FcOrders } from '../orders-state';
import { ChartButton } from './chart/chart-button';
import { type Planner, useAssumptions, useDesk } from './forecast/desk';
import { ImpulseButton } from './forecast/impulse-button';
import { scrubbing } from './forecast/scrubbing';

const Forecast = lazy(() => import('./forecast/forecast').then((part) => ({ default: part.Forecast })));

interface Mover {
  id: string;
  name: string;
  side: number;
  speed: number;
}

/** With more ships than this, those of one side and speed share a row. */
const MOST_ROWS = 6;
/** With more rows than this, a chart that nobody can scroll would crowd out the map. */
const MOST_ROWS_ON_SHOW = 10;
/** A longer one, as a ship that is named after its design has, widens the column. */
const LONGEST_SHORT_NAME = 12;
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

interface TableProps {
  battle: Battle;
  /** Says whose speeds these are, before the first impulse. */
  title: string;
  isStale: boolean;
  /** Makes its impulses buttons. */
  forecasting?: { first: number; shown: number | undefined; stop: number | undefined; onPick(impulse: number): void };
}

/** A long name is cut short, so that what follows it stays in sight. */
function RowHeading({ side, name, figure }: { side: number; name: string; figure: number | string }) {
  return (
    <th scope="row">
      <span className="mover" data-long={name.length > LONGEST_SHORT_NAME || undefined}>
        <SideMark side={side}>{name}</SideMark> <span>{figure}</span>
      </span>
    </th>
  );
}

/** A row for each side, with how many of its ships move on each impulse. */
function SideRows({ battle, cellOf }: { battle: Battle; cellOf(impulse: number): ComponentProps<'td'> }) {
  const ships = inMoveOrder(battle);
  return battle.sides.map(({ id, name }, side) => {
    const speeds = ships.filter((ship) => ship.side === id).map((ship) => paceOf(battle, ship));
    return (
      <tr key={id} className="counts" style={sideStyle(side)}>
        <RowHeading side={side} name={name} figure="moves" />
        {IMPULSES.map((impulse) => (
          <td key={impulse} {...cellOf(impulse)}>
            {speeds.filter((speed) => movesOn(speed, impulse)).length || ''}
          </td>
        ))}
      </tr>
    );
  });
}

function MovesTable({ battle, title, isStale, forecasting }: TableProps) {
  const movers = moversOf(battle);
  const isFolded = !forecasting && movers.length > MOST_ROWS_ON_SHOW;
  const cellOf = (impulse: number) => ({
    'data-impulse': impulse,
    'data-shown': impulse === forecasting?.shown || undefined,
    className: impulse === battle.impulse ? 'now' : impulse < battle.impulse ? 'past' : undefined,
  });
  return (
    <div className="impulse-strip" data-stale={isStale || undefined} data-forecasts={forecasting && true}>
      <table aria-label="Who moves on each impulse" {...(forecasting && scrubbing(forecasting.onPick))}>
        <thead>
          <tr>
            <th>
              <ChartButton impulse={battle.impulse} pieces={movers}>
                {title}
              </ChartButton>
            </th>
            {IMPULSES.map((impulse) => (
              <th
                key={impulse}
                aria-current={impulse === battle.impulse ? 'step' : undefined}
                style={{ '--impulse': impulse } as CSSProperties}
                data-stop={impulse === forecasting?.stop || undefined}
                {...cellOf(impulse)}
              >
                {forecasting ? <ImpulseButton impulse={impulse} {...forecasting} /> : impulse}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {isFolded && <SideRows battle={battle} cellOf={cellOf} />}
          {!isFolded &&
            movers.map(({ id, name, side, speed }) => (
              <tr key={id} style={sideStyle(side)}>
                <RowHeading side={side} name={name} figure={speed} />
                {IMPULSES.map((impulse) => (
                  <td key={impulse} {...cellOf(impulse)}>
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

function titleOf(battle: Battle): string {
  if (isPlotting(battle)) return 'Last speeds';
  return battle.impulse === 0 ? 'Speeds' : `Impulse ${battle.impulse}`;
}

/** It shows the speeds that are being tried, and any impulse still to come opens the forecast. */
function PlanningStrip({ view, own }: StripProps<Fc, FcOrders>) {
  const battle = view.open;
  const desk = useDesk();
  const planner: Planner | undefined = useStore(desk.planner) ?? own;
  const draft = useStore(desk.draft);
  const assumptions = useAssumptions(view, planner, draft);
  const start = useMemo(() => startOf(view, assumptions).open, [view, assumptions]);
  const first = Math.max(1, battle.impulse);
  const { impulse } = useStore(desk.guesses);
  const shown = impulse !== undefined && impulse >= first ? impulse : undefined;
  const onPick = (wanted: number) => desk.guess({ impulse: clamp(wanted, first, IMPULSES_PER_TURN) });
  useKey('[, ]', ({ key }) => onPick(shown === undefined ? first : shown + (key === ']' ? 1 : -1)));

  const hasGonePast = impulse !== shown;
  useEffect(() => void (hasGonePast && desk.clear()), [hasGonePast, desk]);

  return (
    <div className="planning-strip">
      <MovesTable
        battle={start}
        title={draft?.plot ? 'Speeds to try' : isPlotting(battle) ? 'Last speeds' : 'The chart'}
        isStale={isPlotting(battle) && !draft?.plot}
        forecasting={{ first, shown, stop: planner?.stop?.impulse, onPick }}
      />
      <Suspense>{shown && <Forecast {...{ view, assumptions, planner, onPick }} impulse={shown} />}</Suspense>
    </div>
  );
}

export function ImpulseStrip(props: StripProps<Fc, FcOrders>) {
  const battle = props.view.open;
  return props.isPlayedAt && !battle.result ? (
    <PlanningStrip {...props} />
  ) : (
    <MovesTable battle={battle} title={titleOf(battle)} isStale={isPlotting(battle)} />
  );
}
