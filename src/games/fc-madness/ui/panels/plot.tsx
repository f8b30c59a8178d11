import { useContext, useMemo } from 'react';
import { withLastModes } from '#games/fc-madness/choosing-loads';
import { courseTo, tracksAlong } from '#games/fc-madness/course';
import { fleetPlotFrom, formationCourses, othersToPlot, plotWithFleet } from '#games/fc-madness/group-orders';
import { loadoutName } from '#games/fc-madness/words';
import type { Hex } from '#geometry/hex';
import { BeginnerContext } from '#kit/ui/beginner';
import { Choice, Row, Stepper, Toggle } from '#kit/ui/controls/controls.tsx';
import { CLICK } from '#kit/ui/input/pointer';
import { useOverlays } from '#kit/ui/map/map-channel';
import { useDraft } from '#kit/ui/panel/drafts';
import { Action, Objection, Panel, Refused } from '#kit/ui/panel/panel.tsx';
import { Summary } from '#kit/ui/terms/hints.tsx';
import { Term } from '#kit/ui/terms/terms.tsx';
import { cloakCost } from '#rules/fc-madness/activity/cloak';
import { erraticCost } from '#rules/fc-madness/activity/erratic';
import { isBase, secretsOf, shipOf, shipsAt } from '#rules/fc-madness/battle';
import { SORT_NAMES } from '#rules/fc-madness/cards/deck';
import { handOf } from '#rules/fc-madness/cards/hands';
import { loadoutOf } from '#rules/fc-madness/damage/reloading';
import { makeEnergyText } from '#rules/fc-madness/energy';
import { FRESH_COUNTS, turnModeOf } from '#rules/fc-madness/movement/maneuvers';
import { hasRoomFor } from '#rules/fc-madness/movement/room';
import { engineLimit, refuseSpeed, speedLimit } from '#rules/fc-madness/movement/speed';
import { doublingYield } from '#rules/fc-madness/power/doubling';
import { racksToFill } from '#rules/fc-madness/power/first-load';
import { refusePlot } from '#rules/fc-madness/power/plot';
import { plotQuestion } from '#rules/fc-madness/questions/plot';
import { canArmSuicide, MOST_SUICIDE_ENERGY } from '#rules/fc-madness/seekers/shuttles';
import type { Battle, Plot, Ship } from '#rules/fc-madness/state';
import { sequence, toggled } from '#support/lists';
import { counted, listed } from '#support/words';
import { HandPicker } from '../cards/hand-picker';
import { EnergyBudget } from '../pickers/energy-budget';
import { LoadingOrders } from '../pickers/loading';
import { LoadoutOrders } from '../pickers/loadout';
import { SystemPlot } from '../pickers/system-plot';
import type { FcPanelProps } from '../props';
import { useCoursePlotter } from '../use-course-plotter';

function FirstLoads({
  battle,
  ship,
  plot: { loadouts },
  onChange,
}: {
  battle: Battle;
  ship: Ship;
  plot: Plot;
  onChange(loadouts: Plot['loadouts']): void;
}) {
  return racksToFill(battle, ship).map(({ id, spaces }) => {
    const loadout = loadouts?.[id] ?? loadoutOf(ship, id);
    return (
      <details key={id}>
        <Summary>
          Mixed rack {id} <span className="quiet">{loadoutName(loadout)}</span>
        </Summary>
        <LoadoutOrders
          rack={id}
          spaces={spaces}
          loadout={loadout}
          onChange={(mix) => onChange({ ...loadouts, [id]: mix })}
        />
      </details>
    );
  });
}

function RarerOrders({
  battle,
  ship,
  plot,
  onChange,
}: {
  battle: Battle;
  ship: Ship;
  plot: Plot;
  onChange(changes: Partial<Plot>): void;
}) {
  const isInUse =
    plot.reverse || ship.cloak.engaged || ship.erraticSince !== null || (ship.suicide.turns > 0 && canArmSuicide(ship));
  return (
    <details open={isInUse || undefined}>
      <Summary className="quiet">{isBase(battle, ship) ? 'Upkeep' : 'Reverse and upkeep'}</Summary>
      {!isBase(battle, ship) && (
        <Toggle
          isOn={plot.reverse === true}
          onChange={(reverse) => onChange({ reverse, speed: Math.min(plot.speed, speedLimit(battle, ship, reverse)) })}
        >
          Go astern, at double cost
        </Toggle>
      )}
      {ship.cloak.engaged && (
        <Toggle isOn={plot.cloak === true} onChange={(cloak) => onChange({ cloak })}>
          Stay cloaked for {makeEnergyText(cloakCost(battle, ship, plot.doubled))}
        </Toggle>
      )}
      {ship.erraticSince !== null && (
        <Toggle isOn={plot.erratic === true} onChange={(erratic) => onChange({ erratic })}>
          Stay erratic for {makeEnergyText(erraticCost(battle, ship))}
        </Toggle>
      )}
      {canArmSuicide(ship) && (
        <Row label={`Arm a suicide shuttle, turn ${ship.suicide.turns + 1} of 3`}>
          <Stepper
            label="suicide shuttle energy"
            value={plot.suicide ?? 0}
            most={MOST_SUICIDE_ENERGY}
            onChange={(suicide) => onChange({ suicide })}
          />
        </Row>
      )}
    </details>
  );
}

export function PlotPanel({ view, decision, orders, submit }: FcPanelProps<'plot'>) {
  const battle = view.open;
  const plotting = shipOf(battle, decision.ship);
  const [plot, setPlot] = useDraft('plot', () =>
    withLastModes(battle, plotting, plotQuestion.suggest(view, decision), orders.modes?.[plotting.id]),
  );
  const reverse = plot.reverse === true;
  // As it will stand once the plot is revealed, which is where its course begins.
  const ship = useMemo(
    () => (reverse === plotting.reverse ? plotting : { ...plotting, reverse, ...FRESH_COUNTS }),
    [plotting, reverse],
  );
  const [reserve, setReserve] = useDraft('reserve', orders.reserves?.[ship.id] ?? 0);
  const [isScrambling, setScrambling] = useDraft('isScrambling', orders.scrambling?.includes(ship.id) ?? false);
  const isFixed = isBase(battle, ship);
  const isBeginner = useContext(BeginnerContext);
  const rest = othersToPlot(battle, decision);
  const [goal, setGoal] = useDraft<Hex | undefined>(
    'goal',
    () => tracksAlong(ship, orders.courses[ship.id] ?? []).at(-1)?.hex,
  );
  const mode = turnModeOf(battle, ship, plot.speed);
  const isMoving = plot.speed > 0;
  const course = useMemo(
    () => (goal && isMoving && courseTo(battle, ship, mode, goal)) || [],
    [battle, ship, mode, goal, isMoving],
  );
  useCoursePlotter({
    view,
    plot,
    ship,
    speed: plot.speed,
    course,
    onPlot: (plotted) => setGoal(tracksAlong(ship, plotted).at(-1)?.hex),
  });

  useOverlays(shipsAt(battle, decision.seat).length > 1 ? [{ kind: 'highlight', piece: ship.id, tone: 'plain' }] : []);

  const refusal = refusePlot(battle, plotting, plot);
  const limit = speedLimit(battle, plotting, reverse);
  const whyNoFaster =
    limit < engineLimit(battle, plotting, reverse) ? refuseSpeed(battle, plotting, limit + 1, reverse)?.reason : '';
  const planned = {
    ...orders,
    reserves: { ...orders.reserves, [ship.id]: reserve },
    modes: { ...orders.modes, [ship.id]: { ...orders.modes?.[ship.id], ...plot.modes } },
    scrambling: toggled(orders.scrambling ?? [], ship.id, isScrambling),
  };
  const seal = () => submit(plot, { orders: { ...planned, courses: { ...orders.courses, [ship.id]: course } } });

  function sealAll() {
    const fleetPlot = fleetPlotFrom(battle, ship, plot);
    const following = goal
      ? formationCourses(battle, ship, goal, rest, (each) => plotWithFleet(battle, each, fleetPlot).speed)
      : {};
    submit(plot, {
      orders: { ...planned, fleetPlot, courses: { ...orders.courses, ...following, [ship.id]: course } },
    });
  }

  return (
    <Panel
      question={isFixed ? `How is ${ship.name} armed?` : `How fast does ${ship.name} go?`}
      hint={`It has ${makeEnergyText(ship.energy + doublingYield(ship, plot.doubled))} energy${isFixed ? '.' : ` for speed and weapons. ${whyNoFaster}`}`}
      actions={
        <>
          {course.length > 0 && <Action onPress={() => setGoal(undefined)}>Clear course</Action>}
          {rest.length > 0 && !isFixed && (
            <Action hotkey="f" isDisabled={refusal !== undefined} onPress={sealAll}>
              Same for the other {rest.length}
            </Action>
          )}
          <Action primary isDisabled={refusal !== undefined} onPress={seal}>
            Seal {isFixed ? 'its orders' : `speed ${plot.speed}`}
            {reverse && ' astern'}
          </Action>
        </>
      }
    >
      <div className="speeds" hidden={isFixed}>
        <Choice
          label="Speed"
          options={sequence(limit + 1).map((value) => ({ value, label: value }))}
          value={plot.speed}
          onChange={(speed) => setPlot({ ...plot, speed })}
        />
      </div>
      <Objection>
        {!hasRoomFor(battle, plotting, plot.speed, reverse) &&
          `At speed ${plot.speed} no course keeps ${ship.name} on the map and clear of planets.`}
      </Objection>
      <LoadingOrders
        battle={battle}
        ship={ship}
        loading={plot}
        onChange={(loading) => setPlot({ ...plot, ...loading })}
      />
      <SystemPlot battle={battle} ship={ship} plot={plot} onChange={(changes) => setPlot({ ...plot, ...changes })} />
      <EnergyBudget battle={battle} ship={ship} plot={plot} reserve={reserve} onReserve={setReserve} />
      {ship.hangar.length > 0 && (
        <Toggle isOn={isScrambling} onChange={setScrambling}>
          Launch a fighter on every fourth impulse ({ship.hangar.length} aboard)
        </Toggle>
      )}
      <FirstLoads battle={battle} ship={ship} plot={plot} onChange={(loadouts) => setPlot({ ...plot, loadouts })} />
      {plot.hand && (
        <details>
          <Summary>
            Cards <span className="quiet">{listed(plot.hand.map((sort) => SORT_NAMES[sort])) || 'none'}</span>
          </Summary>
          <HandPicker
            held={handOf(secretsOf(view.secrets, ship.side), ship.id)}
            hand={plot.hand}
            onChange={(hand) => setPlot({ ...plot, hand })}
          />
        </details>
      )}
      {!isBeginner && (
        <RarerOrders
          battle={battle}
          ship={plotting}
          plot={plot}
          onChange={(changes) => setPlot({ ...plot, ...changes })}
        />
      )}
      <p className="quiet" hidden={isFixed}>
        <Term name="Turn mode" /> {mode}.{' '}
        {course.length > 0
          ? `Course plotted: ${counted(course.length, 'hex', 'hexes')}.`
          : `${CLICK} a hex to plot a course, or an impulse on the strip to look ahead.`}
      </p>
      <Refused refusal={refusal} />
    </Panel>
  );
}
