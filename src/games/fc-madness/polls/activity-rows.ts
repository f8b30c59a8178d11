import type { PollRow } from '#engine/polls';
import { range } from '#geometry/hex';
import { allSeekers, craftAt, enemyShips, nearestEnemy, pieceOf, shipOf } from '#rules/fc-madness/battle';
import { OVERLOAD_RANGE } from '#rules/fc-madness/fire/direct-fire';
import type { Shot } from '#rules/fc-madness/fire/shots';
import { sightingOf } from '#rules/fc-madness/fire/sighting';
import { canFire, mountsBearing, screeningShots, sensibleShots } from '#rules/fc-madness/fire/targeting';
import { launchCount } from '#rules/fc-madness/questions/launch';
import type { Launch } from '#rules/fc-madness/seekers/launching';
import type { Battle, Ship } from '#rules/fc-madness/state';
import type { FcView } from '#rules/fc-madness/types';
import { isHeavy } from '#rules/fc-madness/weapons';
import { bestBy } from '#support/choosing';
import { groupBy, unique } from '#support/lists';
import { capitalised, counted, listed } from '#support/words';
import {
  type ActivityChoice,
  defaultChoice,
  expectedDamage,
  launchMounts,
  makeSubmission,
  plannedAttacks,
} from '../choosing-activity';
import { chooseLaunchers } from '../choosing-weapons';
import type { FcOrders } from '../orders-state';
import { type ActivityDecision, intentOf } from '../standing-orders';
import { nearestRange } from '../watch';

/** A ship's best shot is looked for among so many of its nearest enemies. */
const TARGETS_WEIGHED = 3;

const targetNames = (battle: Battle, orders: readonly { target: string }[]) =>
  listed(unique(orders.map(({ target }) => pieceOf(battle, target).name)));

function bestShots(view: FcView, ship: Ship): Shot[] {
  if (!canFire(view.open, ship)) return [];
  const salvos = enemyShips(view.open, ship.side)
    .toSorted((one, other) => range(ship.hex, one.hex) - range(ship.hex, other.hex))
    .slice(0, TARGETS_WEIGHED)
    .map((enemy) => sensibleShots(view, ship, enemy));
  return [...(bestBy(salvos, (shots) => expectedDamage(view, shots)) ?? []), ...screeningShots(view.open, ship)];
}

function everyLaunch(view: FcView, ship: Ship): Launch[] {
  const target = nearestEnemy(view.open, ship);
  return target ? chooseLaunchers({ view, ship, target }, [], launchMounts(view.open, ship), true) : [];
}

function salvoText(view: FcView, shots: readonly Shot[]): string {
  const damage = Math.round(expectedDamage(view, shots));
  const worth = damage > 0 ? `about ${damage} damage` : 'perhaps to no effect';
  return `${counted(shots.length, 'weapon')} at ${targetNames(view.open, shots)}, ${worth}`;
}

const launchText = (battle: Battle, launches: readonly Launch[]) =>
  `${counted(launches.length, 'seeker')} at ${targetNames(battle, launches)}`;

function plannedText(view: FcView, choice: ActivityChoice): string {
  const { shots, launches, steps } = choice;
  const parts = [
    shots.length > 0 && `fires ${salvoText(view, shots)}`,
    launches.length > 0 && `launches ${launchText(view.open, launches)}`,
    (launchCount(choice) > launches.length || steps.length > 0) && 'has other actions',
  ];
  return capitalised(parts.filter(Boolean).join('; '));
}

const rangeOfShots = (battle: Battle, shots: readonly Shot[]) =>
  Math.min(...shots.map(({ ship, target }) => sightingOf(shipOf(battle, ship), pieceOf(battle, target)).range));

function idleText(battle: Battle, { kind, seat }: ActivityDecision, mayHaveShot: boolean): string {
  const nearest = nearestRange(battle, seat);
  if (!Number.isFinite(nearest)) return 'No enemy in sight';
  return `At range ${nearest}${kind === 'launch' || mayHaveShot ? '' : ': no good shot'}`;
}

/** Beyond overload range, a heavy weapon's shot hangs on its secret mode. */
function mayHaveLongShot(battle: Battle, ship: Ship): boolean {
  const enemy = nearestEnemy(battle, ship);
  if (!enemy || sightingOf(ship, enemy).range <= OVERLOAD_RANGE) return false;
  return mountsBearing(battle, ship, enemy).some(({ type }) => isHeavy(type));
}

/** What the seat has planned for this impulse, which stands; or else its best shot, which it holds unless it speaks. */
export function activityRow(view: FcView, decision: ActivityDecision, orders: FcOrders): PollRow<FcOrders> {
  const battle = view.open;
  const intent = intentOf(orders, battle);
  const choice = { ...defaultChoice(view, decision, orders), ...plannedAttacks(battle, decision, orders) };
  const cards = Object.values(intent?.cards ?? {}).flat();
  const replyWith = (changes: Partial<ActivityChoice>) => {
    const { answer, orders: next } = makeSubmission(battle, decision, orders, { ...choice, ...changes }, cards);
    return { answer, orders: next };
  };
  const usual = replyWith({});
  const planned = plannedText(view, choice);
  if (choice.shots.length > 0) return { note: planned, usual };

  const ships = craftAt(battle, decision.seat);
  const shots = decision.kind === 'launch' ? [] : ships.flatMap((ship) => bestShots(view, ship));
  const launches = choice.launches.length > 0 ? [] : ships.flatMap((ship) => everyLaunch(view, ship));
  const unsure = decision.kind === 'launch' ? [] : ships.filter((ship) => mayHaveLongShot(battle, ship));
  const note = [
    planned,
    shots.length > 0
      ? `At range ${rangeOfShots(battle, shots)}: ${salvoText(view, shots)}`
      : idleText(battle, decision, unsure.length > 0),
    unsure.length > 0 && 'Heavy weapons bear, if not overloaded',
    launches.length > 0 && `Could launch ${shots.length > 0 ? launches.length : launchText(battle, launches)}`,
    decision.kind === 'launch' && !planned && launches.length === 0 && 'Could launch or land a shuttle',
  ]
    .filter(Boolean)
    .join('. ');
  if (shots.length > 0) return { note, usual, offer: { ...replyWith({ shots }), label: `Fire ${shots.length}` } };
  if (launches.length === 0) return { note, usual };
  return { note, usual, offer: { ...replyWith({ launches }), label: `Launch ${launches.length}` } };
}

/** What there is to answer. */
export function activityHint(battle: Battle, { kind }: ActivityDecision): string | undefined {
  if (kind === 'launch') {
    const waves = groupBy(allSeekers(battle), ({ target }) => target).map(
      (seekers) => `${seekers.length} at ${battle.ships[seekers[0]?.target ?? '']?.name ?? 'other seekers'}`,
    );
    return waves.length > 0 ? `Seekers in flight: ${listed(waves)}.` : undefined;
  }
  const salvos = groupBy(battle.declared, ({ target }) => target).map(
    (shots) => `${listed(unique(shots.map(({ ship }) => shipOf(battle, ship).name)))} at ${targetNames(battle, shots)}`,
  );
  return salvos.length > 0 ? `Firing so far: ${salvos.join('; ')}. All fire is simultaneous.` : undefined;
}
