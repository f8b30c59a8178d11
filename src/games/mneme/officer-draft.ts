import type { Refusal } from '#engine/contract';
import { type Hex, neighbour, range, sameHex } from '#geometry/hex';
import { ACTION_TYPES, type Action, type ActionType, deedOf, WAYS } from '#rules/mneme/actions/action';
import { canBeWorkedAround } from '#rules/mneme/actions/engineer';
import { ACTIONS } from '#rules/mneme/actions/index';
import { courseOf } from '#rules/mneme/actions/moves';
import { actingShip, rehearse } from '#rules/mneme/actions/plan';
import { redLineParts } from '#rules/mneme/actions/red-line';
import { bestHexes } from '#rules/mneme/advice/course';
import { gunsOf, quarryOf, rankedShots } from '#rules/mneme/advice/gunnery';
import { favouritesOf, repairList } from '#rules/mneme/advice/orders';
import { activeShips, craftAboard, enemiesOf } from '#rules/mneme/battle';
import { enemySalvos, guidableSalvos } from '#rules/mneme/combat/salvos';
import type { Role } from '#rules/mneme/design';
import { thrustLeft } from '#rules/mneme/helm';
import type { Battle, Salvo, Ship, ShipId, System } from '#rules/mneme/state';

const REPEATABLE: readonly ActionType[] = ['prepare-minor', 'launch', 'grant'];
const AIMED: readonly ActionType[] = [
  'scan',
  'lock',
  'paint',
  'break-lock',
  'jam',
  'range-check',
  'attack-run',
  'ram',
  'attack',
  'group-attack',
  'missiles',
];

export const isMove = ({ type }: Pick<Action, 'type'>) => type === 'maneuver';

export const takesSeveral = ({ type }: Pick<Action, 'type'>) => type === 'coordinate' || type === 'command';

export function typesFor(role: Role): ActionType[] {
  return ACTION_TYPES.filter((type) => ACTIONS[type].roles?.includes(role) ?? true);
}

/** The ships that an action of this type could name. */
export function targetsFor(battle: Battle, ship: Ship, type: ActionType): Ship[] {
  if (type === 'launch') return craftAboard(battle, ship);
  if (type === 'dock') return activeShips(battle).filter(({ id }) => id !== ship.id);
  return AIMED.includes(type) ? enemiesOf(battle, ship) : [];
}

/** The systems that an action of this type could name. */
export function systemsFor(battle: Battle, ship: Ship, type: ActionType): System[] {
  if (type === 'work-around') return ship.systems.filter(canBeWorkedAround);
  return type === 'repair' ? repairList(battle, ship) : [];
}

/** The salvos that an action of this type could name. */
export function salvosFor(battle: Battle, ship: Ship, type: ActionType): Salvo[] {
  if (type === 'hide-missiles') return guidableSalvos(battle, ship);
  return type === 'disable-missiles' ? enemySalvos(battle, ship) : [];
}

/** Ways to fill in an action, the likeliest first. There is always one, if only to learn why it is refused. */
function variantsOf(battle: Battle, role: Role, type: ActionType): Action[] {
  const ship = actingShip(battle);
  const quarry = quarryOf(battle, ship);
  const targets = targetsFor(battle, ship, type)
    .sort((one, other) => Number(other.id === quarry?.id) - Number(one.id === quarry?.id))
    .map(({ id }) => ({ target: id }));
  const favourites = favouritesOf(battle, ship);
  const hexes = (reach: number) =>
    [...bestHexes(battle, ship, reach).hexes, neighbour(ship.hex, ship.heading)].map((to) => ({ to }));
  const aimedGuns = gunsOf(ship).flatMap((gun) => targets.map((aim) => ({ ...aim, gun })));
  const shots = () => rankedShots(battle, ship, role).filter((shot) => shot.type === type);
  const details = (): Partial<Action>[] => {
    switch (type) {
      case 'attack':
        return [...shots(), ...aimedGuns];
      case 'group-attack':
        return aimedGuns;
      case 'missiles':
        return [...shots(), ...targets];
      case 'maneuver':
        return hexes(thrustLeft(battle, ship));
      case 'range-check':
        return WAYS.flatMap((way) => targets.map((aim) => ({ ...aim, way })));
      case 'red-line':
        return redLineParts(battle, ship).map((part) => (part === 'drive' ? {} : { gun: part }));
      case 'coordinate':
      case 'command':
        return [{ for: favourites }];
      case 'inspire':
      case 'optimize':
      case 'spur':
      case 'grant':
        return favourites.map((one) => ({ for: [one] }));
      default:
        return [
          ...systemsFor(battle, ship, type).map(({ id }) => ({ system: id })),
          ...salvosFor(battle, ship, type).map(({ id }) => ({ salvo: id })),
          ...targets,
        ];
    }
  };
  const filled = details();
  return [...filled, ...(filled.length === 0 || type === 'missiles' ? [{}] : [])].map((more) => ({
    ...more,
    type,
    role,
  }));
}

const inUsualOrder = (actions: readonly Action[]) =>
  actions.toSorted((one, other) => ACTION_TYPES.indexOf(one.type) - ACTION_TYPES.indexOf(other.type));

const refusalOf = (battle: Battle, actions: readonly Action[]) =>
  rehearse(battle, inUsualOrder(actions)).steps.find(({ refusal }) => refusal)?.refusal;

/** What an officer might keep to make room, from the most to the least. */
function waysToMakeRoom(battle: Battle, own: readonly Action[]): Action[][] {
  const calm = own.map(({ focused: _, ...action }) => action);
  const unprepared = calm.filter(({ type }) => type !== 'prepare-minor');
  const without = (actions: Action[], cost: string) =>
    actions.filter(({ type }) => type === 'restart' || ACTIONS[type].cost !== cost);
  const bare = without(without(calm, 'minor'), 'significant');
  return [
    [...own],
    calm,
    unprepared,
    withinReach(battle, without(calm, 'significant')),
    without(calm, 'minor'),
    bare,
    [],
  ];
}

/** `displaced` names what had to make room. */
export type Redraft = { actions: Action[]; displaced?: string[]; refusal?: undefined } | { refusal: Refusal };

function displacedFrom(own: readonly Action[], kept: readonly Action[]): string[] {
  return own.flatMap(({ type, focused }) => {
    const survivor = kept.find((action) => action.type === type);
    if (!survivor) return ACTIONS[type].name;
    return focused && !survivor.focused ? `the focus on ${ACTIONS[type].name}` : [];
  });
}

/** One officer's orders with the first variant that fits. `battle` is as that officer will find it. */
function fitToPattern(battle: Battle, own: readonly Action[], variants: readonly Action[]): Redraft {
  const refusals: Refusal[] = [];
  for (const kept of waysToMakeRoom(battle, own)) {
    for (const variant of variants) {
      const refusal = refusalOf(battle, [...kept, variant]);
      if (!refusal) return { actions: inUsualOrder([...kept, variant]), displaced: displacedFrom(own, kept) };
      if (variant === variants[0]) refusals.push(refusal);
    }
  }
  const [first] = refusals;
  const clearest = refusals.find(({ rule }) => rule !== 'mneme/action-limit') ?? first;
  return clearest ? { refusal: clearest } : { actions: [...own] };
}

/** The variants with the target, the hex and the officers that the orders so far have named. */
function inheritChoices(variants: readonly Action[], own: readonly Action[], aim: ShipId | undefined): Action[] {
  const target = own.find((action) => AIMED.includes(action.type) && action.target)?.target ?? aim;
  const to = own.find(isMove)?.to;
  const named = own.find(takesSeveral)?.for;
  return variants.map((variant) => ({
    ...variant,
    ...(target && variant.target && AIMED.includes(variant.type) && { target }),
    ...(to && isMove(variant) && { to }),
    ...(named && takesSeveral(variant) && { for: named }),
  }));
}

/** A maneuver that has lost its Full Burn stops where the thrust runs out. */
function withinReach(battle: Battle, actions: readonly Action[]): Action[] {
  return rehearse(battle, actions).steps.map(({ action, battle: then, refusal }) => {
    const { hex: to, steps } = courseOf(deedOf(then, actingShip(then).id, action));
    return refusal && isMove(action) && steps > 0 ? { ...action, to } : action;
  });
}

/**
 * Adds an action of the type, dropping what it leaves no room for. If there is one already, it is taken away.
 * `aim` is the enemy that the player has clicked.
 */
export function toggleAction(
  battle: Battle,
  own: readonly Action[],
  role: Role,
  type: ActionType,
  aim?: ShipId,
): Redraft {
  const others = own.filter((action) => action.type !== type);
  const isChosen = own.some((action) => action.type === type);
  if (isChosen && !REPEATABLE.includes(type)) return { actions: withinReach(battle, others) };
  const restarted = rehearse(
    battle,
    own.filter((action) => action.type === 'restart'),
  ).end;
  const [staying, variants] = [isChosen ? own : others, variantsOf(restarted, role, type)];
  const inherited = fitToPattern(battle, staying, inheritChoices(variants, own, aim));
  const redraft = inherited.refusal ? fitToPattern(battle, staying, variants) : inherited;
  const count = (actions: readonly Action[]) => actions.filter((action) => action.type === type).length;
  return isChosen && (redraft.refusal || count(redraft.actions) <= count(own)) ? { actions: others } : redraft;
}

/** The pilot's orders for a click on a hex: a maneuver, after a Full Burn if it is one hex beyond the ship's Thrust. */
export function flyTo(battle: Battle, own: readonly Action[], to: Hex): Redraft {
  const ship = actingShip(battle);
  const others = own.filter((action) => !isMove(action) && action.type !== 'full-burn');
  if (sameHex(ship.hex, to)) return { actions: others };
  const move: Action = { type: 'maneuver', role: 'pilot', to };
  if (range(ship.hex, to) <= thrustLeft(battle, ship)) return fitToPattern(battle, others, [move]);
  const burn: Action[] = [{ type: 'full-burn', role: 'pilot' }, move];
  const refusal = refusalOf(battle, [...others.filter(({ type }) => type === 'restart'), ...burn]);
  return refusal ? { refusal } : { actions: burn, displaced: displacedFrom(others, burn) };
}

export function aimActionsAt(actions: readonly Action[], target: Ship): Action[] {
  return actions.map((action) =>
    AIMED.includes(action.type) && action.target ? { ...action, target: target.id } : action,
  );
}

/** Changes fields of one of an officer's actions, and drops those that are undefined. Focus displaces all that costs. */
export function amendAction(own: readonly Action[], action: Action, change: Partial<Action>): Redraft {
  const fields = Object.entries({ ...action, ...change }).filter(([, value]) => value !== undefined);
  const kept = own.filter((each) => !change.focused || each === action || ACTIONS[each.type].cost === 'free');
  return {
    actions: kept.map((each) => (each === action ? (Object.fromEntries(fields) as Action) : each)),
    displaced: own.filter((each) => !kept.includes(each)).map(({ type }) => ACTIONS[type].name),
  };
}
