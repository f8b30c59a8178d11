import * as z from 'zod';
import type { Refusal } from '#engine/contract';
import { gap } from '#geometry/inches';
import { firstOf } from '#support/choosing';
import { groupBy, hasRepeats, sum } from '#support/lists';
import { entryOf, required } from '#support/lookup';
import { counted } from '#support/words';
import { activeShips, refuseForeign, type System, shipOf, systemOf, systemsOf } from '../battle';
import { beamsFree } from '../close-quarters/tractors';
import { hasTrait, isCloaked, isUnder } from '../condition';
import { MOST_LINES } from '../design';
import type { Battle, DefenceKind, Ship } from '../state';
import { upTo } from '../tables';
import { refusal } from '../types';
import { gunneryFactors, neededWith, refuseBearing } from './aim';
import { isInArcs } from './arcs';
import { refuseSystem, refuseUnderDrain } from './readiness';
import { strengthOf, waveOf } from './waves';

export const TRACTOR_CATCHES = 4;
const KINDS: readonly DefenceKind[] = ['add', 'rack', 'drones', 'phasers', 'tractors'];
const GUN_TYPES = { drones: 'drone', phasers: 'phaser' } as const;

const gunSchema = z.strictObject({ ship: z.string(), line: upTo(MOST_LINES) });
/** A weapon line of the target, or of a friend that protects it. */
export type Gun = z.output<typeof gunSchema>;

export const defenceSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.enum(['add', 'rack']) }),
  z.strictObject({ type: z.enum(['drones', 'phasers']), guns: z.array(gunSchema).min(1).max(100) }),
  /** So many beams at each drone. */
  z.strictObject({ type: z.literal('tractors'), beams: z.array(z.int().min(1).max(12)).min(1).max(12) }),
  z.strictObject({ type: z.literal('done') }),
]);
export type Defence = z.output<typeof defenceSchema>;

export const defenderOf = (battle: Battle): Ship => shipOf(battle, waveOf(battle).target);

export function rackOf(battle: Battle, ship: Ship): System | undefined {
  return systemsOf(battle, ship).find(({ weapon }) => weapon.combined);
}

export const systemAt = (battle: Battle, { ship, line }: Gun): System => systemOf(battle, shipOf(battle, ship), line);

export function neededBy(battle: Battle, gun: Gun): number {
  return neededWith(gunneryFactors(battle, shipOf(battle, gun.ship), systemAt(battle, gun).weapon));
}

/** acta/defence-details */
function refuseGun(battle: Battle, kind: 'drones' | 'phasers', gun: Gun): Refusal | undefined {
  const [target, { origin }] = [defenderOf(battle), waveOf(battle)];
  const foreign = refuseForeign(battle, target.side, gun.ship);
  if (foreign) return foreign;
  const ship = shipOf(battle, gun.ship);
  const system = gun.line < ship.lines.length ? systemAt(battle, gun) : undefined;
  if (system?.weapon.type !== GUN_TYPES[kind]) return refusal('acta/defence-order', `Only ${kind} fire at this step.`);
  const unready = refuseSystem(battle, ship, system, 'defence');
  if (unready) return unready;
  if (ship.id !== target.id) {
    if (isUnder(ship, 'intensify')) return refuseBearing(battle, ship, system, target);
    return refusal('acta/special-actions', `${ship.name} has not intensified its defensive fire.`);
  }
  const bears = kind === 'drones' || gap(ship.at, origin) === 0 || isInArcs(ship, system.arcs, origin);
  return bears ? undefined : refusal('acta/defence-details', `The attack comes from outside ${system.arcs}.`);
}

/** The weapons of the kind that can fire, on the target and on those that protect it. */
export function gunsFor(battle: Battle, kind: 'drones' | 'phasers'): Gun[] {
  const target = defenderOf(battle);
  const escorts = activeShips(battle, target.side).filter(
    (ship) => ship.id !== target.id && isUnder(ship, 'intensify'),
  );
  return [target, ...escorts]
    .flatMap(({ id, lines }) => lines.map((_, line) => ({ ship: id, line })))
    .filter((gun) => !refuseGun(battle, kind, gun));
}

/** acta/defence-order: each type gets one go at a wave, and nothing follows the tractors. */
function refuseKind(battle: Battle, kind: DefenceKind): Refusal | undefined {
  const [wave, ship] = [waveOf(battle), defenderOf(battle)];
  if (wave.tried.includes('tractors')) return refusal('acta/defence-order', 'Tractors are the last defence.');
  if (wave.tried.includes(kind))
    return refusal('acta/defence-order', `All the ${kind} that meet one attack fire together.`);
  if (wave.kind === 'plasma' && kind !== 'phasers')
    return refusal('acta/defence-details', 'Only phasers work against plasma.');
  if (kind === 'drones' || kind === 'phasers') return undefined;
  if (isCloaked(ship)) return refusal('acta/cloak', 'A cloaked ship has no defensive fire.');
  if (kind === 'tractors')
    return beamsFree(battle, ship) > 0 ? undefined : refusal('acta/tractor-defence', 'It has no tractor beam free.');
  if (kind === 'rack') {
    const rack = rackOf(battle, ship);
    return rack ? refuseSystem(battle, ship, rack, 'add') : refusal('acta/rack-add-mode', 'It has no combined rack.');
  }
  if (!hasTrait(battle, ship, 'antiDrone')) return refusal('acta/ship-traits', 'It has no ADD.');
  return ship.antiDrone > 0 ? undefined : refusal('acta/add-racks', 'Its ADD racks are empty.');
}

export function defencesOpen(battle: Battle): DefenceKind[] {
  const { wave } = battle;
  if (wave?.stage !== 'closing' || strengthOf(wave) === 0 || !entryOf(battle.ships, wave.target)) return [];
  const isArmed = (kind: DefenceKind) => (kind !== 'drones' && kind !== 'phasers') || gunsFor(battle, kind).length > 0;
  return KINDS.filter((kind) => !refuseKind(battle, kind) && isArmed(kind));
}

export function refuseDefence(battle: Battle, defence: Defence): Refusal | undefined {
  if (defence.type === 'done') return undefined;
  const barred = refuseKind(battle, defence.type);
  if (barred) return barred;
  if (defence.type === 'tractors') {
    const free = beamsFree(battle, defenderOf(battle));
    if (sum(defence.beams) > free) return refusal('acta/tractor-defence', `It has ${counted(free, 'beam')} free.`);
    return defence.beams.length > strengthOf(battle.wave)
      ? refusal('acta/tractor-defence', 'There are not so many drones.')
      : undefined;
  }
  if (!('guns' in defence)) return undefined;
  const { guns, type } = defence;
  if (hasRepeats(guns.map(({ ship, line }) => `${ship} ${line}`)))
    return refusal('acta/system-spent', 'A weapon system fires once.');
  return (
    firstOf(guns, (gun) => refuseGun(battle, type, gun)) ??
    firstOf(
      groupBy(guns, ({ ship }) => ship),
      (own) =>
        refuseUnderDrain(
          battle,
          shipOf(battle, required(own[0], 'gun').ship),
          own.map((gun) => systemAt(battle, gun)),
          'defence',
        ),
    )
  );
}
