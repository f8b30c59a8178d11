import { useContext } from 'react';
import { Button } from 'react-aria-components';
import { seatOf } from '#engine/roster';
import {
  type ActivityChoice,
  aimEveryShip,
  defaultChoice,
  directFireMounts,
  laterSteps,
  makeSubmission,
} from '#games/fc-madness/choosing-activity';
import { type Activity, afterDeclaring, inEffect, lesserOrder, withOrders } from '#games/fc-madness/choosing-weapons';
import type { FcOrders, LaterStep } from '#games/fc-madness/orders-state';
import { enemyActivity } from '#games/fc-madness/standing-orders';
import { marksBelow, NEXT_IMPULSE, nearestRange, PARTING } from '#games/fc-madness/watch';
import { salvoName } from '#games/fc-madness/words';
import { range } from '#geometry/hex';
import { BeginnerContext } from '#kit/ui/beginner';
import { Choice, Toggle } from '#kit/ui/controls/controls.tsx';
import { CLICK } from '#kit/ui/input/pointer';
import { useDraft } from '#kit/ui/panel/drafts';
import { Action, Panel } from '#kit/ui/panel/panel.tsx';
import { rangeThroughCloak } from '#rules/fc-madness/activity/cloak';
import { allSeekers, craftAt, foesOf, isShip, isShuttle, pieceOf, shipOf } from '#rules/fc-madness/battle';
import { makeEnergyText } from '#rules/fc-madness/energy';
import type { Shot } from '#rules/fc-madness/fire/shots';
import { sightingOf } from '#rules/fc-madness/fire/sighting';
import { targetsOf } from '#rules/fc-madness/fire/targeting';
import { paceOf } from '#rules/fc-madness/movement/pace';
import type { Battle, Seeker, Ship } from '#rules/fc-madness/state';
import type { SeatDecision } from '#rules/fc-madness/types';
import { lowestBy } from '#support/choosing';
import { groupBy, toggled } from '#support/lists';
import { required } from '#support/lookup';
import { counted, listed } from '#support/words';
import { isOwnView } from '../forecast/desk';
import { DeclaredVolleys, Leftover } from '../pickers/exchange-notes';
import { FighterPicker } from '../pickers/fighter-picker';
import { LaunchPicker } from '../pickers/launch-picker';
import { ShipPicker } from '../pickers/ship-picker';
import { ShotPicker } from '../pickers/shot-picker';
import { ShuttlePicker } from '../pickers/shuttle-picker';
import { TargetPicker } from '../pickers/target-picker';
import type { FcPanelProps } from '../props';
import { useCoursePlotter } from '../use-course-plotter';

function rangeText(battle: Battle, ship: Ship, target: Ship | Seeker): string {
  const { range: hexes } = sightingOf(ship, target);
  const seeming = isShip(target) ? rangeThroughCloak(battle, target, hexes) : hexes;
  return `range ${hexes}${seeming > hexes ? ` (${seeming} through the cloak)` : ''}`;
}

/** What the others have done that the player is asked to answer. */
function provocation(battle: Battle, decision: SeatDecision, { seen }: FcOrders): string | undefined {
  const { kind, seat } = decision;
  const news = enemyActivity(battle, decision).seekers.filter((id) => !seen.seekers.includes(id));
  const incoming = battle.declared.filter(({ ship }) => shipOf(battle, ship).side !== seatOf(battle, seat).side);
  const salvos = groupBy(incoming, ({ ship }) => ship).map(
    (shots) =>
      `${shipOf(battle, shots[0]?.ship ?? '').name} is firing ${salvoName(shots.map(({ profile }) => profile))}`,
  );
  if (salvos.length > 0) return `${listed(salvos)}. Your fire would be simultaneous.`;
  const launched = allSeekers(battle).filter(({ id }) => kind === 'launch' && news.includes(id));
  if (launched.length > 0) return `The enemy has launched ${listed(launched.map(({ name }) => name))}.`;
  return kind === 'call' || battle.caller === seat
    ? undefined
    : `${seatOf(battle, battle.caller ?? seat).name} called for activity.`;
}

/** The panel shows one ship's weapons, but its button gives the orders of all. */
function OtherShots({ battle, shots }: { battle: Battle; shots: readonly Shot[] }) {
  const salvos = groupBy(shots, ({ ship, target }) => `${ship} ${target}`).flatMap(([shot, ...more]) =>
    shot ? `${shipOf(battle, shot.ship).name}, ${more.length + 1} at ${pieceOf(battle, shot.target).name}` : [],
  );
  return salvos.length > 0 && <p className="other-shots">Also firing: {salvos.join('; ')}.</p>;
}

const STEP_LABELS: Record<LaterStep, string> = {
  systems: 'Tractors, marines, shields, cloak or erratic',
  brake: 'Emergency stop or slowing',
};

/** The call, fire and launches on one panel. What belongs to a later step waits as a standing order. */
export function ActivityPanel({
  view,
  decision,
  orders,
  plays,
  stop,
  submit,
}: FcPanelProps<'call' | 'fire' | 'launch'>) {
  const battle = view.open;
  const { kind, seat } = decision;
  const isBeginner = useContext(BeginnerContext);
  const ships = craftAt(battle, seat);
  const marks = marksBelow(nearestRange(battle, seat));

  const [choice, setChoice] = useDraft('choice', () => defaultChoice(view, decision, orders));
  const [plotted, setPlotted] = useDraft<FcOrders['courses']>('plotted', {});
  const courses = { ...orders.courses, ...plotted };
  const change = (changes: Partial<ActivityChoice>) => setChoice({ ...choice, ...changes });
  const [targetId, setTargetId] = useDraft<string>('targetId');
  const { sorties = [], landings = [], steps } = choice;
  const stopAt = stop.impulse ? PARTING : choice.stopAt;
  const { shots, launches } = inEffect(view, choice);
  const activity = { shots, launches, sorties, landings };

  const ship = required(
    ships.find(({ id }) => id === choice.ship),
    'ship to give orders to',
  );
  const targets = targetsOf(battle, ship);
  const isOwn = (order: { ship: string }) => order.ship === ship.id;
  const aimedAt = targetId ?? [...shots, ...launches].find(isOwn)?.target;
  const target =
    targets.find(({ id }) => id === aimedAt) ??
    lowestBy(foesOf(battle, ship.side), ({ hex }) => range(ship.hex, hex))[0];
  const afterFire = afterDeclaring(view, shots);
  const othersShots = shots.filter((shot) => !isOwn(shot));
  // A course that was plotted behind the curtain is not shown on the shared screen.
  const course = (ship.side in view.secrets ? courses : plotted)[ship.id];
  useCoursePlotter({
    view,
    ship,
    speed: paceOf(battle, ship),
    course,
    leavesPieces: true,
    onPlot: (next) => setPlotted({ ...plotted, [ship.id]: next }),
  });
  function give(chosen: Activity, isBluff = false) {
    const given = { ...chosen, steps, ship: ship.id, stopAt, isBluff };
    const { answer, ...extras } = makeSubmission(battle, decision, { ...orders, courses }, given, plays);
    submit(answer, extras);
  }

  const launching = launches.length + sorties.length;
  const verbs = [
    shots.length > 0 && `Fire ${counted(shots.length, 'weapon')}`,
    launching > 0 && `Launch ${launching}`,
    landings.length > 0 && `Land ${landings.length}`,
  ].filter(Boolean);
  const lesser = lesserOrder(activity, steps.length > 0);
  const stops = [
    { value: NEXT_IMPULSE, label: 'Next impulse' },
    ...marks.map((value) => ({ value, label: value })),
    ...(marks.length === 0 || stop.impulse
      ? [{ value: PARTING, label: stop.impulse ? `On ${stop.impulse}` : 'Parting' }]
      : []),
    { value: null, label: 'Next turn' },
  ];

  return (
    <Panel
      question={
        kind === 'launch'
          ? `Does ${ship.name} launch?`
          : `Does ${ship.name} fire${target ? ` at ${rangeText(battle, ship, target)}` : ''}?`
      }
      hint={
        provocation(battle, decision, orders) ??
        `${isShuttle(ship) ? '' : `It has ${makeEnergyText(ship.energy)} energy, and ${makeEnergyText(ship.capacitor)} in its capacitor. `}${ship.speed > 0 ? `${CLICK} a hex to change course.` : ''}`
      }
      actions={
        <>
          <Action primary={verbs.length === 0} hotkey="space" onPress={() => give(lesser.orders)}>
            {kind === 'launch' && verbs.length === 0 && steps.length === 0 ? 'Launch nothing' : lesser.label}
          </Action>
          {verbs.length > 0 && (
            <Action primary onPress={() => give(activity)}>
              {verbs.join(' · ')}
            </Action>
          )}
        </>
      }
    >
      <DeclaredVolleys view={view} ship={ship} shots={shots.filter(isOwn)} />
      <ShipPicker ships={ships} ship={ship} onChange={(id) => change({ ship: id })} />
      {target && <TargetPicker ship={ship} targets={targets} target={target} onChange={setTargetId} />}
      {target && kind !== 'launch' && (
        <ShotPicker
          view={afterDeclaring(view, othersShots)}
          ship={ship}
          target={target}
          mounts={directFireMounts(view, ship)}
          shots={shots.filter(isOwn)}
          onChange={(own) => change(withOrders(choice, ship, { shots: own }))}
        />
      )}
      <Leftover
        view={view}
        ship={ship}
        shots={shots.filter(isOwn)}
        reserve={isOwnView(view, seat) ? orders.reserves?.[ship.id] : 0}
      />
      {target && (
        <LaunchPicker
          view={afterFire}
          ship={shipOf(afterFire.open, ship.id)}
          target={target}
          launches={launches.filter(isOwn)}
          onChange={(own) => change(withOrders(choice, ship, { launches: own }))}
        />
      )}
      <FighterPicker battle={battle} ship={ship} orders={{ sorties, landings }} onChange={change} />
      <OtherShots battle={battle} shots={othersShots} />
      {ships.length > 2 && target && kind !== 'launch' && (
        <Button className="chip" onPress={() => change(aimEveryShip(view, ships, target, choice))}>
          Aim every ship at {target.name}
        </Button>
      )}
      <details hidden={isBeginner}>
        <summary className="quiet">Other actions</summary>
        {laterSteps(battle, decision).map((step) => (
          <Toggle
            key={step}
            isOn={steps.includes(step)}
            onChange={(isOn) => change({ steps: toggled(steps, step, isOn) })}
          >
            {STEP_LABELS[step]}
          </Toggle>
        ))}
        <ShuttlePicker battle={battle} ship={ship} target={target} orders={{ sorties, landings }} onChange={change} />
        {kind === 'call' && battle.houseRules.bluffPenalty && (
          <Button className="chip" onPress={() => give({ shots: [], launches: [] }, true)}>
            Bluff: say yes and do nothing
          </Button>
        )}
      </details>
      <div className="labelled-choice">
        <span className="quiet">Ask me again at this time or range</span>
        <Choice<number | null>
          label="Ask me again at range"
          options={stops}
          value={stopAt}
          onChange={(range) => {
            if (stop.impulse && range !== PARTING) stop.set(undefined);
            change({ stopAt: range });
          }}
        />
      </div>
    </Panel>
  );
}
