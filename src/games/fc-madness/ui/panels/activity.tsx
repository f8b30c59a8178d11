import { useState } from 'react';
import { Button } from 'react-aria-components';
import { seatOf } from '#engine/roster';
import {
  type Activity,
  afterDeclaring,
  inEffect,
  lesserOrder,
  type WeaponOrders,
  withOrders,
} from '#games/fc-madness/choosing-weapons';
import type { Intent, LaterStep } from '#games/fc-madness/orders-state';
import { intentOf, launchesOf, watchOf } from '#games/fc-madness/standing-orders';
import { marksBelow, NEXT_IMPULSE, nearestRange } from '#games/fc-madness/watch';
import { salvoName } from '#games/fc-madness/words';
import { range } from '#geometry/hex';
import { Choice, Toggle } from '#kit/ui/controls/controls.tsx';
import { Action, Panel } from '#kit/ui/panel/panel.tsx';
import { rangeThroughCloak } from '#rules/fc-madness/activity/cloak';
import { craftAt, designOf, enemyShips, isShip, pieceOf, shipOf, weaponOf } from '#rules/fc-madness/battle';
import type { CardPlay } from '#rules/fc-madness/cards/deck';
import { CARD_USES } from '#rules/fc-madness/cards/deck';
import { afterPlays } from '#rules/fc-madness/cards/playing';
import { isLauncher, isPlasma, type Mount } from '#rules/fc-madness/design';
import { makeEnergyText } from '#rules/fc-madness/energy';
import { OVERLOAD_RANGE } from '#rules/fc-madness/fire/direct-fire';
import { refuseUnready } from '#rules/fc-madness/fire/readiness';
import { possibleModes, type Shot } from '#rules/fc-madness/fire/shots';
import { sightingOf } from '#rules/fc-madness/fire/sighting';
import { canFire, sensibleShots, targetsOf } from '#rules/fc-madness/fire/targeting';
import { now } from '#rules/fc-madness/impulse-chart';
import { paceOf } from '#rules/fc-madness/movement/pace';
import { fireQuestion } from '#rules/fc-madness/questions/fire';
import { canBrake } from '#rules/fc-madness/questions/helm';
import { launchCount, launchQuestion } from '#rules/fc-madness/questions/launch';
import type { Battle, Seeker, Ship } from '#rules/fc-madness/state';
import type { FcView, SeatDecision } from '#rules/fc-madness/types';
import { lowestBy } from '#support/choosing';
import { groupBy, toggled } from '#support/lists';
import { required } from '#support/lookup';
import { listed } from '#support/words';
import type { FcPanelProps } from '../props';
import { useCoursePlotter } from '../use-course-plotter';
import { LaunchPicker } from './launch-picker';
import { ShipPicker } from './ship-picker';
import { ShotPicker } from './shot-picker';
import { type ShuttleOrders, ShuttlePicker } from './shuttle-picker';
import { TargetPicker } from './target-picker';

function nearestEnemy(battle: Battle, ship: Ship): Ship | undefined {
  return lowestBy(enemyShips(battle, ship.side), (enemy) => sightingOf(ship, enemy).range)[0];
}

function rangeText(battle: Battle, ship: Ship, target: Ship | Seeker): string {
  const { range: hexes } = sightingOf(ship, target);
  const seeming = isShip(target) ? rangeThroughCloak(battle, target, hexes) : hexes;
  return `range ${hexes}${seeming > hexes ? ` (${seeming} through the cloak)` : ''}`;
}

/** Weapons start out chosen only at close range, so that a hasty Enter wastes nothing. */
function firstShots(view: FcView, { kind, seat }: SeatDecision): Shot[] {
  return craftAt(view.open, seat).flatMap((ship) => {
    const enemy = nearestEnemy(view.open, ship);
    const isClose = enemy && sightingOf(ship, enemy).range <= OVERLOAD_RANGE;
    return isClose && kind !== 'launch' && ship.power !== 'shields-only' ? sensibleShots(view, ship, enemy) : [];
  });
}

/** Plasma is among them only if it might be a bolt. */
function directFireMounts(view: FcView, ship: Ship): Mount[] {
  return designOf(view.open, ship).weapons.filter((mount) =>
    isPlasma(mount.type)
      ? !refuseUnready(view.open, ship, mount) && possibleModes(view, ship.id, mount).includes('bolt')
      : !isLauncher(mount.type) && !weaponOf(ship, mount.id).destroyed,
  );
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

/** A card goes with the launches if it can, and if the fire makes no use of it. */
function sharedOut(battle: Battle, plays: readonly CardPlay[], shots: readonly Shot[]): NonNullable<Intent['cards']> {
  const isUsedBy = ({ use, ship }: CardPlay, shot: Shot) =>
    shot.ship === ship && (use !== 'destroyed-launcher' || weaponOf(shipOf(battle, ship), shot.weapon).destroyed);
  const isForLaunch = (play: CardPlay) =>
    CARD_USES[play.use].moments.includes('launch') && !shots.some((shot) => isUsedBy(play, shot));
  return { fire: plays.filter((play) => !isForLaunch(play)), launch: plays.filter(isForLaunch) };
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
export function ActivityPanel({ view, decision, orders, plays, submit }: FcPanelProps<'call' | 'fire' | 'launch'>) {
  const battle = view.open;
  const { kind, seat } = decision;
  const ships = craftAt(battle, seat);
  const marks = marksBelow(nearestRange(battle, seat));
  const planned = intentOf(orders, battle);

  const [shipId, setShipId] = useState(
    () => lowestBy(ships, (each) => range(each.hex, nearestEnemy(battle, each)?.hex ?? each.hex))[0]?.id,
  );
  const [targetId, setTargetId] = useState<string>();
  const [weapons, setWeapons] = useState<WeaponOrders>(() => ({
    shots: firstShots(view, decision),
    launches: planned?.launches ?? [],
  }));
  const { shots, launches } = inEffect(view, weapons);
  const [shuttles, setShuttles] = useState<ShuttleOrders>({
    sorties: planned?.sorties ?? [],
    landings: planned?.landings ?? [],
  });
  const [steps, setSteps] = useState(planned?.steps ?? []);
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
  const afterFire = afterDeclaring(view, shots);
  const othersShots = shots.filter((shot) => !isOwn(shot));
  // A course that was plotted behind the curtain is not shown on the shared screen.
  const course = ship.side in view.secrets || courses !== orders.courses ? courses[ship.id] : undefined;
  useCoursePlotter({
    battle,
    ship,
    speed: paceOf(battle, ship),
    course,
    leavesPieces: true,
    onPlot: (plotted) => setCourses({ ...courses, [ship.id]: plotted }),
  });
  function give(chosen: Activity, isBluff = false) {
    const cards = sharedOut(battle, plays, chosen.shots);
    const intent: Intent = { clock: now(battle), ...chosen, cards, steps, ship: ship.id };
    const [fire, launch] = [{ shots: chosen.shots, cards: cards.fire }, launchesOf(intent)];
    const act = isBluff || chosen.shots.length + launchCount(launch) + steps.length > 0;
    submit({ call: { act }, fire, launch }[kind], {
      orders: { ...orders, courses, intent, watch: { ...watchOf(orders, battle), range: stopAt } },
      vet: (own) =>
        fireQuestion.refuse(own, { kind: 'fire', seat }, fire) ??
        launchQuestion.refuse({ ...own, open: afterPlays(own.open, cards.fire) }, { kind: 'launch', seat }, launch),
    });
  }

  const [launching, landing] = [launches.length + shuttles.sorties.length, shuttles.landings.length];
  const verbs = [
    shots.length > 0 && `Fire ${shots.length}`,
    launching > 0 && `Launch ${launching}`,
    landing > 0 && `Land ${landing}`,
  ].filter(Boolean);
  const lesser = lesserOrder({ shots, launches, ...shuttles }, steps.length > 0);
  const laterSteps: LaterStep[] = [
    ...(kind === 'launch' ? [] : ['systems' as const]),
    ...(ships.some((each) => canBrake(battle, each)) ? ['brake' as const] : []),
  ];
  const stops = [
    { value: NEXT_IMPULSE, label: 'Next impulse' },
    ...marks.map((value) => ({ value, label: value })),
    ...(marks.length === 0 ? [{ value: -1, label: 'Parting' }] : []),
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
        news(battle, decision) ??
        `It has ${makeEnergyText(ship.energy)} energy, and ${makeEnergyText(ship.capacitor)} in its capacitor. Click a hex to change course.`
      }
      actions={
        <>
          <Action primary={verbs.length === 0} hotkey="space" onPress={() => give(lesser.orders)}>
            {lesser.label}
          </Action>
          {verbs.length > 0 && (
            <Action primary onPress={() => give({ shots, launches, ...shuttles })}>
              {verbs.join(' · ')}
            </Action>
          )}
        </>
      }
    >
      <ShipPicker ships={ships} ship={ship} onChange={setShipId} />
      {target && <TargetPicker ship={ship} targets={targets} target={target} onChange={setTargetId} />}
      {target && kind !== 'launch' && (
        <ShotPicker
          view={afterDeclaring(view, othersShots)}
          ship={ship}
          target={target}
          mounts={directFireMounts(view, ship)}
          shots={shots.filter(isOwn)}
          onChange={(own) => setWeapons(withOrders(weapons, ship, { shots: own }))}
        />
      )}
      {target && (
        <LaunchPicker
          view={afterFire}
          ship={shipOf(afterFire.open, ship.id)}
          target={target}
          launches={launches.filter(isOwn)}
          onChange={(own) => setWeapons(withOrders(weapons, ship, { launches: own }))}
        />
      )}
      <OtherShots battle={battle} shots={othersShots} />
      {ships.length > 2 && target && kind !== 'launch' && (
        <Button
          className="chip"
          onPress={() =>
            setWeapons(
              ships
                .filter((each) => canFire(battle, each) && each.side !== target.side)
                .map((each) => ({ each, own: sensibleShots(view, each, target) }))
                .reduce(
                  (all, { each, own }) => (own.length > 0 ? withOrders(all, each, { shots: own }) : all),
                  weapons,
                ),
            )
          }
        >
          Aim every ship at {target.name}
        </Button>
      )}
      <details>
        <summary className="quiet">Other actions</summary>
        {laterSteps.map((step) => (
          <Toggle key={step} isOn={steps.includes(step)} onChange={(isOn) => setSteps(toggled(steps, step, isOn))}>
            {STEP_LABELS[step]}
          </Toggle>
        ))}
        <ShuttlePicker battle={battle} ship={ship} target={target} orders={shuttles} onChange={setShuttles} />
        {kind === 'call' && battle.houseRules.bluffPenalty && (
          <Button className="chip" onPress={() => give({ shots: [], launches: [] }, true)}>
            Bluff: say yes and do nothing
          </Button>
        )}
      </details>
      <div className="stops">
        <span className="quiet">Ask me again at range</span>
        <Choice<number | null> label="Ask me again at range" options={stops} value={stopAt} onChange={setStopAt} />
      </div>
    </Panel>
  );
}
