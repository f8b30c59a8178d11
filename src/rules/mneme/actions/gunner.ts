import type { Refusal } from '#engine/contract';
import { range } from '#geometry/hex';
import { required } from '#support/lookup';
import { enemiesOf, shipOf } from '../battle';
import { declareAttack, declareGroupHits, macDms, supportDms } from '../combat/attack';
import { coast, guidableSalvos, guide, launch, newSalvo, salvoSize, salvosOf } from '../combat/salvos';
import { GUNNERS } from '../crew';
import { batteryOf, isWorking } from '../damage/systems';
import type { Gun } from '../design';
import { WEAPON_NAMES } from '../names';
import { sandcastersOf } from '../reactions/defenses';
import { ballisticDms, refuseEnemy, refuseTargeting } from '../sensors';
import { bandAt, SHORT_RANGE } from '../space';
import type { Attack, Battle, Modifier, Salvo, Ship } from '../state';
import { dm, stationDms, totalOf, UNOPPOSED } from '../tasks';
import { refusal } from '../types';
import { type ActionRule, type Deed, deedOf, effortDms, salvoOf, targetOf } from './action';

const rule = 'mneme/direct-attack';
const common = { roles: GUNNERS, cost: 'significant', isCountedOn: true } as const;

const gunIn = ({ action }: Deed) => required(action.gun, 'weapon');

function barrelsOf(battle: Battle, ship: Ship, gun: Gun): number {
  return (gun === 'sandcaster' ? sandcastersOf(battle, ship) : batteryOf(battle, ship, [gun])).count;
}

/** Undefined where the gun does not reach. */
export function rangeDmOf({ tables }: Battle, gun: Gun, hexes: number): number | undefined {
  return tables.guns[gun].rangeDms[bandAt(tables, hexes).index];
}

function refuseFiring({ ship }: Deed, what: Gun | 'missiles'): Refusal | undefined {
  if (ship.isDark) return refusal('mneme/go-dark', `${ship.name} is dark, and cannot fire.`);
  return ship.stance.fired.includes(what) ? refusal(rule, 'The other gunner is using those weapons.') : undefined;
}

function refuseAim(deed: Deed): Refusal | undefined {
  const { battle, ship, action } = deed;
  return refuseEnemy(battle, ship, action.target) ?? refuseTargeting(battle, ship, targetOf(deed));
}

function refuseAttack(deed: Deed): Refusal | undefined {
  const { battle, ship, action } = deed;
  const { gun } = action;
  if (!gun || barrelsOf(battle, ship, gun) === 0)
    return refusal(rule, `${ship.name} has no such weapon that can fire.`);
  if (gun !== 'sandcaster' && !isWorking(battle, ship, 'plant'))
    return refusal('mneme/component-damage', `${ship.name} has only emergency power.`);
  const refused = refuseFiring(deed, gun) ?? refuseAim(deed);
  if (refused) return refused;
  const hexes = range(ship.hex, targetOf(deed).hex);
  if (rangeDmOf(battle, gun, hexes) !== undefined) return undefined;
  return refusal(
    'mneme/range-bands',
    `A ${WEAPON_NAMES[gun]} does not reach ${bandAt(battle.tables, hexes).name} range.`,
  );
}

/** The DMs of the guns and the ship, apart from the gunner's own. */
function gunDms(deed: Deed): Modifier[] {
  const { battle, ship } = deed;
  const [gun, target] = [gunIn(deed), targetOf(deed)];
  const hexes = range(ship.hex, target.hex);
  return [
    ...dm(`${bandAt(battle.tables, hexes).name} range`, rangeDmOf(battle, gun, hexes) ?? 0, 'mneme/range-bands'),
    ...dm('damaged mounts', batteryOf(battle, ship, [gun]).isDamaged && -2, 'mneme/damaged-mounts'),
    ...supportDms(battle, ship, target),
  ];
}

/** mneme/direct-attack: every working weapon of one type, at one target. */
export function directAttack(deed: Deed): Attack {
  const { battle, ship, station } = deed;
  return {
    attacker: ship.id,
    role: station.role,
    target: targetOf(deed).id,
    weapon: gunIn(deed),
    count: barrelsOf(battle, ship, gunIn(deed)),
    salvo: null,
    ram: 0,
    group: null,
    defences: [],
    dms: [...stationDms(battle, station), ...effortDms(deed), ...gunDms(deed)],
    sand: 0,
  };
}

/** mneme/groups: the target, and then those within a hex of it that the guns could also fire on, one for each barrel. */
export function groupOf(deed: Deed): Ship[] {
  const { battle, ship, action } = deed;
  const target = targetOf(deed);
  const others = enemiesOf(battle, ship).filter(
    ({ id, hex }) =>
      id !== target.id &&
      range(hex, target.hex) <= SHORT_RANGE &&
      !refuseAttack({ ...deed, action: { ...action, target: id } }),
  );
  return [target, ...others].slice(0, barrelsOf(battle, ship, gunIn(deed)));
}

function refuseGroup(deed: Deed): Refusal | undefined {
  if (groupOf(deed).length > 1) return undefined;
  return refusal('mneme/groups', 'That needs several weapons, and another enemy within a hex of the target.');
}

/** mneme/group-attack: the lowest target number in the group. */
function easiestOf(group: readonly Ship[]): Modifier[] {
  const hardness = (ship: Ship) => ship.stance.evasion - totalOf(ballisticDms(ship));
  return dm('the easiest target', Math.min(...group.map(hardness)), 'mneme/group-attack');
}

function noteFiring(deed: Deed): void {
  const { battle, ship } = deed;
  if (gunIn(deed) === 'sandcaster') ship.sand -= barrelsOf(battle, ship, 'sandcaster');
  ship.stance.fired.push(gunIn(deed));
}

const noteGuiding = ({ ship }: Deed) => void ship.stance.fired.push('missiles');

function refuseGuiding({ battle, ship }: Deed): Refusal | undefined {
  if (guidableSalvos(battle, ship).length > 0) return undefined;
  return refusal('mneme/go-dark', 'It takes a scan to guide missiles at a ship that has gone dark.');
}

/** With a target it launches a salvo. With or without, it guides those in flight. */
function refuseMissiles(deed: Deed): Refusal | undefined {
  const { battle, ship, action } = deed;
  const refused = refuseFiring(deed, 'missiles');
  if (refused) return refused;
  if (action.target === undefined && salvosOf(battle, ship).length > 0) return refuseGuiding(deed);
  const most = salvoSize(battle, ship);
  if (most === 0) return refusal('mneme/missiles', `${ship.name} has no missiles that it can launch.`);
  return (action.count ?? most) > most
    ? refusal('mneme/missiles', `${ship.name} can launch ${most} at most.`)
    : refuseAim(deed);
}

export function salvoLaunchedBy(deed: Deed): Salvo | undefined {
  const { battle, ship, action } = deed;
  if (action.target === undefined) return undefined;
  return newSalvo(battle, ship, action.role, targetOf(deed), action.count ?? salvoSize(battle, ship));
}

export const GUNNER_ACTIONS = {
  attack: {
    ...common,
    name: 'Direct Attack',
    rule,
    refuse: refuseAttack,
    change: noteFiring,
    perform(tx, deed) {
      tx.note((battle) => noteFiring(deedOf(battle, deed.ship.id, deed.action)));
      declareAttack(tx, directAttack(deed));
    },
  },
  missiles: {
    ...common,
    name: 'Missiles',
    rule: 'mneme/missiles',
    refuse: refuseMissiles,
    change: noteGuiding,
    perform(tx, deed) {
      const { ship, action } = deed;
      const launched = salvoLaunchedBy(deed);
      tx.note((battle) => noteGuiding(deedOf(battle, ship.id, action)));
      if (launched) launch(tx, launched);
      for (const salvo of guidableSalvos(tx.open, ship))
        guide(tx, salvo, action.role, action.ram ?? 0, effortDms(deed));
    },
  },
  'group-attack': {
    ...common,
    name: 'Group Attack',
    rule: 'mneme/group-attack',
    refuse: (deed) => refuseAttack(deed) ?? refuseGroup(deed),
    dms: (deed) => [...gunDms(deed), ...macDms(deed.battle, barrelsOf(deed.battle, deed.ship, gunIn(deed)))],
    difficulty: () => UNOPPOSED,
    against: (deed) => easiestOf(groupOf(deed)),
    change: noteFiring,
    perform(tx, deed, effect) {
      const hit = groupOf(deed).slice(0, Math.max(0, effect));
      tx.note((battle) => noteFiring(deedOf(battle, deed.ship.id, deed.action)));
      declareGroupHits(
        tx,
        directAttack(deed),
        hit.map(({ id }) => id),
      );
    },
  },
  'hide-missiles': {
    ...common,
    name: 'Hide Missiles',
    rule: 'mneme/hidden-missiles',
    refuse: (deed) =>
      refuseFiring(deed, 'missiles') ??
      (guidableSalvos(deed.battle, deed.ship).some(({ id }) => id === deed.action.salvo)
        ? undefined
        : refusal('mneme/hidden-missiles', 'That needs a salvo of the ship’s own in flight.')),
    dms: () => [],
    opponent: (deed) => ({ ship: shipOf(deed.battle, salvoOf(deed).target), role: 'navcomm' }),
    change: noteGuiding,
    perform(tx, deed, effect) {
      tx.note((battle) => noteGuiding(deedOf(battle, deed.ship.id, deed.action)));
      coast(tx, salvoOf(deed), deed.action.role, effect > 0);
    },
  },
} satisfies Record<string, ActionRule>;
