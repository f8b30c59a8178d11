import type { Refusal } from '#engine/contract';
import { sameHex } from '#geometry/hex';
import { sum } from '#support/lists';
import { entryOf } from '#support/lookup';
import { activeShips, craftAboard, designOf, isActive, isSmallCraft } from '../battle';
import { WHOLE_PARTY } from '../boarding';
import { dropReferencesTo } from '../damage/losses';
import { armourOf } from '../damage/systems';
import { SMALLEST_SHIP_TONS } from '../design';
import { goBallistic, pilotingDms, refuseFlying, refuseGoingBallistic, refuseHelm } from '../helm';
import { refuseEnemy, refuseHidden } from '../sensors';
import type { Modifier, Ship } from '../state';
import { dm, halfOf, totalOf } from '../tasks';
import { type MnemeTransaction, refusal } from '../types';
import { type ActionRule, type Deed, targetOf } from './action';

const rule = 'mneme/pilot-actions';
const TONS_PER_RAMMING_DIE = 10;
const TONS_PER_DM = 200;
/** Per cent of the tank. */
const FUEL_TO_RESTART = 1;

const common = { rule, roles: ['pilot'], cost: 'significant' } as const;
const flightRule = {
  ...common,
  refuse: ({ battle, ship }: Deed) => refuseFlying(battle, ship),
  dms: ({ battle, ship }: Deed) => pilotingDms(battle, ship),
};

function refuseApart(deed: Deed): Refusal | undefined {
  const target = targetOf(deed);
  return sameHex(deed.ship.hex, target.hex) ? undefined : refusal(rule, `${target.name} is not in the same hex.`);
}

const tonsOf = ({ battle }: Deed, ship: Ship) => designOf(battle, ship).tons;

/** −2 for each hex flown after the first, and −1 for each 200 tons above 100. */
function rammingDms(deed: Deed): Modifier[] {
  const { battle, ship } = deed;
  return [
    ...pilotingDms(battle, ship),
    ...dm('speed', -2 * Math.max(0, ship.stance.thrustSpent - 1), rule),
    ...dm('bulk', -Math.floor(Math.max(0, tonsOf(deed, ship) - SMALLEST_SHIP_TONS) / TONS_PER_DM), rule),
  ];
}

function collide(tx: MnemeTransaction, { battle, ship }: Deed, struck: Ship, tons: number): void {
  const count = Math.ceil(tons / TONS_PER_RAMMING_DIE);
  const rolled = sum(tx.roll({ seat: ship.seat, count, purpose: `${struck.name}: collision`, rule, routine: true }));
  const terms = [...dm('collision', rolled, rule), ...dm('armour', -armourOf(battle, struck), rule)];
  const points = Math.max(0, totalOf(terms));
  tx.announce({ type: 'rammed', rule, ship: struck.id, by: ship.id, terms, points }, ({ hits }) => {
    if (points > 0) hits.push({ attacker: ship.id, target: struck.id, points, isInternal: false, radiation: null });
  });
}

function refuseBerth(deed: Deed, carrier: Ship): Refusal | undefined {
  const { battle, ship } = deed;
  if (!isSmallCraft(battle, ship)) return refusal(rule, 'Only a small craft can dock with a friend.');
  const hasRoom =
    !isSmallCraft(battle, carrier) && craftAboard(battle, carrier).length < designOf(battle, carrier).carries;
  return hasRoom ? undefined : refusal(rule, 'That needs a friendly ship with a berth free.');
}

/** mneme/boarding-parties */
function refuseBoarding({ battle, ship }: Deed, target: Ship): Refusal | undefined {
  if (isSmallCraft(battle, ship) || isSmallCraft(battle, target))
    return refusal('mneme/boarding-parties', 'Small craft neither board nor are boarded.');
  if (target.boarding) return refusal('mneme/boarding-parties', `${target.name} has been boarded already.`);
  const isAway = activeShips(battle).some(({ boarding }) => boarding?.from === ship.id);
  return isAway ? refusal('mneme/boarding-parties', `${ship.name}’s boarders are away.`) : refuseHidden(ship, target);
}

const isHostile = (deed: Deed) => targetOf(deed).side !== deed.ship.side;

function refuseDocking(deed: Deed): Refusal | undefined {
  const { battle, ship, action } = deed;
  const other = entryOf(battle.ships, action.target ?? '');
  if (!other || !isActive(other) || other.id === ship.id) return refusal(rule, 'That needs another ship to dock with.');
  return (
    (isHostile(deed) ? refuseBoarding : refuseBerth)(deed, other) ?? refuseFlying(battle, ship) ?? refuseApart(deed)
  );
}

function dock(deed: Deed): void {
  const { battle, ship } = deed;
  const { missiles, sand } = designOf(battle, ship);
  if (isHostile(deed)) targetOf(deed).boarding = { from: ship.id, boarders: WHOLE_PARTY, defenders: WHOLE_PARTY };
  else {
    Object.assign(ship, { status: 'docked', carrier: targetOf(deed).id, missiles, sand });
    dropReferencesTo(battle, ship.id);
  }
}

/** mneme/venting: a tenth of the ship's tonnage, in per cent of its tank. */
function fuelToVent({ battle, ship }: Deed): number {
  const { tons, fuelTons } = designOf(battle, ship);
  return Math.ceil((10 * tons) / fuelTons);
}

const theirPilot = (deed: Deed) => ({ ship: targetOf(deed), role: 'pilot' as const });
const refuseApproach = (deed: Deed) =>
  flightRule.refuse(deed) ?? refuseEnemy(deed.battle, deed.ship, deed.action.target);

/** mneme/pilot-actions */
export const PILOT_ACTIONS = {
  evade: {
    ...flightRule,
    name: 'Evade',
    rule: 'mneme/evade',
    change({ ship }, effect) {
      ship.stance.evasion = halfOf(effect);
    },
  },
  'attack-run': {
    ...flightRule,
    name: 'Attack Run',
    refuse: refuseApproach,
    change(deed, effect) {
      deed.ship.stance.attackRun = { target: targetOf(deed).id, bonus: halfOf(effect) };
    },
  },
  ram: {
    ...flightRule,
    name: 'Ram',
    refuse: (deed) => refuseApproach(deed) ?? refuseApart(deed),
    dms: rammingDms,
    opponent: theirPilot,
    perform(tx, deed, effect) {
      if (effect < 0) return;
      const [own, theirs] = [tonsOf(deed, deed.ship), tonsOf(deed, targetOf(deed))];
      collide(tx, deed, targetOf(deed), own);
      // mneme/our-numbers: the book does not say what the rammer suffers.
      collide(tx, deed, deed.ship, Math.min(own, theirs));
    },
  },
  dock: {
    ...flightRule,
    name: 'Dock or Board',
    refuse: refuseDocking,
    against: (deed) => dm('bulk', Math.floor(tonsOf(deed, deed.ship) / TONS_PER_DM), rule),
    opponent: (deed) => (isHostile(deed) ? theirPilot(deed) : undefined),
    change: dock,
  },
  vent: {
    ...common,
    name: 'Vent Fuel',
    rule: 'mneme/venting',
    cost: 'free',
    isCountedOn: true,
    refuse(deed) {
      const { battle, ship } = deed;
      if (!ship.isBallistic || ship.stance.isVenting)
        return refusal('mneme/venting', 'Only a ballistic ship vents fuel, and once a turn.');
      if (fuelToVent(deed) <= ship.fuel) return refuseHelm(battle, ship);
      return refusal('mneme/venting', `It takes fuel of a tenth of ${ship.name}’s tonnage, and the tank holds less.`);
    },
    change(deed) {
      deed.ship.fuel -= fuelToVent(deed);
      deed.ship.stance.isVenting = true;
    },
  },
  launch: {
    ...common,
    name: 'Launch',
    cost: 'minor',
    isCountedOn: true,
    refuse: ({ battle, ship, action }) =>
      craftAboard(battle, ship).some(({ id }) => id === action.target)
        ? refuseHelm(battle, ship)
        : refusal(rule, `That needs a fighter aboard ${ship.name}.`),
    change(deed) {
      const { hex, heading } = deed.ship;
      Object.assign(targetOf(deed), { status: 'active', carrier: null, hex: { ...hex }, heading, isBallistic: false });
    },
  },
  restart: {
    ...common,
    name: 'Restart Drives',
    rule: 'mneme/ballistic-limits',
    cost: 'minor',
    isCountedOn: true,
    refuse({ battle, ship }) {
      if (!ship.isBallistic) return refusal('mneme/ballistic-limits', `${ship.name}’s drives are running.`);
      if (ship.isDark) return refusal('mneme/engineer-actions', `${ship.name} must first start up.`);
      if (ship.fuel < FUEL_TO_RESTART) return refusal('mneme/ballistic-limits', 'It takes fuel, and none is left.');
      return refuseHelm(battle, ship);
    },
    change({ ship }) {
      ship.isBallistic = false;
      ship.fuel -= FUEL_TO_RESTART;
    },
  },
  'go-ballistic': {
    ...common,
    name: 'Go Ballistic',
    rule: 'mneme/go-ballistic',
    cost: 'reaction',
    isCountedOn: true,
    refuse: ({ battle, ship }) => refuseGoingBallistic(battle, ship),
    change: ({ ship }) => goBallistic(ship),
  },
} satisfies Record<string, ActionRule>;
