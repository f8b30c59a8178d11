import { sequence } from '../../../engine/lists';
import type { Random } from '../../../engine/random';
import { hexesWithin } from '../../../geometry/hex';
import { ACTIONS } from '../actions';
import { ACTION_TYPES, type Action, MODES } from '../actions/action';
import { type Plan, planSchema, turnOf } from '../actions/plan';
import { enemiesOf } from '../battle';
import { GUNNERS, officersOf } from '../crew';
import { OFFICERS, type Role } from '../design';
import { thrustLeft } from '../helm';
import type { Battle } from '../state';
import { gunsOf } from './gunnery';
import { Planner } from './planner';

const TRIES_PER_OFFICER = 3;

function wildAction({ battle, ship }: Planner, role: Role, random: Random): Action {
  const any = <Item>(items: readonly Item[]) => (items.length > 0 ? random.pick(items) : undefined);
  const isOwn = (type: Action['type']) =>
    ACTIONS[type].roles?.includes(role) ?? random.chance(GUNNERS.includes(role) ? 0.1 : 0.3);
  const type = random.pick(ACTION_TYPES.filter(isOwn));
  const targets =
    type === 'launch' || type === 'dock'
      ? Object.values(battle.ships).filter(({ side }) => side === ship.side)
      : enemiesOf(battle, ship);
  const reach = type === 'full-burn' ? thrustLeft(battle, ship) : 1;
  const to = ['maneuver', 'full-burn'].includes(type) ? random.pick(hexesWithin(ship.hex, reach)) : undefined;
  const fields = {
    target: any(targets)?.id,
    salvo: type === 'disable-missiles' ? any(battle.salvos)?.id : undefined,
    to,
    gun: any(gunsOf(ship)),
    mode: random.pick(MODES),
    system: any(ship.systems.filter(({ damage }) => damage > 0))?.id,
    for: [random.pick(OFFICERS.filter((officer) => officersOf(ship).some((each) => each.role === officer)))],
    focused: random.chance(0.1),
  };
  return { type, role, ...Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) };
}

export function samplePlan(battle: Battle, random: Random): Plan {
  const planner = new Planner(battle);
  const { unordered } = turnOf(battle);
  const held = unordered.length > 1 && random.chance(0.1) ? random.int(1, unordered.length - 1) : unordered.length;
  for (const role of unordered.slice(0, held)) {
    if (role === 'pilot') planner.try({ type: 'restart', role });
    for (const _ of sequence(TRIES_PER_OFFICER)) planner.try(wildAction(planner, role, random));
  }
  return planSchema.parse({ actions: planner.actions, ...(unordered[held] && { holdFrom: unordered[held] }) });
}
