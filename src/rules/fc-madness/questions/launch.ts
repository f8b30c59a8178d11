import * as z from 'zod';
import type { Refusal, SeatId } from '#engine/contract';
import type { Random } from '#engine/random';
import { firstOf } from '#support/choosing';
import { groupBy, unique, withId } from '#support/lists';
import { advanceMeToo, owedInTurn } from '../activity/me-too';
import { refuseUnpowered, refuseWeapons } from '../activity/restraints';
import { craftAt, findMount, findPiece, isShuttle, mountOf, shipOf } from '../battle';
import { type CardPlay, playsSchema } from '../cards/deck';
import { withCards } from '../cards/with-cards';
import { refuseUnready } from '../fire/readiness';
import { possibleModes } from '../fire/shots';
import { endsBlock } from '../impulse-chart';
import { announceHeld, withoutSecrets } from '../secrecy/sealed-orders';
import { isSpent, readyFighters } from '../seekers/fighters';
import {
  canLaunch,
  freeGuidance,
  type Launch,
  launchDrone,
  launchFacings,
  launchSchema,
  launchTargets,
  readyLaunchers,
  refuseLaunchTarget,
} from '../seekers/launching';
import { launchesCarriedOut, launchPlasma, refusePlasmaModes } from '../seekers/plasma';
import { berthFor, isSuicideArmed, landShuttle, launchShuttle, refuseSortie, sortieSchema } from '../seekers/shuttles';
import { isSettled } from '../settled';
import type { Battle, Ship, ShipId } from '../state';
import { type FcTransaction, type FcView, notYours, refusal, type SeatDecision } from '../types';
import { isDroneRack, isPlasma, isSeeking } from '../weapons';

const answer = z.strictObject({
  launches: z.array(launchSchema).default([]),
  sorties: z.array(sortieSchema).optional(),
  /** The shuttles that land. */
  landings: z.array(z.string()).optional(),
  cards: playsSchema,
});
export type LaunchAnswer = z.output<typeof answer>;

const rule = 'fc-madness/drones';

export function launchCount({ launches, sorties = [], landings = [] }: LaunchAnswer): number {
  return launches.length + sorties.length + landings.length;
}

function refuseLaunch(battle: Battle, ship: Ship, launch: Launch, all: readonly Launch[]): Refusal | undefined {
  const [mount, target] = [findMount(battle, ship, launch.weapon), findPiece(battle, launch.target)];
  if (!mount || !isSeeking(mount.type)) return refusal(rule, `${ship.name} has no launcher ${launch.weapon}.`);
  if (!target) return refusal(rule, `There is no target "${launch.target}" on the map.`);
  if (isDroneRack(mount.type) && all.filter(({ weapon }) => weapon === mount.id).length > 1)
    return refusal(rule, 'A rack launches one drone a turn.');
  if (launch.facing !== undefined && !launchFacings(ship, target).includes(launch.facing)) {
    return refusal(rule, "The target must lie in the seeker's FA arc.");
  }
  return (
    refuseUnpowered(ship) ??
    refuseWeapons(battle, ship) ??
    refuseUnready(battle, ship, mount) ??
    refuseLaunchTarget(battle, ship, target, mount)
  );
}

export function refuseFromShip(view: FcView, ship: Ship, all: LaunchAnswer): Refusal | undefined {
  const battle = view.open;
  const launches = all.launches.filter((launch) => launch.ship === ship.id);
  const [sortie, second] = (all.sorties ?? []).filter((each) => each.ship === ship.id);
  if (second) return refusal('fc-madness/shuttle-launch', 'A ship launches one shuttle at a time.');
  const illegal =
    firstOf(launches, (launch) => refuseLaunch(battle, ship, launch, launches)) ??
    (sortie && refuseSortie(battle, ship, sortie));
  if (illegal) return illegal;
  const guided =
    launches.filter(({ weapon }) => isDroneRack(mountOf(battle, ship, weapon).type)).length +
    Number(sortie?.target !== undefined);
  const guidance = freeGuidance(battle, ship);
  return guided > guidance
    ? refusal(rule, `${ship.name} can guide only ${guidance} more.`)
    : refusePlasmaModes(view, ship, launches);
}

function refuseLandings(battle: Battle, seat: SeatId, landings: readonly ShipId[]): Refusal | undefined {
  const taken: ShipId[] = [];
  return firstOf(landings, (id, index) => {
    const shuttle = craftAt(battle, seat).find((craft) => craft.id === id && landings.indexOf(id) === index);
    const berth = shuttle && berthFor(battle, shuttle, taken);
    if (!berth)
      return refusal(
        'fc-madness/shuttles',
        'A shuttle lands, one at a time, on a friend in its hex that has an empty bay. A fighter must be at least as fast as it.',
      );
    taken.push(berth.id);
    return undefined;
  });
}

/** Why it cannot all be done in any modes that the view leaves possible. */
export function refuseLaunches(view: FcView, { seat }: SeatDecision, all: LaunchAnswer): Refusal | undefined {
  const named = unique([...all.launches, ...(all.sorties ?? [])].map(({ ship }) => ship));
  const illegal = firstOf(named, (id) => {
    const ship = withId(craftAt(view.open, seat), id);
    return ship ? refuseFromShip(view, ship, all) : notYours(rule, id);
  });
  return illegal ?? refuseLandings(view.open, seat, all.landings ?? []);
}

/** Adds, one by one, whichever of its whims are legal. */
function sampleLaunches(view: FcView, decision: SeatDecision, random: Random): LaunchAnswer {
  const battle = view.open;
  let all: Required<Omit<LaunchAnswer, 'cards'>> = { launches: [], sorties: [], landings: [] };
  for (const ship of craftAt(battle, decision.seat)) {
    const add = (more: Partial<typeof all>) => {
      const next = { ...all, ...more };
      const refused = more.landings
        ? refuseLandings(battle, decision.seat, more.landings)
        : refuseFromShip(view, ship, next);
      if (!refused) all = next;
    };
    for (const mount of readyLaunchers(battle, ship).filter(() => random.chance(0.6))) {
      const targets = launchTargets(battle, ship, mount);
      const chosen = isPlasma(mount.type) || targets.length === 0 ? targets.slice(0, 3) : [random.pick(targets)];
      for (const { id } of chosen)
        add({ launches: [...all.launches, { ship: ship.id, weapon: mount.id, target: id }] });
    }
    const target = isSuicideArmed(ship) ? launchTargets(battle, ship)[0]?.id : undefined;
    if (target || random.chance(0.05)) add({ sorties: [...all.sorties, { ship: ship.id, ...(target && { target }) }] });
    for (const fighter of readyFighters(battle, ship)) add({ sorties: [...all.sorties, { ship: ship.id, fighter }] });
    if (isShuttle(ship) && random.chance(ship.fighter && !isSpent(battle, ship) ? 0.05 : 0.3))
      add({ landings: [...all.landings, ship.id] });
  }
  return all;
}

function launchAll(tx: FcTransaction, { launches, sorties = [], landings = [] }: LaunchAnswer): void {
  for (const group of groupBy(launches, ({ ship, weapon }) => `${ship} ${weapon}`)) {
    // An earlier drone of the same order may already have killed a target.
    const live = group.filter(({ target }) => findPiece(tx.open, target));
    const [first] = live;
    if (!first) continue;
    const ship = shipOf(tx.open, first.ship);
    const mount = mountOf(tx.open, ship, first.weapon);
    if (isPlasma(mount.type)) launchPlasma(tx, ship, mount, live);
    else launchDrone(tx, first);
  }
  for (const id of landings) landShuttle(tx, id);
  for (const sortie of sorties) launchShuttle(tx, sortie);
}

function announceUnused(tx: FcTransaction, ordered: readonly Launch[], made: readonly Launch[]): void {
  const unused = ordered.filter(
    ({ ship, weapon }) => !made.some((each) => each.ship === ship && each.weapon === weapon),
  );
  for (const id of unique(unused.map(({ ship }) => ship))) {
    announceHeld(tx, id, unique(unused.filter(({ ship }) => ship === id).map(({ weapon }) => weapon)));
  }
}

function hasAnythingToLaunch(battle: Battle, ship: Ship): boolean {
  if (berthFor(battle, ship)) return true;
  const hasCraft = ship.shuttles + ship.hangar.length > 0;
  return canLaunch(battle, ship) || (endsBlock(battle) && hasCraft && !isSettled(battle, 'launch', ship.id));
}

/** Cards help only plasma here, and only an enveloping torpedo or a shotgun spends energy. */
function makesUse(play: CardPlay, { launches }: LaunchAnswer, view: FcView): boolean {
  return launchesCarriedOut(view, launches).some(({ ship, weapon }) => {
    const mount = mountOf(view.open, shipOf(view.open, ship), weapon);
    const isFree = possibleModes(view, ship, mount).every((mode) => mode === 'standard' || mode === 'bolt');
    return ship === play.ship && isPlasma(mount.type) && !(isFree && play.use === 'drain-capacitor');
  });
}

/** fc-madness/launch, fc-madness/shuttle-launch, fc-madness/sealed-orders */
export const launchQuestion = withCards<SeatDecision<'launch'>, LaunchAnswer>(
  {
    answer,
    owed: owedInTurn('launch', hasAnythingToLaunch),
    suggest: () => ({ launches: [] }),
    refuse: (view, decision, all) => refuseLaunches(withoutSecrets(view), decision, all),
    sample: sampleLaunches,
    isPass: (all) => launchCount(all) === 0,
    apply(tx, { seat }, all) {
      const made = { ...all, launches: launchesCarriedOut(tx, all.launches) };
      launchAll(tx, made);
      announceUnused(tx, all.launches, made.launches);
      advanceMeToo(tx, seat, launchCount(made) > 0);
    },
  },
  { eagerness: 0.5, uses: makesUse },
);
