import type { Refusal } from '#engine/contract';
import { range } from '#geometry/hex';
import { required } from '#support/lookup';
import { shipOf } from '../battle';
import { declareAttack, supportDms } from '../combat/attack';
import { guidableSalvos, guide, launch, newSalvo, salvoSize, salvosOf } from '../combat/salvos';
import { GUNNERS } from '../crew';
import { batteryOf, isWorking } from '../damage/systems';
import type { Gun } from '../design';
import { WEAPON_NAMES } from '../names';
import { sandcastersOf } from '../reactions/defenses';
import { refuseEnemy, refuseTargeting } from '../sensors';
import { bandAt } from '../space';
import type { Attack, Battle, Salvo, Ship } from '../state';
import { dm, stationDms } from '../tasks';
import { refusal } from '../types';
import { type ActionRule, type Deed, deedOf, effortDms, targetOf } from './action';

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
  if (ship.isDark) return refusal('mneme/engineer-actions', `${ship.name} is dark, and cannot fire.`);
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

/** mneme/direct-attack: every working weapon of one type, at one target. */
export function directAttack(deed: Deed): Attack {
  const { battle, ship, station } = deed;
  const [gun, target] = [gunIn(deed), targetOf(deed)];
  const hexes = range(ship.hex, target.hex);
  const dms = [
    ...stationDms(battle, station),
    ...effortDms(deed),
    ...dm(`${bandAt(battle.tables, hexes).name} range`, rangeDmOf(battle, gun, hexes) ?? 0, 'mneme/range-bands'),
    ...dm('damaged mounts', batteryOf(battle, ship, [gun]).isDamaged && -2, 'mneme/damaged-mounts'),
    ...supportDms(battle, ship, target),
  ];
  const count = barrelsOf(battle, ship, gun);
  return {
    attacker: ship.id,
    role: station.role,
    target: target.id,
    weapon: gun,
    count,
    salvo: null,
    mode: 'direct',
    dms,
    sand: 0,
  };
}

function noteFiring(deed: Deed): void {
  const { battle, ship } = deed;
  if (gunIn(deed) === 'sandcaster') ship.sand -= barrelsOf(battle, ship, 'sandcaster');
  ship.stance.fired.push(gunIn(deed));
}

function refuseGuiding({ battle, ship }: Deed): Refusal | undefined {
  if (guidableSalvos(battle, ship).length > 0) return undefined;
  return refusal('mneme/engineer-actions', 'It takes a sensor lock to guide missiles at a ship that has gone dark.');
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
    change: ({ ship }) => void ship.stance.fired.push('missiles'),
    perform(tx, deed) {
      const { ship, action } = deed;
      const launched = salvoLaunchedBy(deed);
      tx.note((battle) => void shipOf(battle, ship.id).stance.fired.push('missiles'));
      if (launched) launch(tx, launched);
      for (const salvo of guidableSalvos(tx.open, ship))
        guide(tx, salvo, action.role, action.mode ?? 'direct', effortDms(deed));
    },
  },
} satisfies Record<string, ActionRule>;
