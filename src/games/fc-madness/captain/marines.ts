import { range } from '#geometry/hex';
import { refuseSystemOrder } from '#rules/fc-madness/activity/system-orders';
import { designOf, enemyShips, workingMounts } from '#rules/fc-madness/battle';
import { shieldStrength } from '#rules/fc-madness/damage/shields';
import { mountName } from '#rules/fc-madness/design';
import { bearingOf } from '#rules/fc-madness/fire/sighting';
import { IMPULSES_PER_TURN } from '#rules/fc-madness/impulse-chart';
import {
  shieldInTheWay,
  squadsOf,
  TRANSPORTER_RANGE,
  transporterCapacity,
} from '#rules/fc-madness/marines/transporters';
import { readyLaunchers } from '#rules/fc-madness/seekers/launching';
import type { Battle, Ship } from '#rules/fc-madness/state';
import { CONTROLS, countBoxes } from '#rules/fc-madness/systems';
import { isHeavy, isLauncher } from '#rules/fc-madness/weapons';
import { bestBy } from '#support/choosing';
import { sum } from '#support/lists';
import { counted } from '#support/words';
import { firepowerOf, loadedMounts, offensiveMounts, seekersAfter } from './appraisal';
import type { SystemPlan } from './system-plan';

/** The share of its marines that a ship keeps at home. */
const GUARD = { boarding: 1 / 4, raiding: 1 / 2 };
/** On the boarding table about so many squads cause one casualty a turn. */
const SQUADS_A_CASUALTY = 3;
const LONGEST_FIGHT = 3;
/** The damage that a ship will risk taking through a shield that it has dropped. */
const BEARABLE_DAMAGE = 6;
/** A shield dropped after this impulse is still down when the enemy's guns are fresh again. */
const LAST_SAFE_IMPULSE = IMPULSES_PER_TURN - 8;

export function spareSquads(battle: Battle, ship: Ship, guard = GUARD.boarding): number {
  return Math.max(0, squadsOf(ship, ship.side) - Math.ceil(designOf(battle, ship).marines * guard));
}

const partyOf = (battle: Battle, ship: Ship) => Math.min(spareSquads(battle, ship), transporterCapacity(ship));

/** fc-madness/boarding: whether so many squads should beat the crew in good time, and be enough to hold the prize. */
function wouldCapture(battle: Battle, enemy: Ship, squads: number): boolean {
  const [crew, controls] = [squadsOf(enemy, enemy.side), countBoxes(enemy.boxes, CONTROLS)];
  const turns = Math.min(LONGEST_FIGHT, battle.turnLimit - battle.turn + 1);
  return (
    squads > 0 &&
    squads >= Math.max(2 * crew, controls) &&
    (squads / SQUADS_A_CASUALTY) * turns >= crew + controls - enemy.controlsTaken
  );
}

export function couldCapture(battle: Battle, ship: Ship, enemy: Ship): boolean {
  return wouldCapture(battle, enemy, squadsOf(enemy, ship.side) + partyOf(battle, ship));
}

/** A prize is worth twice a wreck, so nobody shoots at a ship that their marines are about to take. */
export function isFallingTo(battle: Battle, ship: Ship, enemy: Ship): boolean {
  const squads = squadsOf(enemy, ship.side);
  return squads > 0 && wouldCapture(battle, enemy, squads);
}

/** fc-madness/transporters: its own shield stays down for eight impulses. */
function mayDropShield(battle: Battle, ship: Ship, toward: Ship): boolean {
  if (shieldStrength(ship, shieldInTheWay(ship, toward, true)) === 0) return true;
  const threats = enemyShips(battle, ship.side).map((enemy) => {
    const guns =
      battle.impulse > LAST_SAFE_IMPULSE
        ? workingMounts(battle, enemy, (type) => !isLauncher(type))
        : loadedMounts(battle, enemy);
    return firepowerOf(battle, guns)(bearingOf(enemy, ship), range(ship.hex, enemy.hex));
  });
  return (
    sum(threats) <= BEARABLE_DAMAGE && readyLaunchers(battle, toward).length + seekersAfter(battle, ship).length === 0
  );
}

function planBoarding(battle: Battle, ship: Ship, enemy: Ship): SystemPlan | undefined {
  const squads = partyOf(battle, ship);
  if (squads === 0 || !couldCapture(battle, ship, enemy)) return undefined;
  const order = { type: 'transport', ship: ship.id, other: enemy.id, squads, fetch: false } as const;
  // fc-madness/card-transport
  const crowd = Math.min(spareSquads(battle, ship), transporterCapacity({ ...ship, boons: { moreSquads: true } }));
  return {
    order,
    purpose: `send ${counted(squads, 'squad')} to capture ${enemy.name}`,
    ...(crowd > squads && {
      bolder: {
        order: { ...order, squads: crowd },
        purpose: `play Leadership and send ${counted(crowd, 'squad')} to capture ${enemy.name}`,
        card: { use: 'transport', ship: ship.id },
      },
    }),
  };
}

function planRaid(battle: Battle, ship: Ship, enemy: Ship): SystemPlan | undefined {
  if (spareSquads(battle, ship, GUARD.raiding) === 0 || isFallingTo(battle, ship, enemy)) return undefined;
  const mount = bestBy(offensiveMounts(battle, enemy), ({ type }) => Number(isHeavy(type)));
  return (
    mount && {
      order: { type: 'raid', ship: ship.id, other: enemy.id, box: { weapon: mount.id } },
      purpose: `raid ${mountName(mount)} of ${enemy.name} through its fallen shield`,
    }
  );
}

/** Through a fallen shield it boards a ship that it can take, and raids the weapons of any other. */
export function planMarines(battle: Battle, ship: Ship, enemy: Ship): SystemPlan | undefined {
  const isOpen =
    range(ship.hex, enemy.hex) <= TRANSPORTER_RANGE && shieldStrength(enemy, shieldInTheWay(enemy, ship, false)) === 0;
  const plan = isOpen ? (planBoarding(battle, ship, enemy) ?? planRaid(battle, ship, enemy)) : undefined;
  return plan && !refuseSystemOrder(battle, ship, plan.order) && mayDropShield(battle, ship, enemy) ? plan : undefined;
}
