import { create } from 'mutative';
import { type Hex, hexCentre, range } from '#geometry/hex';
import type { Survey } from '#kit/threat';
import { type Deed, deedOf, effortDms } from '#rules/mneme/actions/action';
import { refuseDeed } from '#rules/mneme/actions/budget';
import { directAttack, groupOf, salvoLaunchedBy } from '#rules/mneme/actions/gunner';
import { actionTask } from '#rules/mneme/actions/pending';
import { gunsOf } from '#rules/mneme/advice/gunnery';
import { enemiesOf, isActive } from '#rules/mneme/battle';
import { meanDamage } from '#rules/mneme/combat/attack';
import { guidableSalvos, MISSILE, salvoAttack, salvosOf, spareThrustOf } from '#rules/mneme/combat/salvos';
import { findStation, GUNNERS } from '#rules/mneme/crew';
import { thrustOf } from '#rules/mneme/damage/systems';
import type { Gun, Role } from '#rules/mneme/design';
import { refuseHelm } from '#rules/mneme/helm';
import { readyForTurn } from '#rules/mneme/round';
import { flight } from '#rules/mneme/space';
import type { Attack, Battle, Salvo, Ship } from '#rules/mneme/state';
import { meanOver } from '#rules/mneme/tasks';
import { sequence, sum } from '#support/lists';
import { entryOf, getOrCreate } from '#support/lookup';
import { type ForeseenStep, overProspects } from './prospects';

/** Each point of ramming is −2, so beyond this hardly any roll hits. */
const MOST_USEFUL_RAM = 5;

/** Means that have been worked out already, all for one target. */
type Means = Map<string, number>;

interface Arrival {
  salvo: Salvo;
  /** The thrust that it has left to ram with. */
  spare: number;
}

const withShips = (battle: Battle, ...ships: Ship[]): Battle => ({
  ...battle,
  ships: { ...battle.ships, ...Object.fromEntries(ships.map((ship) => [ship.id, ship])) },
});

/** The salvos that a gunner's legal order would bring to their targets in this turn. */
function arrivalsOf(deed: Deed): Arrival[] {
  const { battle, ship, action } = deed;
  return [salvoLaunchedBy(deed) ?? [], guidableSalvos(battle, ship)].flat().flatMap((salvo) => {
    const spare = spareThrustOf(battle, salvo);
    return spare === undefined ? [] : { salvo: { ...salvo, operator: action.role }, spare };
  });
}

/** The attacks that a gunner's legal order makes in this turn: one for a gun, and one for each salvo that arrives. */
function attacksOf(deed: Deed): Attack[] {
  const { battle, action } = deed;
  if (action.type === 'attack') return [directAttack(deed)];
  return arrivalsOf(deed).map(({ salvo, spare }) =>
    salvoAttack(battle, salvo, Math.min(action.ram ?? 0, spare), effortDms(deed)),
  );
}

/** A gunner's best mean with each of the ship's guns, and last with its missiles. */
function meansByWeapon(battle: Battle, ship: Ship, role: Role, target: Ship, means: Means): number[] {
  function meanOfGun(gun: Gun): number {
    return getOrCreate(means, `${ship.id} ${role} ${gun} ${range(ship.hex, target.hex)}`, () => {
      const deed = deedOf(battle, ship.id, { type: 'attack', role, target: target.id, gun });
      return refuseDeed(deed) ? 0 : meanDamage(battle, directAttack(deed));
    });
  }
  function meanOfMissiles(aim: string | undefined): number {
    const deed = deedOf(battle, ship.id, { type: 'missiles', role, target: aim });
    const arrivals = refuseDeed(deed) ? [] : arrivalsOf(deed).filter(({ salvo }) => salvo.target === target.id);
    const meanOf = (salvo: Salvo, ram: number) =>
      getOrCreate(means, `${ship.id} ${role} ${salvo.id} ${ram}`, () =>
        meanDamage(battle, salvoAttack(battle, salvo, ram, effortDms(deed))),
      );
    const meanAt = (ram: number) => sum(arrivals.map(({ salvo, spare }) => meanOf(salvo, Math.min(ram, spare))));
    return Math.max(...sequence(MOST_USEFUL_RAM + 1).map(meanAt));
  }
  const aims = [...(ship.missiles > 0 ? [target.id] : []), ...(salvosOf(battle, ship).length > 0 ? [undefined] : [])];
  return [...gunsOf(ship).map(meanOfGun), Math.max(0, ...aims.map(meanOfMissiles))];
}

const rested = new WeakMap<Ship, Ship>();

/** The mean of a ship's heaviest fire on a target in its next turn, once it has closed by its Thrust. Nobody reacts. */
export function firepower(now: Battle, firer: Ship, target: Ship, means: Means = new Map()): number {
  const canFly = findStation(firer, 'pilot') && !refuseHelm(now, firer);
  const { hex } = flight(now, firer, target.hex, canFly ? thrustOf(now, firer) : 0);
  const ship = { ...getOrCreate(rested, firer, () => create(firer, readyForTurn)), hex };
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
    const { battle, action } = deed;
    if (action.type === 'group-attack') return meanOfGroup(deed);
    if (action.type !== 'attack' && action.type !== 'missiles') return 0;
    return sum(attacksOf(deed).map((attack) => meanDamage(battle, attack)));
  };
  return sum(steps.map((step) => overProspects(step, meanOf)));
}

/** mneme/group-attack: each point of Effect hits one more ship. */
function meanOfGroup(deed: Deed): number {
  const hits = groupOf(deed).map(({ id }) => meanDamage(deed.battle, { ...directAttack(deed), target: id, group: [] }));
  return meanOver(actionTask(deed), (effect) => sum(hits.slice(0, Math.max(0, effect))));
}

export function threatTo({ open: battle }: { open: Battle }, piece: string): Survey<Hex> | undefined {
  const ship = entryOf(battle.ships, piece);
  if (!ship || !isActive(ship)) return undefined;
  // Only the ranges matter, and a salvo's only if it is aimed at this ship and could arrive, so many hexes take the same fire.
  const [byRanges, means]: [Means, Means] = [new Map(), new Map()];
  const meanFrom = (enemy: Ship, hex: Hex): number => {
    const salvoRanges = salvosOf(battle, enemy)
      .filter(({ target }) => target === piece)
      .map((salvo) => Math.min(range(salvo.hex, hex), MISSILE.speed + MISSILE.bayBoost));
    const ranges = [range(enemy.hex, hex), ...salvoRanges];
    return getOrCreate(byRanges, `${enemy.id} ${ranges}`, () => firepower(battle, enemy, { ...ship, hex }, means));
  };
  const enemies = enemiesOf(battle, ship);
  const { columns, rows } = battle.map;
  const hexes = sequence(columns, 1).flatMap((col) => sequence(rows, 1).map((row) => ({ col, row })));
  return {
    measure: 'damage',
    assumption: 'If each enemy closes by its Thrust and fires all that can strike in that turn, and nobody reacts.',
    places: hexes,
    cellAt: (hex) => ({ at: hexCentre(hex), value: sum(enemies.map((enemy) => meanFrom(enemy, hex))) }),
  };
}
