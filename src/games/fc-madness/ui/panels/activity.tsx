import { useState } from 'react';
import { groupBy, lowestBy } from '../../../../engine/lists';
import { required } from '../../../../engine/lookup';
import { seatOf } from '../../../../engine/views';
import { listed } from '../../../../engine/words';
import { enemyShips, shipOf, shipsAt, workingMounts } from '../../../../rules/fc-madness/battle';
import { isLauncher } from '../../../../rules/fc-madness/design';
import { OVERLOAD_RANGE } from '../../../../rules/fc-madness/direct-fire';
import type { Launch } from '../../../../rules/fc-madness/drones';
import { makeEnergyText } from '../../../../rules/fc-madness/energy';
import { now } from '../../../../rules/fc-madness/impulse-chart';
import { fireQuestion } from '../../../../rules/fc-madness/questions/fire';
import { refuseLaunches } from '../../../../rules/fc-madness/questions/launch';
import type { Shot } from '../../../../rules/fc-madness/shots';
import { sightingOf } from '../../../../rules/fc-madness/sighting';
import type { Battle, Ship } from '../../../../rules/fc-madness/state';
import { sensibleShots, targetsOf } from '../../../../rules/fc-madness/targeting';
import type { FcView, SeatDecision } from '../../../../rules/fc-madness/types';
import { Choice } from '../../../../ui/parts/controls';
import { useMapPick } from '../../../../ui/parts/map-channel';
import { Action, Panel } from '../../../../ui/parts/panel';
import { watchOf } from '../../orders';
import { marksBelow, nearestRange } from '../../watch';
import { salvoName } from '../../words';
import type { FcPanelProps } from '../props';
import { useCoursePlotter } from '../use-course-plotter';
import { LaunchPicker } from './launch-picker';
import { ShotPicker } from './shot-picker';
import { TargetPicker } from './targets';

function nearestEnemy(battle: Battle, ship: Ship): Ship | undefined {
  return lowestBy(enemyShips(battle, ship.side), (enemy) => sightingOf(ship, enemy).range)[0];
}

/** Weapons start out chosen only at close range, so that a hasty Enter wastes nothing. */
function firstShots(view: FcView, { kind, seat }: SeatDecision): Shot[] {
  return shipsAt(view.open, seat).flatMap((ship) => {
    const enemy = nearestEnemy(view.open, ship);
    const isClose = enemy && sightingOf(ship, enemy).range <= OVERLOAD_RANGE;
    return isClose && kind !== 'launch' && ship.power !== 'shields-only' ? sensibleShots(view, ship, enemy) : [];
  });
}

function news(battle: Battle, { kind, seat }: SeatDecision): string | undefined {
  const incoming = battle.declared.filter(({ ship }) => shipOf(battle, ship).side !== seatOf(battle, seat).side);
  const salvos = groupBy(incoming, ({ ship }) => ship).map(
    (shots) =>
      `${shipOf(battle, shots[0]?.ship ?? '').name} is firing ${salvoName(shots.map(({ profile }) => profile))}`,
  );
  if (salvos.length > 0) return `${listed(salvos)}. Your fire would be simultaneous.`;
  return kind === 'call' || battle.caller === seat
    ? undefined
    : `${seatOf(battle, battle.caller ?? seat).name} called for activity.`;
}

/** The call, fire and launches on one panel. What belongs to a later step waits as a standing order. */
export function ActivityPanel({ view, decision, orders, submit }: FcPanelProps<'call' | 'fire' | 'launch'>) {
  const battle = view.open;
  const { kind, seat } = decision;
  const ships = shipsAt(battle, seat);
  const marks = marksBelow(nearestRange(battle, seat));
  const planned = orders.intent?.clock === now(battle) ? orders.intent : undefined;

  const [shipId, setShipId] = useState(ships[0]?.id);
  const [targetId, setTargetId] = useState<string>();
  const [shots, setShots] = useState(() => firstShots(view, decision));
  const [launches, setLaunches] = useState<Launch[]>(planned?.launches ?? []);
  const [courses, setCourses] = useState(orders.courses);
  const [stopAt, setStopAt] = useState(() => {
    const { range } = watchOf(orders, battle);
    return range === null || marks.includes(range) ? range : (marks[0] ?? -1);
  });

  const ship = required(
    ships.find(({ id }) => id === shipId),
    'ship to give orders to',
  );
  const targets = targetsOf(battle, ship);
  const target = targets.find(({ id }) => id === targetId) ?? nearestEnemy(battle, ship);
  const isOwn = (order: { ship: string }) => order.ship === ship.id;
  // A course that was plotted behind the curtain is not shown on the shared screen.
  const course = ship.side in view.secrets || courses !== orders.courses ? courses[ship.id] : undefined;
  useCoursePlotter({
    battle,
    ship,
    speed: ship.speed,
    course,
    leavesPieces: true,
    onPlot: (plotted) => setCourses({ ...courses, [ship.id]: plotted }),
  });
  useMapPick(({ piece }) => ships.some(({ id }) => id === piece) && setShipId(piece));

  function give(fired: Shot[], launched: Launch[]) {
    const answers = {
      call: { act: fired.length + launched.length > 0 },
      fire: { shots: fired },
      launch: { launches: launched },
    };
    const intent = { clock: now(battle), shots: fired, launches: launched };
    submit(answers[kind], {
      orders: { ...orders, courses, intent, watch: { ...watchOf(orders, battle), range: stopAt } },
      vet: (own) =>
        fireQuestion.refuse(own, { kind: 'fire', seat }, { shots: fired }) ?? refuseLaunches(own.open, seat, launched),
    });
  }

  const verbs = [shots.length > 0 && `Fire ${shots.length}`, launches.length > 0 && `Launch ${launches.length}`].filter(
    Boolean,
  );
  const stops = [
    { value: Number.MAX_SAFE_INTEGER, label: 'Next impulse' },
    ...marks.map((value) => ({ value, label: value })),
    ...(marks.length === 0 ? [{ value: -1, label: 'Parting' }] : []),
    { value: null, label: 'Next turn' },
  ];

  return (
    <Panel
      question={
        kind === 'launch'
          ? `Does ${ship.name} launch?`
          : `Does ${ship.name} fire${target ? ` at range ${sightingOf(ship, target).range}` : ''}?`
      }
      hint={
        news(battle, decision) ??
        `It has ${makeEnergyText(ship.energy)} energy, and ${makeEnergyText(ship.capacitor)} in its capacitor. Click a hex to change course.`
      }
      actions={
        <>
          <Action primary={verbs.length === 0} hotkey="space" onPress={() => give([], [])}>
            Hold fire
          </Action>
          {verbs.length > 0 && (
            <Action primary onPress={() => give(shots, launches)}>
              {verbs.join(' · ')}
            </Action>
          )}
        </>
      }
    >
      {ships.length > 1 && (
        <Choice
          label="Ship"
          options={ships.map(({ id, name }) => ({ value: id, label: name }))}
          value={ship.id}
          onChange={setShipId}
        />
      )}
      {target && <TargetPicker ship={ship} targets={targets} target={target} onChange={setTargetId} />}
      {target && kind !== 'launch' && (
        <ShotPicker
          view={view}
          ship={ship}
          target={target}
          mounts={workingMounts(battle, ship, (type) => !isLauncher(type))}
          shots={shots.filter(isOwn)}
          onChange={(own) => setShots([...shots.filter((shot) => !isOwn(shot)), ...own])}
        />
      )}
      {target && (
        <LaunchPicker
          battle={battle}
          ship={ship}
          target={target}
          launches={launches.filter(isOwn)}
          onChange={(own) => setLaunches([...launches.filter((launch) => !isOwn(launch)), ...own])}
        />
      )}
      <div className="stops">
        <span className="quiet">Ask me again at range</span>
        <Choice<number | null> label="Ask me again at range" options={stops} value={stopAt} onChange={setStopAt} />
      </div>
    </Panel>
  );
}
