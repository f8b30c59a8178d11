import { create } from 'mutative';
import { type Hex, hexCentre, range } from '#geometry/hex';
import type { Threat } from '#kit/threat';
import { type Action, type Deed, deedOf, effortDms } from '#rules/mneme/actions/action';
import { refuseDeed } from '#rules/mneme/actions/budget';
import { directAttack, groupOf, salvoLaunchedBy } from '#rules/mneme/actions/gunner';
import { actionTask } from '#rules/mneme/actions/pending';
import { gunsOf } from '#rules/mneme/advice/gunnery';
import { enemiesOf, isActive } from '#rules/mneme/battle';
import { meanDamage } from '#rules/mneme/combat/attack';
import { guidableSalvos, MISSILE, salvoAttack, salvosOf, spareThrustOf } from '#rules/mneme/combat/salvos';
import { findStation, GUNNERS } from '#rules/mneme/crew';
import { thrustOf } from '#rules/mneme/damage/systems';
import type { Role } from '#rules/mneme/design';
import { refuseHelm } from '#rules/mneme/helm';
import { readyForTurn } from '#rules/mneme/round';
import { flight } from '#rules/mneme/space';
import type { Attack, Battle, Ship } from '#rules/mneme/state';
import { meanOver } from '#rules/mneme/tasks';
import { sequence, sum } from '#support/lists';
import { entryOf, getOrCreate } from '#support/lookup';
import { type ForeseenStep, overProspects } from './prospects';

/** Each point of ramming is −2, so beyond this hardly any roll hits. */
const MOST_USEFUL_RAM = 5;

/** Means that have been worked out already. */
type Means = Map<string, number>;

const withShips = (battle: Battle, ...ships: Ship[]): Battle => ({
  ...battle,
  ships: { ...battle.ships, ...Object.fromEntries(ships.map((ship) => [ship.id, ship])) },
});

/** The attacks that a gunner's legal order makes in this turn: one for a gun, and one for each salvo that arrives. */
function attacksOf(battle: Battle, ship: Ship, action: Action): Attack[] {
  const deed = deedOf(battle, ship.id, action);
  if (action.type === 'attack') return [directAttack(deed)];
  return [salvoLaunchedBy(deed) ?? [], guidableSalvos(battle, ship)].flat().flatMap((salvo) => {
    const spare = spareThrustOf(battle, salvo);
    if (spare === undefined) return [];
    return salvoAttack(battle, { ...salvo, operator: action.role }, Math.min(action.ram ?? 0, spare), effortDms(deed));
  });
}

/** A gunner's best mean with each of the ship's guns, and last with its missiles. */
function meansByWeapon(battle: Battle, ship: Ship, role: Role, target: Ship, means: Means): number[] {
  function meanOf(action: Action): number {
    if (refuseDeed(deedOf(battle, ship.id, action))) return 0;
    const attacks = attacksOf(battle, ship, action).filter((attack) => attack.target === target.id);
    return sum(attacks.map((attack) => getOrCreate(means, JSON.stringify(attack), () => meanDamage(battle, attack))));
  }
  const aims = [...(ship.missiles > 0 ? [target.id] : []), ...(salvosOf(battle, ship).length > 0 ? [undefined] : [])];
  const salvos = aims.flatMap((aim) =>
    sequence(MOST_USEFUL_RAM + 1).map((ram): Action => ({ type: 'missiles', role, target: aim, ram })),
  );
  return [
    ...gunsOf(ship).map((gun) => meanOf({ type: 'attack', role, target: target.id, gun })),
    Math.max(0, ...salvos.map(meanOf)),
  ];
}

/** The mean of a ship's heaviest fire on a target in its next turn, once it has closed by its Thrust. Nobody reacts. */
export function firepower(now: Battle, firer: Ship, target: Ship, means: Means = new Map()): number {
  const canFly = findStation(firer, 'pilot') && !refuseHelm(now, firer);
  const { hex } = flight(now, firer, target.hex, canFly ? thrustOf(now, firer) : 0);
  const ship = { ...create(firer, readyForTurn), hex };
  const round = now.round + Number(firer.thisRound.hasActed);
  const battle = withShips({ ...now, round, window: null }, ship, target);
  const [first = [], second = []] = GUNNERS.filter((role) => findStation(ship, role)).map((role) =>
    meansByWeapon(battle, ship, role, target, means),
  );
  // Two gunners cannot use the same weapons.
  return Math.max(0, ...first.map((mean, weapon) => mean + Math.max(0, ...second.toSpliced(weapon, 1))));
}

export function meanTaken(battle: Battle, ship: Ship): number {
  return sum(enemiesOf(battle, ship).map((enemy) => firepower(battle, enemy, ship)));
}

/** The mean of the attacks that a crew's orders would make in this turn, if nobody reacts. */
export function meanGiven(steps: readonly ForeseenStep[]): number {
  const meanOf = (deed: Deed) => {
    const { battle, ship, action } = deed;
    if (action.type === 'group-attack') return meanOfGroup(deed);
    if (action.type !== 'attack' && action.type !== 'missiles') return 0;
    return sum(attacksOf(battle, ship, action).map((attack) => meanDamage(battle, attack)));
  };
  return sum(steps.map((step) => overProspects(step, meanOf)));
}

/** mneme/group-attack: each point of Effect hits one more ship. */
function meanOfGroup(deed: Deed): number {
  const hits = groupOf(deed).map(({ id }) => meanDamage(deed.battle, { ...directAttack(deed), target: id, group: [] }));
  return meanOver(actionTask(deed), (effect) => sum(hits.slice(0, Math.max(0, effect))));
}

export function threatTo({ open: battle }: { open: Battle }, piece: string): Threat | undefined {
  const ship = entryOf(battle.ships, piece);
  if (!ship || !isActive(ship)) return undefined;
  // Only the ranges matter, and a salvo's only if it could arrive, so many hexes take the same fire.
  const [byRanges, means]: [Means, Means] = [new Map(), new Map()];
  const meanFrom = (enemy: Ship, hex: Hex): number => {
    const salvoRanges = salvosOf(battle, enemy).map((salvo) => range(salvo.hex, hex));
    const ranges = [
      range(enemy.hex, hex),
      ...salvoRanges.map((hexes) => Math.min(hexes, MISSILE.speed + MISSILE.bayBoost)),
    ];
    return getOrCreate(byRanges, `${enemy.id} ${ranges}`, () => firepower(battle, enemy, { ...ship, hex }, means));
  };
  const enemies = enemiesOf(battle, ship);
  const { columns, rows } = battle.map;
  const hexes = sequence(columns, 1).flatMap((col) => sequence(rows, 1).map((row) => ({ col, row })));
  return {
    measure: 'damage',
    assumption: 'If each enemy closes by its Thrust and fires all that can strike in that turn, and nobody reacts.',
    cells: hexes.map((hex) => ({ at: hexCentre(hex), value: sum(enemies.map((enemy) => meanFrom(enemy, hex))) })),
  };
}
