import type { Refusal } from '#engine/contract';
import { designOf, shipOf } from '../battle';
import { enemySalvos, stopMissiles } from '../combat/salvos';
import { findSystem } from '../damage/systems';
import { bandDms, hasLockOn, refuseEnemy, refuseHidden, refuseSensorWork, signatureDms, suiteDms } from '../sensors';
import type { Ship } from '../state';
import { dm } from '../tasks';
import { refusal } from '../types';
import { type ActionRule, type Deed, salvoOf, targetOf } from './action';
import { announceEdging, edge, refuseEdging } from './moves';

const rule = 'mneme/sensors';
const common = { rule, roles: ['navcomm'], cost: 'significant' } as const;

function refuseSearch({ battle, ship, action }: Deed): Refusal | undefined {
  return refuseSensorWork(battle, ship) ?? refuseEnemy(battle, ship, action.target);
}

const refuseTracking = (deed: Deed) => refuseSearch(deed) ?? refuseHidden(deed.ship, targetOf(deed));

function refuseJamming({ battle, ship }: Deed): Refusal | undefined {
  if (designOf(battle, ship).sensors < 0) return refusal(rule, `${ship.name}’s sensor suite has no jammers.`);
  return refuseSensorWork(battle, ship);
}

const signalDms = (deed: Deed) => [
  ...suiteDms(deed.battle, deed.ship),
  ...bandDms(deed.battle, deed.ship.hex, targetOf(deed).hex),
];
const searchDms = (deed: Deed) => [...signalDms(deed), ...signatureDms(deed.battle, targetOf(deed))];
const blackOutDms = (deed: Deed) =>
  dm('black-out', targetOf(deed).stance.isBlackedOut || targetOf(deed).isDark, 'mneme/go-dark');
const computerOf = ({ battle }: Deed, ship: Ship) => designOf(battle, ship).computer;
const theirNavComm = (deed: Deed) => ({ ship: targetOf(deed), role: 'navcomm' as const });

/** mneme/sensors */
export const NAVCOMM_ACTIONS = {
  lock: {
    ...common,
    name: 'Sensor Lock',
    refuse: refuseTracking,
    dms: searchDms,
    against: blackOutDms,
    opponent: theirNavComm,
    change(deed) {
      deed.ship.lock = { target: targetOf(deed).id };
    },
  },
  scan: {
    ...common,
    name: 'Scan',
    rule: 'mneme/go-dark',
    isCountedOn: true,
    refuse: (deed) =>
      refuseSearch(deed) ??
      (targetOf(deed).isDark && !targetOf(deed).isFound
        ? undefined
        : refusal('mneme/go-dark', 'That needs a ship that has gone dark, and is not yet found.')),
    dms: searchDms,
    against: blackOutDms,
    change(deed) {
      targetOf(deed).isFound = true;
    },
  },
  'black-out': {
    ...common,
    name: 'Black-out',
    rule: 'mneme/go-dark',
    cost: 'minor',
    isCountedOn: true,
    refuse: ({ ship }) =>
      ship.stance.isBroadcasting ? refusal('mneme/go-dark', `${ship.name} is broadcasting.`) : undefined,
    change({ ship }) {
      ship.stance.isBlackedOut = true;
    },
  },
  broadcast: {
    ...common,
    name: 'Broadcast',
    cost: 'free',
    isCountedOn: true,
    refuse: ({ ship }) =>
      ship.isJammed ? undefined : refusal(rule, `${ship.name} is not jammed, and its tight beams serve.`),
    change({ ship }) {
      Object.assign(ship.stance, { isBroadcasting: true, isBlackedOut: false });
    },
  },
  secure: {
    ...common,
    name: 'Secure System',
    rule: 'mneme/secure-system',
    refuse: ({ battle, ship }) => refuseSensorWork(battle, ship),
    change({ ship }) {
      ship.stance.isSecured = true;
    },
  },
  'range-check': {
    ...common,
    name: 'Range Check',
    rule: 'mneme/range-check',
    skill: 'Navigation',
    isCountedOn: true,
    refuse: (deed) => refuseTracking(deed) ?? refuseEdging(deed),
    dms: () => [],
    opponent: theirNavComm,
    change: edge,
    perform(tx, deed, effect) {
      if (effect > 0) announceEdging(tx, deed);
    },
  },
  paint: {
    ...common,
    name: 'Sensor Targeting',
    cost: 'minor',
    refuse: refuseTracking,
    dms: searchDms,
    change(deed) {
      deed.ship.stance.painted = targetOf(deed).id;
    },
  },
  'break-lock': {
    ...common,
    name: 'Break Lock',
    refuse: (deed) =>
      refuseSearch(deed) ??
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
    refuse: (deed) => refuseJamming(deed) ?? refuseTracking(deed),
    dms: signalDms,
    against: (deed) => dm('computers', 2 * (computerOf(deed, targetOf(deed)) - computerOf(deed, deed.ship)), rule),
    opponent: theirNavComm,
    isForestalled: (deed) => targetOf(deed).stance.isSecured,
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
