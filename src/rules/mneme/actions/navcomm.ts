import type { Refusal } from '#engine/contract';
import { required } from '#support/lookup';
import { designOf, findSalvo, shipOf } from '../battle';
import { enemySalvos, stopMissiles } from '../combat/salvos';
import { findSystem } from '../damage/systems';
import { bandDms, hasLockOn, refuseEnemy, refuseSensorWork, signatureDms, suiteDms } from '../sensors';
import { refusal } from '../types';
import { type ActionRule, type Deed, edgeFor, targetOf } from './action';

const rule = 'mneme/sensors';
const common = { rule, roles: ['navcomm'], cost: 'significant' } as const;

function refuseScan({ battle, ship, action }: Deed): Refusal | undefined {
  return refuseSensorWork(battle, ship) ?? refuseEnemy(battle, ship, action.target);
}

function refuseJamming({ battle, ship }: Deed): Refusal | undefined {
  if (designOf(battle, ship).sensors < 0) return refusal(rule, `${ship.name}’s sensor suite has no jammers.`);
  return refuseSensorWork(battle, ship);
}

const signalDms = (deed: Deed) => [
  ...suiteDms(deed.battle, deed.ship),
  ...bandDms(deed.battle, deed.ship.hex, targetOf(deed).hex),
];
const searchDms = (deed: Deed) => [...signalDms(deed), ...signatureDms(deed.battle, targetOf(deed))];
const theirNavComm = (deed: Deed) => ({ ship: targetOf(deed), role: 'navcomm' as const });
const salvoOf = ({ battle, action }: Deed) => required(findSalvo(battle, action.salvo), 'salvo');

/** mneme/sensors */
export const NAVCOMM_ACTIONS = {
  lock: {
    ...common,
    name: 'Sensor Lock',
    refuse: refuseScan,
    dms: searchDms,
    opponent: theirNavComm,
    change(deed, effect) {
      deed.ship.lock = { target: targetOf(deed).id, bonus: edgeFor(effect) };
    },
  },
  paint: {
    ...common,
    name: 'Sensor Targeting',
    cost: 'minor',
    refuse: refuseScan,
    dms: searchDms,
    change(deed) {
      deed.ship.stance.painted = targetOf(deed).id;
    },
  },
  'break-lock': {
    ...common,
    name: 'Break Lock',
    refuse: (deed) =>
      refuseScan(deed) ??
      (hasLockOn(targetOf(deed), deed.ship)
        ? undefined
        : refusal(rule, `${targetOf(deed).name} has no lock on ${deed.ship.name}.`)),
    dms: ({ battle, ship }) => suiteDms(battle, ship),
    opponent: theirNavComm,
    change(deed) {
      targetOf(deed).lock = null;
    },
  },
  jam: {
    ...common,
    name: 'Jam',
    refuse: (deed) => refuseJamming(deed) ?? refuseScan(deed),
    dms: signalDms,
    opponent: theirNavComm,
    change(deed) {
      targetOf(deed).isJammed = true;
    },
  },
  'disable-missiles': {
    ...common,
    name: 'Disable Missiles',
    refuse(deed) {
      const isEnemy = enemySalvos(deed.battle, deed.ship).some(({ id }) => id === deed.action.salvo);
      return refuseJamming(deed) ?? (isEnemy ? undefined : refusal(rule, 'That needs an enemy salvo in flight.'));
    },
    dms: (deed) => [...suiteDms(deed.battle, deed.ship), ...bandDms(deed.battle, deed.ship.hex, salvoOf(deed).hex)],
    opponent: (deed) => ({ ship: shipOf(deed.battle, salvoOf(deed).owner), role: salvoOf(deed).operator }),
    perform(tx, deed, effect) {
      if (effect > 0) stopMissiles(tx, { rule, ship: deed.ship.id, salvo: salvoOf(deed).id, by: 'jammers' }, effect);
    },
  },
  'plot-jump': {
    ...common,
    name: 'Plot Jump',
    rule: 'mneme/engineer-actions',
    refuse({ ship }) {
      if (!findSystem(ship, 'jump')) return refusal('mneme/engineer-actions', `${ship.name} has no J-drive.`);
      return ship.hasJumpPlot ? refusal('mneme/engineer-actions', 'A jump is plotted already.') : undefined;
    },
    dms: () => [],
    change({ ship }) {
      ship.hasJumpPlot = true;
    },
  },
} satisfies Record<string, ActionRule>;
