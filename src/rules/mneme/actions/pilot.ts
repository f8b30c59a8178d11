import type { Refusal } from '#engine/contract';
import { isOnMap, range, sameHex } from '#geometry/hex';
import { sum } from '#support/lists';
import { entryOf } from '#support/lookup';
import { counted } from '#support/words';
import { craftAboard, designOf, enemiesOf, isActive, isSmallCraft } from '../battle';
import { dropReferencesTo } from '../damage/losses';
import { armourOf } from '../damage/systems';
import { goBallistic, pilotingDms, refuseFlying, refuseGoingBallistic, refuseHelm, thrustLeft } from '../helm';
import { refuseEnemy } from '../sensors';
import { flight } from '../space';
import { dm, totalOf } from '../tasks';
import { type MnemeTransaction, refusal } from '../types';
import { type ActionRule, type Deed, deedOf, edgeFor, targetOf } from './action';

const rule = 'mneme/pilot-actions';
const TONS_PER_RAMMING_DIE = 10;
/** Per cent of the tank. */
const FUEL_TO_RESTART = 1;

const common = { rule, roles: ['pilot'], cost: 'significant' } as const;
const flightRule = {
  ...common,
  refuse: ({ battle, ship }: Deed) => refuseFlying(battle, ship),
  dms: ({ battle, ship }: Deed) => pilotingDms(battle, ship),
};

function refuseMove({ battle, ship, action: { to } }: Deed): Refusal | undefined {
  const grounded = refuseFlying(battle, ship);
  if (grounded) return grounded;
  if (!to || !isOnMap(battle.map, to) || sameHex(to, ship.hex))
    return refusal('mneme/thrust', 'Pick another hex of the map.');
  const [hexes, left] = [range(ship.hex, to), thrustLeft(battle, ship)];
  if (hexes > left)
    return refusal(
      'mneme/thrust',
      `That is ${counted(hexes, 'hex', 'hexes')}, and ${ship.name} has ${left} thrust left.`,
    );
  const nearest = (hex: typeof to) => Math.min(...enemiesOf(battle, ship).map((enemy) => range(hex, enemy.hex)));
  const isFleeing = nearest(to) > nearest(ship.hex);
  return ship.morale === 'panicked' && !isFleeing
    ? refusal('mneme/poor-morale', 'A panicked crew will only move away.')
    : undefined;
}

export const courseOf = ({ battle, ship, action }: Deed) =>
  flight(battle, ship, action.to ?? ship.hex, thrustLeft(battle, ship));

function move(deed: Deed): void {
  const { hex, heading, steps } = courseOf(deed);
  Object.assign(deed.ship, { hex, heading });
  deed.ship.stance.thrustSpent += steps;
}

/** mneme/thrust */
const moveRule = (how: 'maneuver' | 'full-burn') =>
  ({
    roles: ['pilot'],
    rule: 'mneme/thrust',
    isCountedOn: true,
    refuse: refuseMove,
    change: move,
    perform(tx, deed) {
      const ship = deed.ship.id;
      tx.announce({ type: 'moved', rule: 'mneme/thrust', ship, path: courseOf(deed).path, how }, (battle) =>
        move(deedOf(battle, ship, deed.action)),
      );
    },
  }) satisfies Partial<ActionRule>;

function refuseApart(deed: Deed): Refusal | undefined {
  const target = targetOf(deed);
  return sameHex(deed.ship.hex, target.hex) ? undefined : refusal(rule, `${target.name} is not in the same hex.`);
}

/** Both ships take the dice of the smaller. */
function collide(tx: MnemeTransaction, deed: Deed): void {
  const { battle, ship } = deed;
  const pair = [targetOf(deed), ship];
  const count = Math.ceil(Math.min(...pair.map((each) => designOf(battle, each).tons)) / TONS_PER_RAMMING_DIE);
  const rolled = sum(tx.roll({ seat: ship.seat, count, purpose: `${ship.name}: collision`, rule, routine: true }));
  for (const struck of pair) {
    const terms = [...dm('collision', rolled, rule), ...dm('armour', -armourOf(battle, struck), rule)];
    const points = Math.max(0, totalOf(terms));
    tx.announce({ type: 'rammed', rule, ship: struck.id, by: ship.id, terms, points }, ({ hits }) => {
      if (points > 0) hits.push({ attacker: ship.id, target: struck.id, points, isInternal: false });
    });
  }
}

function refuseDocking(deed: Deed): Refusal | undefined {
  const { battle, ship, action } = deed;
  const carrier = entryOf(battle.ships, action.target ?? '');
  if (!isSmallCraft(battle, ship)) return refusal(rule, 'Only a small craft can dock.');
  const isFriendly = carrier && isActive(carrier) && carrier.side === ship.side && !isSmallCraft(battle, carrier);
  if (!isFriendly || craftAboard(battle, carrier).length >= designOf(battle, carrier).carries)
    return refusal(rule, 'That needs a friendly ship with a berth free.');
  return refuseFlying(battle, ship) ?? refuseApart(deed);
}

/** mneme/pilot-actions */
export const PILOT_ACTIONS = {
  maneuver: { ...moveRule('maneuver'), name: 'Maneuver', cost: 'minor' },
  'full-burn': { ...moveRule('full-burn'), name: 'Full Burn', cost: 'significant' },
  evade: {
    ...flightRule,
    name: 'Evade',
    rule: 'mneme/evade',
    change({ ship }, effect) {
      ship.stance.evasion = Math.max(1, Math.floor(effect / 2));
    },
  },
  'attack-run': {
    ...flightRule,
    name: 'Attack Run',
    change({ ship }, effect) {
      ship.stance.attackRun = edgeFor(effect);
    },
  },
  ram: {
    ...flightRule,
    name: 'Ram',
    refuse: (deed) =>
      flightRule.refuse(deed) ?? refuseEnemy(deed.battle, deed.ship, deed.action.target) ?? refuseApart(deed),
    opponent: (deed) => ({ ship: targetOf(deed), role: 'pilot' }),
    perform(tx, deed, effect) {
      if (effect > 0) collide(tx, deed);
    },
  },
  dock: {
    ...flightRule,
    name: 'Dock',
    refuse: refuseDocking,
    change(deed) {
      const { battle, ship } = deed;
      const { missiles, sand } = designOf(battle, ship);
      Object.assign(ship, { status: 'docked', carrier: targetOf(deed).id, missiles, sand });
      dropReferencesTo(battle, ship.id);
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
