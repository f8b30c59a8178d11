import { useState } from 'react';
import { sequence } from '../../../../engine/lists';
import { counted } from '../../../../engine/words';
import type { Hex } from '../../../../geometry/hex';
import { shipOf } from '../../../../rules/fc-madness/battle';
import { makeEnergyText } from '../../../../rules/fc-madness/energy';
import { turnModeOf } from '../../../../rules/fc-madness/maneuvers';
import { loadingBill } from '../../../../rules/fc-madness/photons';
import { energyAfterPlot, refusePlot } from '../../../../rules/fc-madness/plot';
import { plotQuestion } from '../../../../rules/fc-madness/questions/plot';
import { accelerationLimit, engineLimit, movementCost } from '../../../../rules/fc-madness/speed';
import type { Battle, Plot, Ship } from '../../../../rules/fc-madness/state';
import { Choice } from '../../../../ui/parts/controls';
import { Action, Objection, Panel } from '../../../../ui/parts/panel';
import { courseTo, tracksAlong } from '../../course';
import type { FcPanelProps } from '../props';
import { useCoursePlotter } from '../use-course-plotter';
import { LoadingOrders } from './loading';

function EnergyBudget({ battle, ship, plot }: { battle: Battle; ship: Ship; plot: Plot }) {
  const shares = [
    { name: 'speed', amount: movementCost(battle, ship, plot.speed) },
    { name: 'loading', amount: loadingBill(battle, ship, plot.load).total },
    { name: 'left', amount: Math.max(0, energyAfterPlot(battle, ship, plot)) },
  ].filter(({ name, amount }) => amount > 0 || name === 'left');
  return (
    <div className="budget">
      {shares.map(({ name, amount }) => (
        <span key={name} className={name} style={{ flexGrow: amount }}>
          {makeEnergyText(amount)} {name}
        </span>
      ))}
    </div>
  );
}

export function PlotPanel({ view, decision, orders, submit }: FcPanelProps<'plot'>) {
  const battle = view.open;
  const ship = shipOf(battle, decision.ship);
  const [plot, setPlot] = useState(() => plotQuestion.suggest(view, decision));
  const [goal, setGoal] = useState<Hex | undefined>(() => tracksAlong(ship, orders.courses[ship.id] ?? []).at(-1)?.hex);
  const mode = turnModeOf(battle, ship, plot.speed);
  const course = (goal && plot.speed > 0 && courseTo(battle, ship, mode, goal)) || [];
  useCoursePlotter({
    battle,
    ship,
    speed: plot.speed,
    course,
    onPlot: (plotted) => setGoal(tracksAlong(ship, plotted).at(-1)?.hex),
  });

  const refusal = refusePlot(battle, ship, plot);
  const limit = Math.min(accelerationLimit(ship.speed), engineLimit(battle, ship));
  const seal = () => submit(plot, { orders: { ...orders, courses: { ...orders.courses, [ship.id]: course } } });

  return (
    <Panel
      question={`How fast does ${ship.name} go?`}
      hint={`It has ${makeEnergyText(ship.energy)} energy. What is left pays for weapons, tractors and reinforcement.`}
      actions={
        <>
          {course.length > 0 && <Action onPress={() => setGoal(undefined)}>Clear course</Action>}
          <Action primary isDisabled={refusal !== undefined} onPress={seal}>
            Seal speed {plot.speed}
          </Action>
        </>
      }
    >
      <div className="speeds">
        <Choice
          label="Speed"
          options={sequence(limit + 1).map((value) => ({ value, label: value }))}
          value={plot.speed}
          onChange={(speed) => setPlot({ ...plot, speed })}
        />
      </div>
      <EnergyBudget battle={battle} ship={ship} plot={plot} />
      <LoadingOrders
        battle={battle}
        ship={ship}
        loading={plot}
        onChange={(loading) => setPlot({ ...plot, ...loading })}
      />
      <p className="quiet">
        Turn mode {mode}.{' '}
        {course.length > 0
          ? `Course plotted: ${counted(course.length, 'hex', 'hexes')}.`
          : 'Click a hex to plot a course now, if you like.'}
      </p>
      <Objection>{refusal?.reason}</Objection>
    </Panel>
  );
}
