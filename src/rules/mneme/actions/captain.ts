import { sequence } from '#support/lists';
import { actionsAllowed, MINOR_ACTIONS, officersOf, stationOf } from '../crew';
import { initiativeOf } from '../initiative';
import { isPoor, SPIRIT } from '../morale';
import { refuseTrade, tradeInitiative } from '../reactions/budget';
import { coordinationDms } from '../tasks';
import { refusal } from '../types';
import type { ActionRule } from './action';
import { beneficiaryOf, refuseBeneficiaries } from './action';

const common = { rule: 'mneme/captain-actions', roles: ['captain'], cost: 'significant' } as const;

const IN_THE_PLAN = { label: 'commanded', value: 1, on: 'action' } as const;
const OUTSIDE_THE_PLAN = { label: 'not commanded', value: -1, on: 'significant-action' } as const;

/** mneme/captain-actions */
export const CAPTAIN_ACTIONS = {
  coordinate: {
    ...common,
    name: 'Coordinate',
    refuse: (deed) => refuseBeneficiaries(deed, Number.POSITIVE_INFINITY),
    dms: ({ ship }) => coordinationDms(ship),
    change({ ship, action: { for: named = [] } }, effect) {
      for (const [index, role] of named.slice(0, effect).entries()) {
        const value = sequence(effect).filter((point) => point % named.length === index).length;
        stationOf(ship, role).bonuses.push({ label: 'coordinated', value, rule: common.rule, on: 'next-roll' });
      }
    },
  },
  command: {
    ...common,
    name: 'Command',
    refuse: (deed) => refuseBeneficiaries(deed, Number.POSITIVE_INFINITY),
    dms: ({ ship }) => coordinationDms(ship),
    change({ ship, action }) {
      const named: string[] = action.for ?? [];
      for (const { role, bonuses } of officersOf(ship).filter(({ role }) => role !== 'captain'))
        bonuses.push({ ...(named.includes(role) ? IN_THE_PLAN : OUTSIDE_THE_PLAN), rule: common.rule });
    },
  },
  rush: {
    ...common,
    name: 'Rush',
    skill: 'Tactics',
    dms: () => [],
    change({ ship }, effect) {
      ship.initiative = initiativeOf(ship) + effect;
    },
  },
  inspire: {
    ...common,
    name: 'Inspire',
    refuse: (deed) => refuseBeneficiaries(deed, 1),
    dms: () => [],
    change(deed) {
      beneficiaryOf(deed).isInspired = true;
    },
  },
  lead: {
    ...common,
    name: 'Lead',
    difficulty: ({ ship }) => ship.rallyTarget,
    refuse: ({ ship }) => (isPoor(ship.morale) ? undefined : refusal(common.rule, 'The crew’s morale has not failed.')),
    dms: () => [],
    change({ ship }) {
      // The crew act after their captain, so they have back what being cowed cost them.
      for (const station of officersOf(ship)) {
        const lost = MINOR_ACTIONS - actionsAllowed(ship, station);
        station.actionsLeft = Math.min(MINOR_ACTIONS, station.actionsLeft + lost);
      }
      ship.morale = 'indifferent';
    },
  },
  spur: {
    ...common,
    name: 'High morale',
    rule: 'mneme/morale',
    cost: 'free',
    isCountedOn: true,
    refuse(deed) {
      if (!SPIRIT[deed.ship.morale])
        return refusal('mneme/morale', 'Only a resolved or committed crew has a bonus to give.');
      const isGiven = deed.ship.crew.some(({ bonuses }) => bonuses.some(({ rule }) => rule === 'mneme/morale'));
      return isGiven ? refusal('mneme/morale', 'The bonus goes to one function a turn.') : refuseBeneficiaries(deed, 1);
    },
    change(deed) {
      const { morale } = deed.ship;
      beneficiaryOf(deed).bonuses.push({
        label: morale,
        value: SPIRIT[morale] ?? 0,
        rule: 'mneme/morale',
        on: 'every-roll',
      });
    },
  },
  grant: {
    ...common,
    name: 'Initiative for Reaction',
    rule: 'mneme/initiative-for-reaction',
    cost: 'free',
    isCountedOn: true,
    refuse: (deed) => refuseBeneficiaries(deed, 1) ?? refuseTrade(deed.ship, beneficiaryOf(deed)),
    change: (deed) => tradeInitiative(deed.ship, beneficiaryOf(deed)),
  },
} satisfies Record<string, ActionRule>;
