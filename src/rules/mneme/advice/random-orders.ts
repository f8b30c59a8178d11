import type { Random } from '#engine/random';
import { type Hex, sameHex, shiftHex } from '#geometry/hex';
import { sequence } from '#support/lists';
import { ACTIONS } from '../actions';
import { ACTION_TYPES, type Action, type ActionType, WAYS } from '../actions/action';
import { type Plan, turnOf } from '../actions/plan';
import { enemiesOf } from '../battle';
import { GUNNERS, officersOf } from '../crew';
import type { OFFICERS, Role } from '../design';
import { thrustLeft } from '../helm';
import type { Battle } from '../state';
import { gunsOf } from './gunnery';
import { Planner } from './planner';

type Officer = (typeof OFFICERS)[number];

const TRIES_PER_OFFICER = 3;

const anyOf = <Item>(items: readonly Item[], random: Random) => (items.length > 0 ? random.pick(items) : undefined);

function anyHexWithin(centre: Hex, reach: number, random: Random): Hex {
  const q = random.int(-reach, reach);
  return shiftHex(centre, { q, r: random.int(Math.max(-reach, -reach - q), Math.min(reach, reach - q)) });
}

/** What an action of this type must say, beside who takes it. */
function detailsOf({ battle, ship }: Planner, type: ActionType, random: Random): Partial<Action> {
  const target = (ships = enemiesOf(battle, ship)) => anyOf(ships, random)?.id;
  switch (type) {
    case 'maneuver':
      return { to: anyHexWithin(ship.hex, thrustLeft(battle, ship), random) };
    case 'dock':
      return { target: target(Object.values(battle.ships).filter(({ hex }) => sameHex(hex, ship.hex))) };
    case 'range-check':
      return { target: target(), way: random.pick(WAYS) };
    case 'red-line':
      return {
        ...(gunsOf(ship).length > 0 && random.chance(0.5) && { gun: random.pick(gunsOf(ship)) }),
        gain: random.int(1, 2),
      };
    case 'launch':
      return { target: target(Object.values(battle.ships).filter(({ side }) => side === ship.side)) };
    case 'hide-missiles':
    case 'disable-missiles':
      return { salvo: anyOf(battle.salvos, random)?.id };
    case 'work-around':
    case 'repair':
      return {
        system: anyOf(
          ship.systems.filter(({ damage }) => damage > 0),
          random,
        )?.id,
      };
    case 'group-attack':
    case 'attack':
      return { target: target(), gun: anyOf(gunsOf(ship), random) };
    case 'missiles':
      return { target: target(), ram: random.int(0, 2) };
    default:
      return { target: target(), for: [random.pick(officersOf(ship)).role as Officer] };
  }
}

function wildAction(planner: Planner, role: Role, random: Random): Action {
  const anyonesChance = GUNNERS.includes(role) ? 0.1 : 0.3;
  for (;;) {
    const type = random.pick(ACTION_TYPES);
    if (ACTIONS[type].roles?.includes(role) ?? random.chance(anyonesChance))
      return { type, role, focused: random.chance(0.1), ...detailsOf(planner, type, random) };
  }
}

export function samplePlan(battle: Battle, random: Random): Plan {
  const planner = new Planner(battle);
  const { unordered } = turnOf(battle);
  const held = unordered.length > 1 && random.chance(0.1) ? random.int(1, unordered.length - 1) : unordered.length;
  for (const role of unordered.slice(0, held)) {
    if (role === 'pilot') planner.try({ type: 'restart', role });
    for (const _ of sequence(TRIES_PER_OFFICER)) planner.try(wildAction(planner, role, random));
  }
  return { actions: planner.actions, ...(unordered[held] && { holdFrom: unordered[held] as Officer }) };
}
